import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The absolute paths of all files and folders below a folder. */
export function entriesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
}

export function filesUnder(folder: string): string[] {
  return entriesUnder(folder).filter((path) => lstatSync(path).isFile());
}

/** Each of the values that a file below the folder holds, with that file. Case is ignored, as a word index folds it. */
export function occurrencesUnder(folder: string, values: readonly string[]): string[] {
  return filesUnder(folder).flatMap((file) => {
    const bytes = readFileSync(file, 'latin1').toLowerCase();
    return values.filter((value) => bytes.includes(value.toLowerCase())).map((value) => `${value} in ${file}`);
  });
}
