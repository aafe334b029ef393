import type { Finding, ReviewMode, Severity } from '@germane/core';
import type { Answer } from '@germane/engine';
import manifest from '../../package.json' with { type: 'json' };
import { placeOf } from './findings.js';

const LEVELS: Record<Severity, string> = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
};

type Review = Pick<Answer, 'findings' | 'packs' | 'complete' | 'gaps' | 'warnings'> & { readonly model?: string };

const INCOMPLETE = { id: 'review/incomplete', shortDescription: { text: 'Part of the change was not reviewed' } };

/**
 * A review as SARIF 2.1.0. GitHub's code scanning drops every result of a run whose `executionSuccessful` is false, so an
 * incomplete review says so in a result of its own.
 */
export function sarifOf({ findings = [], packs, complete, gaps, warnings, model }: Review, mode: ReviewMode): object {
  const changed = packs.flatMap(({ items }) => items.flatMap(({ source, path }) => (source === 'diff' && path) || []));
  const rule = { id: `review/${mode}`, shortDescription: { text: 'A finding of a language model' } };
  const results: object[] = findings.map((finding) => ({ ruleId: rule.id, ...resultOf(finding, changed) }));
  if (!complete) {
    const message = messageOf(['The review is incomplete.', ...gaps].join('\n\n'));
    results.push({ ruleId: INCOMPLETE.id, level: 'error', message, locations: locationsOf(changed[0]) });
  }
  return sarifLog([rule, INCOMPLETE], results, warnings, { model, complete });
}

export function sarifLog(
  rules: readonly object[],
  results: readonly object[],
  warnings: readonly string[],
  properties: object,
): object {
  const notifications = warnings.map((warning) => ({ level: 'warning', message: messageOf(warning) }));
  return {
    $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Germane', version: manifest.version, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
        results,
        properties,
      },
    ],
  };
}

/** An upload of an empty file fails, so a review that could not be made is SARIF too. An empty diff leaves nothing out. */
export function sarifWithoutReview({ code, message }: { code: string; message: string }, mode: ReviewMode): object {
  return sarifOf({ packs: [], complete: code === 'empty-diff', gaps: [message], warnings: [message] }, mode);
}

/** Code hosts want a file for every result, so an unanchored one stands at a changed file, with no line, and says so. */
function resultOf(finding: Finding, changed: readonly string[]): object {
  const { file = '', line, severity, title, reason, suggestedFix, anchored } = finding;
  const path = anchored || changed.includes(file) ? file : changed[0];
  const caveat = anchored ? '' : `Unanchored: the model named ${placeOf(finding) || 'no place'}.`;
  return {
    level: LEVELS[severity],
    message: messageOf([title, reason, suggestedFix && `Fix: ${suggestedFix}`, caveat].filter(Boolean).join('\n\n')),
    locations: locationsOf(path, anchored ? line : undefined),
    properties: { severity, anchored },
  };
}

export function locationsOf(path = '.', startLine?: number): object[] {
  const artifactLocation = { uri: path.toWellFormed().split('/').map(encodeURIComponent).join('/') };
  return [{ physicalLocation: { artifactLocation, ...(startLine && { region: { startLine } }) } }];
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
export function messageOf(text: string): { readonly text: string } {
  return { text: text.replace(/\{\d+\}/g, '{$&}').replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]') };
}
