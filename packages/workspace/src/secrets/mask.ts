import type { Mask } from '@germane/core';
import { cueFilter } from './cues.js';
import type { Secret } from './detector.js';
import { type Dialect, dialectOf } from './dialect.js';
import { KUBERNETES_SECRETS } from './kubernetes.js';
import { findNamedSecrets } from './named-secrets.js';
import { PHRASES } from './phrases.js';
import { ENCODED_PRIVATE_KEYS, PRIVATE_KEYS } from './private-keys.js';
import { SECRETLINT } from './secretlint.js';
import { TOKENS } from './tokens.js';

export interface MaskedText {
  readonly text: string;
  readonly masks: readonly Mask[];
}

/**
 * Replaces each secret value with `[REDACTED:kind]`. Every line keeps its number, and all else stays as it is.
 * `path` is that of the file from which the text comes. A question or a log has none.
 */
export function maskText(text: string, path?: string): Promise<MaskedText> {
  return maskAs(dialectOf(path), text);
}

export async function maskAs(dialect: Dialect, text: string): Promise<MaskedText> {
  const secrets: Secret[][] = [];
  for (const detector of detectorsFor(text)) secrets.push(await detector.find(text));
  return redact(text, joinOverlaps([...secrets, findNamedSecrets(text, dialect)].flat()));
}

const detectorsFor = cueFilter([
  PRIVATE_KEYS,
  ENCODED_PRIVATE_KEYS,
  SECRETLINT,
  ...TOKENS,
  ...PHRASES,
  KUBERNETES_SECRETS,
]);

export function redaction(kind: string): string {
  return `[REDACTED:${kind}]`;
}

/** The masks that a line of masked text shows. */
export function masksIn(text: string, line: number): Mask[] {
  return [...text.matchAll(/\[REDACTED:([a-z0-9-]+)\]/g)].map(([, kind = '']) => ({ line, kind }));
}

/** Of secrets that start together, the earlier in the list, which is the more specific, names the kind. */
function joinOverlaps(secrets: readonly Secret[]): Secret[] {
  const joined: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || secret.start >= last.end) joined.push(secret);
    else joined[joined.length - 1] = { ...last, end: Math.max(last.end, secret.end) };
  }
  return joined;
}

function redact(text: string, secrets: readonly Secret[]): MaskedText {
  const masks: Mask[] = [];
  let [masked, offset, line] = ['', 0, 1];
  for (const { kind, start, end } of secrets) {
    const kept = text.slice(offset, start);
    line += kept.split('\n').length - 1;
    masks.push({ line, kind });
    masked += kept + redaction(kind);
    offset = end;
  }
  return { text: masked + text.slice(offset), masks };
}
