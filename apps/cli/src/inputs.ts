import { createReadStream, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { InvalidArgumentError } from 'commander';
import type { ReadingSession } from './session.js';
import { printToStderr } from './terminal.js';

const MAX_INPUT_MB = 128;

/** Takes `8000`, `8,000` and `8k`. */
export function wholeNumber(text: string): number {
  const [, digits, thousands] = /^(\d+|\d{1,3}(?:[,_]\d{3})+)(k)?$/i.exec(text) ?? [];
  const value = Number(digits?.replace(/[,_]/g, '')) * (thousands ? 1000 : 1);
  if (Number.isSafeInteger(value) && value > 0) return value;
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

/** For an option that may be given many times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(name: string, { directory, signal }: ReadingSession): Promise<Uint8Array> {
  if (name === '-' && process.stdin.isTTY) printToStderr('Reading standard input. Paste the text, then press Ctrl-D.');
  if (name === '-') return readAll('Standard input', addAbortSignal(signal, process.stdin));
  const file = resolve(directory, name);
  try {
    await refuseSecretFile(name, file);
    return await readAll(name, createReadStream(file, { signal }));
  } catch (error) {
    if (error instanceof GermaneError || signal.aborted) throw error;
    if (codeOf(error) !== 'ENOENT')
      throw new GermaneError(
        'file-unreadable',
        `${name} cannot be read (${messageOf(error)}).`,
        'Name a readable file.',
      );
    throw new GermaneError(
      'file-not-found',
      `${name} does not exist.`,
      'Check the path, or give - to read standard input.',
    );
  }
}

async function refuseSecretFile(name: string, file: string): Promise<void> {
  const { isSecretFile } = await import('@germane/workspace/secrets');
  // A pipe, as the shell makes for `<(…)`, has no real path.
  const isFile = statSync(file).isFile();
  if (!isSecretFile(file) && !(isFile && isSecretFile(realpathSync(file)))) return;
  const remedy = 'Choose another file: such files never reach a prompt.';
  throw new GermaneError('file-withheld', `${name} may hold secrets.`, remedy);
}

async function readAll(name: string, stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_INPUT_MB * 1024 * 1024)
      throw new GermaneError(
        'limit-exceeded',
        `${name} is larger than ${MAX_INPUT_MB} MB.`,
        'Give only the part that matters.',
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
