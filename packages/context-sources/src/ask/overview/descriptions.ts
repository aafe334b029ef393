import type { IndexedFile } from '@germane/code-index';
import { folderOf, shortened, stemOf } from '@germane/core';
import type { CodeReader } from '../../code-reader.js';

export const README: RegExp = /(^|\/)readme([.-][\w.-]+)?$/i;
export const MANIFEST: RegExp =
  /(^|\/)(package\.json|deno\.jsonc?|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|pom\.xml|build\.(gradle(\.kts)?|sbt|zig)|composer\.json|mix\.exs|Package\.swift|pubspec\.yaml|CMakeLists\.txt|configure\.ac|[^/]+\.(gemspec|csproj|cabal))$/;
/** A file with such a stem speaks for its folder. */
const FRONT_STEM = /^(index|__init__|mod|lib|doc|package-info)$/;
const DESCRIPTION_FIELD = /^\s*"?description"?\s*[:=]\s*(?:"""\s*|["'])([^"\n]+)|<description>\s*([^<]+)/m;
const OPENING_COMMENT = /^\s*(?:[ \t]*(?:\/\/|#(?![!\w[]))[^\n]*\n)+|^\s*\/\*[\s\S]*?\*\/|^\s*r?"""[\s\S]*?"""/;
const NOT_ABOUT_CODE =
  /copyright|licen[sc]e|\$OpenBSD|coding[:=]|eslint|@ts-|go:build|\+build|frozen_string|generated/i;
const MAX_LENGTH = 130;
const LINES_READ = 80;

/** What a folder says of itself in one sentence: in its manifest, its README or the comment that opens its main file. */
export function describeFolder(code: CodeReader, folder: string, files: readonly IndexedFile[]): string | undefined {
  const own = files.filter(({ path }) => [folder, `${folder}/src`].includes(folderOf(path)));
  const isFront = ({ path, kind }: IndexedFile): boolean =>
    kind === 'code' && (FRONT_STEM.test(stemOf(path)) || stemOf(path) === stemOf(folder));
  const sentences = [
    ...own
      .filter(({ path }) => MANIFEST.test(path))
      .map((file) => DESCRIPTION_FIELD.exec(startOf(code, file))?.slice(1).join('')),
    ...own.filter(({ path }) => README.test(path)).map((file) => firstParagraph(startOf(code, file))),
    ...own.filter(isFront).map((file) => describeFile(code, file)),
  ];
  const found = sentences.find(Boolean);
  return found && firstSentence(found);
}

/** The first sentence of the comment that opens a file, unless that is a licence or belongs to a definition. */
export function describeFile(code: CodeReader, file: IndexedFile): string | undefined {
  const whole = `${startOf(code, file)}\n`;
  const firstDoc = code.symbolsOf(file)[0]?.doc?.startLine;
  let rest = firstDoc === undefined ? whole : `${whole.split('\n', firstDoc - 1).join('\n')}\n`;
  for (let comment = OPENING_COMMENT.exec(rest)?.[0]; comment; comment = OPENING_COMMENT.exec(rest)?.[0]) {
    const words = comment.replace(/^\s*(?:\/[/*][*!/]?|\*\/?|#|r?""")|\*\/|"""/gm, '');
    const paragraph = firstParagraph(words);
    if (paragraph && !NOT_ABOUT_CODE.test(words)) return firstSentence(paragraph);
    rest = rest.slice(comment.length);
  }
  return undefined;
}

function startOf(code: CodeReader, { path }: IndexedFile): string {
  return code.lines(path).slice(0, LINES_READ).join('\n');
}

/** Passes over headings, badges and markup. */
function firstParagraph(text: string): string | undefined {
  const isProse = (paragraph: string): boolean => /^\s*[\p{L}`]/u.test(paragraph) && !/\n\s*[-=~]{3}/.test(paragraph);
  return text.split(/\n\s*\n/).find((paragraph) => isProse(paragraph) && paragraph.trim().includes(' '));
}

function firstSentence(text: string): string {
  const [sentence = ''] = text
    .trim()
    .replace(/\s+/g, ' ')
    .split(/(?<=[.!?]) /);
  return shortened(sentence, MAX_LENGTH);
}
