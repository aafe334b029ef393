import type { Language, LanguageRecord } from './language-record.js';
import { RECORDS } from './languages/index.js';

const PLAIN_TEXT: Language = { id: 'text', name: 'Text', kind: 'prose' };
const NO_RECORD: LanguageRecord = { ...PLAIN_TEXT, files: '' };
const entries = RECORDS.map(({ id, name, kind, files }) => ({ language: { id, name, kind }, files }));
const byId = new Map(RECORDS.map((record) => [record.id, record]));
const byFile = new Map(
  entries.flatMap(({ language, files }) => files.split(' ').map((file) => [file, language] as const)),
);

export const languages: readonly Language[] = [...entries.map(({ language }) => language), PLAIN_TEXT];

/** That of plain text, for an id that no language has. */
export function recordOf(languageId: string): LanguageRecord {
  return byId.get(languageId) ?? NO_RECORD;
}

const CPP_ONLY =
  /^[ \t]*(?:namespace(?: [\w:]+)?\s*\{|template ?<|class \w[\w ]*\s*[:{;]|(?:public|protected|private):|using [\w:]+[ ;]|virtual |\w[\w<>*& ]{0,100}::[\w:~]+\(|#include <[a-z_]+>)/m;

/** By file name, extension or shebang. Without the text, a `.h` file is C. */
export function languageOf(path: string, text = ''): Language {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();
  const extension = /\.[^.]+$/.exec(name)?.[0] ?? '';
  const key = extension === '.h' && CPP_ONLY.test(text) ? '.hpp' : extension;
  const variant = (): string => (name.startsWith('dockerfile.') ? 'dockerfile' : `#!${text && interpreterOf(text)}`);
  return byFile.get(name) ?? byFile.get(key) ?? byFile.get(variant()) ?? PLAIN_TEXT;
}

/** `python` for both `#!/usr/bin/python3.12` and `#!/usr/bin/env -S python3 -u`. */
function interpreterOf(text: string): string {
  const words = /^\uFEFF?#!(.{0,200})/.exec(text)?.[1]?.trim().split(/\s+/) ?? [];
  const programs = words.map((word) => word.slice(word.lastIndexOf('/') + 1).toLowerCase());
  return programs.find((word) => word !== 'env' && !/^-|=/.test(word))?.replace(/[\d.]+$/, '') ?? '';
}
