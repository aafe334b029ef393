import { counted, GermaneError } from '@germane/core';

export const MEGABYTE: number = 1024 * 1024;

export const MAX_FILES = 250_000;
const MAX_CHANGED_FILES = 20_000;
const MAX_PATCH = 32 * MEGABYTE;
const MAX_NAMED = 5;
const MAX_WILDCARDS = 7;
const MAX_WILDCARDS_IN_NAME = 4;

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) throw tooManyFiles();
}

export function tooManyFiles(): GermaneError {
  const remedy = 'Choose a smaller folder with -C, or list what is not source in .gitignore.';
  return new GermaneError('limit-exceeded', `The workspace has more than ${counted(MAX_FILES, 'file')}.`, remedy);
}

export function checkChangedFiles(count: number): void {
  if (count <= MAX_CHANGED_FILES) return;
  const message = `The change has ${counted(count, 'file')}, and the limit is ${MAX_CHANGED_FILES.toLocaleString('en-US')}.`;
  throw new GermaneError('limit-exceeded', message, 'Review a part of it, or list what is not source in .gitignore.');
}

export function checkPatchSize(bytes: number): void {
  if (bytes <= MAX_PATCH) return;
  const message = `The patch is larger than ${MAX_PATCH / MEGABYTE} MB.`;
  throw new GermaneError('limit-exceeded', message, 'Make it again for fewer files, without generated ones.');
}

/** Matching takes time that is exponential in a glob's wildcards and braces, and proportional to a range such as `{1..9}`. */
export function isTooComplex(glob: string): boolean {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const hasCrowdedName = glob.split('/').some((name) => count(name, /\*+/g) > MAX_WILDCARDS_IN_NAME);
  return hasCrowdedName || count(glob, /\*+|\{/g) > MAX_WILDCARDS || /\d{3}\.\.-?\d|\d\.\.-?\d{3}/.test(glob);
}

/** For a warning: `a, b, c, d, e and 2 more`. */
export function firstFew(names: readonly string[]): string {
  return (
    names.slice(0, MAX_NAMED).join(', ') + (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '')
  );
}
