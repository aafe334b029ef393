import type { Finding, Severity } from '@germane/core';
import { type Colours, printable } from '../terminal.js';

const TINTS = { critical: 'red', high: 'red', medium: 'yellow', low: 'cyan', info: 'dim' } as const satisfies Record<
  Severity,
  keyof Colours
>;

/** Each starts as a compiler's message does, so that terminals and editors can follow it. */
export function findingsText(findings: readonly Finding[], colours: Colours): string {
  const texts = (anchored: boolean): string[] =>
    findings.filter((finding) => finding.anchored === anchored).map((finding) => findingText(finding, colours));
  const loose = texts(false);
  const heading = loose.length > 0 ? [colours.bold('Unanchored: these name no line that exists.')] : [];
  return [...texts(true), ...heading, ...loose].join('\n\n');
}

/** `src/tax.ts:4`, or as much of it as the model gave. */
export function placeOf({ file, line }: Finding): string {
  return [file ?? [], file === undefined ? [] : (line ?? [])].flat().join(':');
}

function findingText(finding: Finding, colours: Colours): string {
  const { severity, title, reason, suggestedFix } = finding;
  const place = printable(placeOf(finding));
  const body = [reason, suggestedFix && `Fix: ${suggestedFix}`].flatMap((text) =>
    text ? printable(text).split('\n') : [],
  );
  return [
    `${place && `${place}: `}${colours[TINTS[severity]](severity)}: ${colours.bold(printable(title))}`,
    ...body.map((line) => `  ${line}`.trimEnd()),
  ].join('\n');
}
