// Labels come from git and regular expressions alone, so that no change to Germane can move them.
import { groupBy, memoize, uniqueBy } from '@germane/core';
import type { Case, GoldLines } from '../quality/cases.js';
import { git } from '../quality/stage.js';
import { earlierLines, type Hunk, hunksOf, patchOf } from './hunks.js';

/** The earlier of the two releases, which every case is asked of. */
interface Release {
  readonly repo: string;
  readonly clone: string;
  readonly base: string;
  readonly textOf: (path: string) => string;
}

type Definition = GoldLines & { readonly name: string };

const MAX_CHANGED_LINES = 30;
const MAX_SELECTED_LINES = 20;
const MAX_HUNKS_OF_ONE_NAME = 6;
const MIN_COMMENT_WORDS = 8;
const MIN_REPORT_LINES = 3;
const COMMENT = /^\s*(?:\/\/+|#|\*) +([^@].*)/;
const DEFINITION = /^\s*(?:export |async )*(?:function|class|def|func(?: \(.*?\))?|type|interface) (\w+)/;
/** A line of code with some substance: no import, comment or lone bracket. */
const STATEMENT = /^\s*(?!import |from |export [{*])\w(?=.*[(=.]).{19}/;
/** A name of one word too often means something else. */
const COMPOUND_NAME = /\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*/g;

/** Makes cases of a repository's last two commits. docs/benchmarks.md describes each kind. */
export function deriveCases(repo: string, clone: string): Case[] {
  const base = git(clone, 'rev-parse', 'HEAD^').trim();
  const release = { repo, base, clone, textOf: memoize((path: string) => git(clone, 'show', `${base}:${path}`)) };
  const hunks = hunksOf(git(clone, 'diff-tree', '-p', '--diff-filter=M', base, 'HEAD')).filter(
    ({ path, added, removed }) => isSource(path) && added.length + removed.length <= MAX_CHANGED_LINES,
  );
  const definitions = uniqueDefinitions(release);
  return [
    ...searches(release),
    ...hunks.flatMap((hunk) => question(release, hunk)),
    ...hunks.flatMap((hunk) => edit(release, hunk, definitions)),
    ...uniqueBy(
      changesOfOneName(hunks).flatMap((change) => review(release, change)),
      ({ id }) => id,
    ),
  ];
}

/** The name of the first test in `x_test.go` is a search for `x.go`. */
function searches(release: Release): Case[] {
  const paths = git(release.clone, 'ls-tree', '-r', '--name-only', release.base).split('\n');
  return paths.flatMap((path) => {
    const tests = path.replace(/\.go$|$/, '_test.go');
    const query = paths.includes(tests) ? wordsIn(/^func Test(\w+)/m.exec(release.textOf(tests))?.[1] ?? '') : '';
    return query.includes(' ') ? { ...identity(release, path, 1), task: 'search', query, gold: [{ path }] } : [];
  });
}

/** A comment that comes with an edit describes its place, in words that the earlier release does not have. */
function question(release: Release, { path, start, end, added }: Hunk): Case[] {
  const comment = added.flatMap((line) => COMMENT.exec(line)?.[1] ?? []);
  const query = comment.join('\n');
  if (query.split(/\s/).length < MIN_COMMENT_WORDS || comment.some((line) => release.textOf(path).includes(line)))
    return [];
  const task = comment.length >= MIN_REPORT_LINES ? 'locate' : 'ask';
  return [{ ...identity(release, path, start), task, query, gold: [{ path, start, end }] }];
}

/** A hunk that starts to use another file's definition. The words of the lines that use it are the instruction. */
function edit(release: Release, hunk: Hunk, definitions: ReadonlyMap<string, Definition>): Case[] {
  const { path, start, end, added } = hunk;
  const usedOn = (lines: readonly string[]): Definition[] =>
    namesIn(lines)
      .flatMap((name) => definitions.get(name) ?? [])
      .filter((definition) => definition.path !== path);
  const wanted = usedOn(added).filter(({ name }) => !release.textOf(path).includes(name));
  if (wanted.length === 0 || end - start >= MAX_SELECTED_LINES) return [];
  const instruction = wordsIn(added.filter((line) => wanted.some(({ name }) => line.includes(name))).join(' '));
  const gold = [
    ...wanted.map((definition) => ({ ...definition, group: 'new' as const })),
    ...usedOn(earlierLines(hunk)).map((definition) => ({ ...definition, group: 'used' as const })),
  ];
  return [{ ...identity(release, path, start), task: 'edit', path, selection: [start, end], instruction, gold }];
}

/** A release is many commits. The few hunks that touch a name, where one of them adds or removes it, stand for one. */
function changesOfOneName(hunks: readonly Hunk[]): Hunk[][] {
  const uses = hunks.flatMap((hunk) => {
    const [before, after] = [namesIn(hunk.removed), namesIn(hunk.added)];
    return [...new Set([...before, ...after])].map((name) => ({
      name,
      hunk,
      isKept: before.includes(name) && after.includes(name),
    }));
  });
  return [...groupBy(uses, ({ name }) => name).values()]
    .filter((group) => group.length <= MAX_HUNKS_OF_ONE_NAME && !group.every(({ isKept }) => isKept))
    .map((group) => group.map(({ hunk }) => hunk));
}

/** Takes one hunk from each file, and withholds the last. */
function review(release: Release, change: readonly Hunk[]): Case[] {
  const [withheld, ...shown] = uniqueBy(change, ({ path }) => path).reverse();
  if (!withheld || shown.length === 0) return [];
  const { path, start, removed } = withheld;
  const lines = earlierLines(withheld).flatMap((text, i) =>
    STATEMENT.test(text) && removed.includes(text) ? start + i : [],
  );
  if (lines.length === 0) return [];
  const patch = shown.map(patchOf).join('');
  return [{ ...identity(release, path, start), task: 'review', withheld: path, patch, gold: [{ path, lines }] }];
}

function identity(
  { repo, base }: Release,
  path: string,
  line: number,
): Record<'id' | 'repo' | 'base' | 'commit', string> {
  return { id: `${repo}/${path}:${line}`, repo, base, commit: base };
}

/** By name, the definitions whose name no other has. */
function uniqueDefinitions({ clone, base }: Release): Map<string, Definition> {
  const rows = git(clone, 'grep', '-nzE', 'func|class|def|type|interface', base).split('\n');
  const found = rows.flatMap((row) => {
    const [path = '', line, text = ''] = row.slice(base.length + 1).split('\0');
    const name = DEFINITION.exec(text)?.[1];
    return name && isSource(path) ? { name, path, lines: [Number(line)] } : [];
  });
  const unique = [...groupBy(found, ({ name }) => name).values()].filter(({ length }) => length === 1);
  return new Map(unique.flat().map((definition) => [definition.name, definition]));
}

function isSource(path: string): boolean {
  return /\.(ts|js|go|py)$/.test(path) && !path.includes('test');
}

function namesIn(lines: readonly string[]): string[] {
  return [...new Set(lines.flatMap((line) => (STATEMENT.test(line) && line.match(COMPOUND_NAME)) || []))];
}

/** Names are split and put in lower case, so that no definition is named outright. */
function wordsIn(text: string): string {
  return [...new Set(text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g))].join(' ').toLowerCase();
}
