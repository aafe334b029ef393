import { didYouMean, GermaneError, type SkippedFile } from '@germane/core';
import { maskText } from '@germane/workspace';
import { decodeBytes, encodingWarnings, normalizeLines } from '@germane/workspace/internal';

export interface GatedText {
  readonly text: string;
  readonly warnings: readonly string[];
}

const MAX_WORDS_LENGTH = 200_000;
/** Of a longer log, the start and the end are kept. */
const MAX_LOG_LENGTH = 2_000_000;

/** A question, an instruction or a query, with its secrets masked. */
export async function gatedWords(what: string, text: string): Promise<GatedText> {
  if (!text.trim()) throw new GermaneError('usage', `The ${what} is empty.`, 'Say what you want in a few words.');
  if (text.length > MAX_WORDS_LENGTH) {
    throw new GermaneError(
      'usage',
      `The ${what} has more than ${MAX_WORDS_LENGTH} characters.`,
      'Shorten it, and attach the rest as a file.',
    );
  }
  return masked(what, text.replace(/\r\n?/g, '\n').trim());
}

/** Terminal output as a person saw it: decoded, without colour codes or a web page's hard spaces, and with its secrets masked. */
export async function gatedLog(log: string | Uint8Array): Promise<GatedText> {
  const decoded = typeof log === 'string' ? { text: log, encoding: undefined } : decodeBytes(log);
  if (!decoded)
    throw new GermaneError('file-unreadable', 'The log is not text.', 'Save what the terminal showed as UTF-8.');
  const { text } = normalizeLines(decoded.text.replaceAll('\0', ''));
  const { stripVTControlCharacters } = await import('node:util');
  const gated = await masked('log', stripVTControlCharacters(endsOf(text)).replaceAll('\u00a0', ' '));
  const guessed = encodingWarnings([{ path: 'the log', encoding: decoded.encoding }]);
  return { ...gated, warnings: [...guessed, ...gated.warnings] };
}

/** Cuts between lines, as half of a secret is no longer recognized. */
function endsOf(log: string): string {
  if (log.length <= MAX_LOG_LENGTH) return log;
  const half = MAX_LOG_LENGTH / 2;
  const tail = log.indexOf('\n', log.length - half);
  return `${log.slice(0, log.lastIndexOf('\n', half) + 1)}…${tail === -1 ? '' : log.slice(tail)}`;
}

export function positiveInteger(what: string, value: number | undefined): number | undefined {
  if (value === undefined || (Number.isSafeInteger(value) && value > 0)) return value;
  throw new GermaneError('usage', `The ${what} is ${value}.`, 'Give a whole number above 0.');
}

export function checkChoice(what: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  const remedy = didYouMean(value, choices) ?? `Choose from ${choices.join(', ')}.`;
  throw new GermaneError('usage', `There is no ${what} called "${value}".`, remedy);
}

const REMEDIES: Record<SkippedFile['skipped'], string> = {
  missing: 'Check the path, which is relative to the working folder.',
  ignored: 'Remove the rule that excludes it, or choose another file.',
  secret: 'Choose another file: such files never reach a prompt.',
  binary: 'Choose a text file.',
  generated: 'Choose the source that it is generated from.',
  'too-large': 'Choose a smaller file.',
  link: 'Name the file that it points to.',
  sparse: 'Check it out with `git sparse-checkout add`.',
  unreadable: 'Check its permissions.',
};

/** The error for a file that the user named and the gate turned away. */
export function refusal({ path, skipped, reason }: SkippedFile): GermaneError {
  const code =
    skipped === 'missing' ? 'file-not-found' : skipped === 'unreadable' ? 'file-unreadable' : 'file-withheld';
  return new GermaneError(code, `${path} ${reason}.`, REMEDIES[skipped]);
}

export async function masked(what: string, plain: string): Promise<GatedText> {
  const { text, masks } = await maskText(plain);
  return { text, warnings: masks.length > 0 ? [`A secret in the ${what} was masked.`] : [] };
}
