import { type Finding, type Severity, shortened } from '@germane/core';
import { worstSeverityIn } from './severity.js';

/** A finding as the model stated it, before it is checked against the code. */
export type Claim = Omit<Finding, 'anchored'>;

/** A claim whose severity is undefined where the model gave none that is known. */
export type StatedClaim = Omit<Claim, 'severity'> & { readonly severity?: Severity };

/** The names that models give each field, in lower case and without separators. */
const NAMES = {
  file: ['file', 'path', 'filename', 'filepath', 'location'],
  line: ['line', 'startline', 'linestart', 'linenumber', 'lineno', 'lines', 'linerange', 'start'],
  severity: ['severity', 'level', 'priority'],
  title: ['title', 'summary', 'issue'],
  reason: ['reason', 'description', 'message', 'explanation', 'details', 'body'],
  suggestedFix: ['suggestedfix', 'fix', 'suggestion', 'recommendation'],
};

const LIST = /^(findings|issues)$/i;
const MAX_TITLE = 100;

/** The findings in a value, however it wraps them: in a list of any name, or grouped by file. */
export function claimsIn(value: unknown): StatedClaim[] {
  if (Array.isArray(value)) return value.flatMap(claimsIn);
  if (!isObject(value) || isFinding(value)) return value ? [claimOf(value)] : [];
  const entries = Object.entries(value);
  const named = entries.filter(([key]) => LIST.test(key));
  const groups = named.length > 0 ? named : entries.filter(([, held]) => isObject(held));
  const own = claimOf(value);
  if (groups.length === 0) return [own];
  return groups.flatMap(([key, held]) =>
    claimsIn(held).map((claim) => ({
      ...claim,
      file: claim.file ?? own.file ?? (key.includes('.') ? key : undefined),
    })),
  );
}

export function isFinding(value: unknown): boolean {
  const fields = fieldsOf(value);
  const { severity, line, reason } = NAMES;
  const hasList = [...fields].some(([key, held]) => LIST.test(key) && isObject(held));
  return !hasList && [...severity, ...line, ...reason].some((key) => fields.has(key));
}

/** A value with no recognisable fields becomes a claim whose reason is the raw text, so that nothing is lost. */
function claimOf(value: unknown): StatedClaim {
  const own = fieldsOf(value);
  const places = ['location', 'range', ...NAMES.line].flatMap((key) => [...fieldsOf(own.get(key))]);
  const fields = new Map([...places, ...own]);
  const field = (name: keyof typeof NAMES): string | undefined =>
    NAMES[name].map((key) => textOf(fields.get(key))).find(Boolean);

  const [, file, lineAfterFile] = /^(.+?)(?::(\d+)(?:[:-]\d+)?)?$/.exec(field('file') ?? '') ?? [];
  const [, line] = /^(?:L|lines? )?(\d+)(?![\d.])/i.exec(field('line') ?? lineAfterFile ?? '') ?? [];
  const [title, reason] = [field('title'), field('reason')];
  const raw = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  return {
    file,
    line: line === undefined ? undefined : Number(line),
    severity: worstSeverityIn(field('severity') ?? /severity["']?\s*:\s*(\S+)/i.exec(raw)?.[1] ?? ''),
    title: title?.replace(/\s+/g, ' ') ?? (reason ? headline(reason) : 'A finding that could not be read'),
    reason: reason ?? (title ? '' : raw),
    suggestedFix: field('suggestedFix') ?? NAMES.suggestedFix.map((key) => asLines(own.get(key))).find(Boolean),
  };
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function fieldsOf(value: unknown): Map<string, unknown> {
  const entries = isObject(value) ? Object.entries(value) : [];
  return new Map(entries.map(([key, held]) => [key.toLowerCase().replace(/[^a-z]/g, ''), held]));
}

function textOf(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.flatMap((one) => textOf(one) ?? []).join('\n');
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
}

/** Writes an object as `key: value` lines, for a fix that is given as `before` and `after`. */
function asLines(value: unknown): string {
  const entries = isObject(value) ? Object.entries(value) : [];
  return entries.map(([key, held]) => `${key}: ${textOf(held) ?? JSON.stringify(held)}`).join('\n');
}

function headline(reason: string): string {
  const [sentence = ''] = reason.split(/(?<=\.)\s|\n/, 1);
  return shortened(sentence, MAX_TITLE);
}
