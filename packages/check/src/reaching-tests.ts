import type { IndexedFile } from '@germane/code-index';
import {
  hasLine,
  isCallable,
  isType,
  memoize,
  qualifiedName,
  type ReachingTest,
  type Reference,
  subjectOfTest,
} from '@germane/core';
import { sharedFolders } from '@germane/symbols';
import type { Entity } from '@germane/symbols/internal';
import type { ExaminedChange } from './change/examined-change.js';
import { mayMean } from './clues/uses.js';

const MAX_CALLS = 3;
/** The uses of no more definitions than this are read. */
const MAX_DEFINITIONS = 24;
/** Nor are more uses than this resolved. Most uses of a common name mean another definition. */
const MAX_USES = 200;
/** A name that more files use is too costly to follow, unless the change is in it. */
const MAX_USERS = 40;

const TITLED = /^\s*(?:it|test|specify|Deno\.test)\b.*?(["'`])(.+?)\1/;
const MARKED = /^(?:#\[[\w:]*test|@\w*Test\b|\[(?:Fact|Theory|Test))/m;

/** The tests that use a changed definition, then those that use its users, and so on. */
export function testsReaching(change: ExaminedChange, limit: number): ReachingTest[] {
  const edited = change.revisions.flatMap(({ after }) => after?.definition ?? []);
  const holdsEditedFunction = (one: Entity): boolean =>
    edited.some((other) => change.graph.entities.parentOf(other) === one && isCallable(other.kind));
  const subjects = edited.filter(
    (one) => one.file.role !== 'test' && !holdsEditedFunction(one) && !testAt(change, one.file, one.nameLine),
  );
  // For each definition, how many calls lie between it and the change. The loop also visits those that it adds.
  const distances = new Map(subjects.slice(0, MAX_DEFINITIONS).map((entity) => [entity, 0]));
  const tests = new Map<string, ReachingTest>();
  let resolved = 0;
  for (const [entity, distance] of distances) {
    for (const [file, use] of possibleUses(change, entity)) {
      if (tests.size >= limit || resolved >= MAX_USES) return [...tests.values()];
      // Resolving a use takes longest, so it comes last.
      const isUse = (): boolean => {
        resolved++;
        return mayMean(change, change.siteAt(file, use), entity);
      };
      const test = testAt(change, file, use.line);
      if (test) {
        const key = `${test.path}:${test.line}`;
        if (!tests.has(key) && isUse()) tests.set(key, test);
      } else if (distance + 1 < MAX_CALLS && distances.size < MAX_DEFINITIONS) {
        const user = userAt(change, file, use.line);
        if (user && !distances.has(user) && isUse()) distances.set(user, distance + 1);
      }
    }
  }
  return [...tests.values()];
}

/** Those in the tests of the definition's own file come first, and then the nearest. */
function* possibleUses(change: ExaminedChange, entity: Entity): Generator<[IndexedFile, Reference]> {
  const subject = subjectOfTest(entity.file.path);
  const nearness = memoize(
    (file: IndexedFile) => 100 * Number(subjectOfTest(file.path) === subject) + sharedFolders(file, entity.file),
  );
  const files = [...change.nearSpellingsOf(entity)].sort(([a], [b]) => nearness(b) - nearness(a));
  for (const [file, names] of files) for (const use of change.referencesTo(file, names)) yield [file, use];
}

function userAt({ view, graph }: ExaminedChange, file: IndexedFile, line: number): Entity | undefined {
  const symbol = view.symbolsOf(file).findLast((one) => hasLine(one, line));
  const isFollowed = symbol && !isType(symbol.kind) && view.countUsing(symbol.name) <= MAX_USERS;
  return isFollowed ? graph.entities.find(symbol) : undefined;
}

/** The block with a title, or else the function that is named or marked as a test, around a line. */
function testAt(change: ExaminedChange, file: IndexedFile, line: number): ReachingTest | undefined {
  const { path, role } = file;
  const blocks = role === 'test' ? change.view.syntax(path).scopes.filter((scope) => hasLine(scope, line)) : [];
  for (const start of role === 'test' ? [...blocks.map(({ startLine }) => startLine), line] : []) {
    const title = TITLED.exec(change.lineOf(file, start))?.[2];
    if (title) return { path, name: title, line: start };
  }
  const around = change.view.symbolsOf(file).findLast((one) => isCallable(one.kind) && hasLine(one, line));
  const entity = around && change.graph.entities.find(around);
  const isTest =
    entity && ((role === 'test' && /^test/i.test(entity.name)) || MARKED.test(change.versionOf(entity).header));
  return isTest ? { path, name: qualifiedName(entity), line: entity.nameLine } : undefined;
}
