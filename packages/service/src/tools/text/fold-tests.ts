import { roleOf } from '@germane/core';
import type { Group } from '../../hit-lines.js';

const MAX_UNFOLDED = 3;

/** Tests repeat one call many times. Beside hits in other code, a test file with many gives only their line numbers. */
export function foldTests(files: readonly Group[]): Group[] {
  const isTest = ({ heading }: Group): boolean => roleOf(heading) === 'test';
  if (files.every(isTest)) return [...files];
  return files.map((file) =>
    isTest(file) && file.lines.length > MAX_UNFOLDED
      ? { ...file, lines: [`lines ${file.lines.map((line) => Number.parseInt(line, 10)).join(',')}`] }
      : file,
  );
}
