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

/** A review as SARIF 2.1.0. */
export function sarifOf({ findings = [], packs, complete, warnings, model }: Answer, mode: ReviewMode): object {
  const changed = packs.flatMap(({ items }) => items.flatMap(({ source, path }) => (source === 'diff' && path) || []));
  const rule = { id: `review/${mode}`, shortDescription: { text: 'A finding of a language model' } };
  const notifications = warnings.map((warning) => ({ level: 'warning', message: messageOf(warning) }));
  return {
    $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Germane', version: manifest.version, rules: [rule] } },
        invocations: [{ executionSuccessful: complete, toolExecutionNotifications: notifications }],
        results: findings.map((finding) => ({ ruleId: rule.id, ...resultOf(finding, changed) })),
        properties: { model },
      },
    ],
  };
}

/** Code hosts want a file for every result, so an unanchored one stands at a changed file, with no line, and says so. */
function resultOf(finding: Finding, changed: readonly string[]): object {
  const { file = '', line, severity, title, reason, suggestedFix, anchored } = finding;
  const path = anchored || changed.includes(file) ? file : (changed[0] ?? '.');
  const caveat = anchored ? '' : `Unanchored: the model named ${placeOf(finding) || 'no place'}.`;
  const artifactLocation = { uri: path.toWellFormed().split('/').map(encodeURIComponent).join('/') };
  return {
    level: LEVELS[severity],
    message: messageOf([title, reason, suggestedFix && `Fix: ${suggestedFix}`, caveat].filter(Boolean).join('\n\n')),
    locations: [{ physicalLocation: { artifactLocation, ...(anchored && { region: { startLine: line } }) } }],
    properties: { severity, anchored },
  };
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function messageOf(text: string): { readonly text: string } {
  return { text: text.replace(/\{\d+\}/g, '{$&}').replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]') };
}
