import { SEVERITIES, type Severity } from '@germane/core';

const SYNONYMS: Record<Severity, readonly string[]> = {
  critical: ['blocker', 'blocking', 'fatal', 'p0'],
  high: ['error', 'major', 'severe', 'serious', 'important', 'p1'],
  medium: ['warning', 'warn', 'moderate', 'p2'],
  low: ['minor', 'nit', 'trivial', 'suggestion', 'p3'],
  info: ['note', 'informational'],
};

/** The worst severity that any word of the text names, as in `**High** 🔴` or `High/Critical`. */
export function worstSeverityIn(text: string): Severity | undefined {
  const words = text.toLowerCase().split(/(?<!non)[^a-z\d]+/);
  return SEVERITIES.find((severity) => [severity, ...SYNONYMS[severity]].some((name) => words.includes(name)));
}

const GRAVE = '(critical|high|medium)';
/** Not followed by `|`, as it is in the prompt's example, which a model may repeat. */
const AS_JSON_FIELD = new RegExp(`"severity"\\s*:\\s*"${GRAVE}\\b(?!\\|)`, 'gi');
const AS_PROSE_FIELD = new RegExp(`\\bseverity[*_ ]*:[*_ ]*${GRAVE}\\b`, 'gi');
/** Opens a line that goes on to state a problem: `1. **Critical**: …` or `[HIGH] …`, but not `High: none`. */
const AS_LABEL = new RegExp(
  `^[^\\p{L}\\n]*${GRAVE}(?: (?:severity|issues?|bugs?))?[*_ ]*(?:[:\\])]|[-–—] )[*_ ]*(?!no\\b|none|nothing|n/a|0)[\\p{L}\`]`,
  'gimu',
);
const CODE = /^[ \t]*```[\s\S]*?^[ \t]*```|(?<=`)[^`\n]+`/gm;

/** The worst severity, of medium and above, that a reply gives to anything, whether or not its findings could be read. */
export function worstLabelIn(reply: string, prose: string): Severity | undefined {
  const words = prose.replace(CODE, '');
  const labels = [...reply.matchAll(AS_JSON_FIELD), ...words.matchAll(AS_PROSE_FIELD), ...words.matchAll(AS_LABEL)];
  return worstSeverityIn(labels.map(([, severity]) => severity).join(' '));
}
