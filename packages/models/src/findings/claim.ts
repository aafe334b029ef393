import { type Finding, SEVERITIES, type Severity } from '@germane/core';

/** A finding as the model stated it, before it is checked against the code. */
export type Claim = Omit<Finding, 'anchored'>;

/** The names that models give each field, in lower case and without separators. */
const NAMES = {
  file: ['file', 'path', 'filename', 'filepath', 'location'],
  line: ['line', 'startline', 'linenumber', 'lines'],
  severity: ['severity', 'level', 'priority'],
  title: ['title', 'summary', 'issue'],
  reason: ['reason', 'description', 'message', 'explanation', 'details', 'body'],
  suggestedFix: ['suggestedfix', 'fix', 'suggestion'],
};

const SYNONYMS: Record<Severity, readonly string[]> = {
  critical: ['blocker', 'fatal'],
  high: ['error', 'major', 'severe'],
  medium: ['warning', 'warn', 'moderate'],
  low: ['minor', 'nit', 'suggestion'],
  info: ['note', 'informational'],
};

const MAX_TITLE = 100;

export function severityNamed(word: string): Severity | undefined {
  const name = word.trim().toLowerCase();
  return SEVERITIES.find((severity) => severity === name || SYNONYMS[severity].includes(name));
}

/** What is not a finding at all is kept as the reason of one. A severity that cannot be read counts as medium. */
export function claimOf(value: unknown): Claim {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const fields = new Map(entries.map(([key, held]) => [key.toLowerCase().replace(/[^a-z]/g, ''), held]));
  const field = (name: keyof typeof NAMES): string | undefined =>
    NAMES[name].map((key) => textOf(fields.get(key))).find(Boolean);

  const [, file, lineAfterFile] = /^(.+?)(?::(\d+)(?:[:-]\d+)?)?$/.exec(field('file') ?? '') ?? [];
  const [, line] = /^(?:L|line )?(\d+)(?![\d.])/i.exec(field('line') ?? lineAfterFile ?? '') ?? [];
  const [title, reason] = [field('title'), field('reason')];
  const raw = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  return {
    file,
    line: line === undefined ? undefined : Number(line),
    severity: severityNamed(field('severity') ?? '') ?? 'medium',
    title: title?.replace(/\s+/g, ' ') ?? (reason ? headline(reason) : 'A finding that could not be read'),
    reason: reason ?? (title ? '' : raw),
    suggestedFix: field('suggestedFix'),
  };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' || Array.isArray(value)
    ? String(value).trim()
    : undefined;
}

function headline(reason: string): string {
  const [sentence = ''] = reason.split(/(?<=\.)\s|\n/, 1);
  return sentence.length > MAX_TITLE ? `${sentence.slice(0, MAX_TITLE).toWellFormed()}…` : sentence;
}
