import { GermaneError } from '@germane/core';

export const MEGABYTE: number = 1024 * 1024;

const MAX_FILES = 250_000;
const MAX_CHANGED_FILES = 20_000;
const MAX_PATCH = 32 * MEGABYTE;

export function checkFileCount(count: number): void {
  if (count <= MAX_FILES) return;
  const remedy = 'Choose a smaller folder with -C, or list what is not source in .gitignore.';
  throw new GermaneError('limit-exceeded', `The workspace has more than ${figure(MAX_FILES)} files.`, remedy);
}

export function checkChangedFiles(count: number): void {
  if (count <= MAX_CHANGED_FILES) return;
  const message = `The change has ${figure(count)} files, and the limit is ${figure(MAX_CHANGED_FILES)}.`;
  throw new GermaneError('limit-exceeded', message, 'Review a part of it, or list what is not source in .gitignore.');
}

export function checkPatchSize(bytes: number): void {
  if (bytes <= MAX_PATCH) return;
  const message = `The patch is larger than ${MAX_PATCH / MEGABYTE} MB.`;
  throw new GermaneError('limit-exceeded', message, 'Make it again for fewer files, without generated ones.');
}

function figure(count: number): string {
  return count.toLocaleString('en-US');
}
