import { lstatSync, readFileSync, statSync } from 'node:fs';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { decodeText } from '@germane/workspace';

export type SettingsScope = 'user' | 'workspace';

/** The first part of a dotted key, such as `context` or `germane.context`. */
const GROUP = /^(germane\.)?[^.]+$/;
const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 20;

/**
 * The entries of a settings file, by dotted key, whether it nests them or not. It may have comments, trailing commas and
 * a BOM. A repository's file may not be a link, which could lead out of the root.
 */
export async function readSettingsFile(file: string, scope: SettingsScope): Promise<[string, unknown][]> {
  const text = settingsText(file, scope);
  if (text === undefined) return [];
  const { parse, printParseErrorCode, visit } = await import('jsonc-parser');
  const checkDepth = (...[, , , , path]: [number, number, number, number, () => unknown[]]): void => {
    if (path().length >= MAX_DEPTH) throw invalid(file, `nests more than ${MAX_DEPTH} levels deep`);
  };
  visit(text, { onObjectBegin: checkDepth, onArrayBegin: checkDepth });
  const errors: Parameters<typeof parse>[1] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [error] = errors;
  if (error) {
    const words = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, ' $&');
    const line = text.slice(0, error.offset).split('\n').length;
    throw invalid(file, `is not valid JSON: ${words.toLowerCase()} on line ${line}`);
  }
  if (!isGroup(value)) throw invalid(file, 'does not hold a JSON object');
  return flatten(value, '');
}

export function settingsText(file: string, scope: SettingsScope): string | undefined {
  let bytes: Buffer | undefined;
  try {
    const stats = (scope === 'user' ? statSync : lstatSync)(file);
    if (stats.isFile() && stats.size <= MAX_BYTES) bytes = readFileSync(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw invalid(file, `cannot be read (${messageOf(error)})`);
  }
  const decoded = bytes && decodeText(bytes);
  if (!decoded) throw invalid(file, 'is not an ordinary text file of at most 1 MB');
  return decoded.text;
}

function flatten(group: object, prefix: string): [string, unknown][] {
  return Object.entries(group).flatMap(([key, value]): [string, unknown][] =>
    isGroup(value) && GROUP.test(prefix + key) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

function isGroup(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function invalid(file: string, what: string): GermaneError {
  return new GermaneError('invalid-setting', `${file} ${what}.`, 'Correct the file, or remove it.');
}
