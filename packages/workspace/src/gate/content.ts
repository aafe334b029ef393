import { createHmac, randomBytes } from 'node:crypto';
import type { SourceFile } from '@germane/core';
import { MEGABYTE } from '../limits.js';
import { maskText } from '../secrets/mask.js';
import { type DecodedText, decodeText } from '../text/plain-text.js';
import { isMinified, stubLongLines } from './bulk.js';
import { cellSources, isNotebook } from './notebook.js';
import { BINARY, MINIFIED, type Refusal } from './refusal.js';

/** Changes whenever the gate may judge a name differently, or give another text for the same bytes. */
export const GATE_VERSION: string = '4';

export interface PassedFile {
  readonly file: SourceFile;
  /** By line number, a fingerprint of each line that the gate altered, so that a diff can tell whether it changed. */
  readonly altered: ReadonlyMap<number, string>;
}

/** The half of the gate that judges content. */
export async function passBytes(path: string, bytes: Uint8Array): Promise<PassedFile | Refusal> {
  const decoded = decodeText(bytes);
  return decoded ? passText(path, decoded) : BINARY;
}

async function passText(path: string, decoded: DecodedText): Promise<PassedFile | Refusal> {
  const plain = isNotebook(path) ? (cellSources(decoded.text) ?? decoded.text) : decoded.text;
  if (isNotebook(path) && Buffer.byteLength(plain) > MAX_TEXT) return tooLarge(MAX_TEXT);
  const stubbed = stubLongLines(plain);
  if (stubbed !== plain && isMinified(plain)) return MINIFIED;
  const masked = await maskText(stubbed, path);
  return { file: { path, ...decoded, ...masked }, altered: alteredLines(plain, masked.text) };
}

const MAX_TEXT = MEGABYTE;
/** Most of a notebook is output, which is dropped. */
const MAX_NOTEBOOK = 50 * MEGABYTE;

/** In bytes. */
export function sizeLimit(path: string): number {
  return isNotebook(path) ? MAX_NOTEBOOK : MAX_TEXT;
}

export function sizeRefusal(path: string, size: number): Refusal | undefined {
  return size > sizeLimit(path) ? tooLarge(sizeLimit(path)) : undefined;
}

export function tooLarge(limit: number): Refusal {
  return { skipped: 'too-large', reason: `is larger than ${limit / MEGABYTE} MB` };
}

let fingerprintKey: Buffer | undefined;

/** Keyed anew in each process, so that it cannot be used to test guesses at a password. */
export function fingerprint(line: string): string {
  fingerprintKey ??= randomBytes(16);
  return createHmac('sha256', fingerprintKey).update(line).digest('base64');
}

function alteredLines(plain: string, gated: string): Map<number, string> {
  if (plain === gated) return new Map();
  const shown = gated.split('\n');
  return new Map(plain.split('\n').flatMap((line, i) => (line === shown[i] ? [] : [[i + 1, fingerprint(line)]])));
}
