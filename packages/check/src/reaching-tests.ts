import type { IndexedFile } from '@germane/code-index';
import { hasLine, isCallable, isType, qualifiedName, type ReachingTest, subjectOfTest } from '@germane/core';
import { sharedFolders } from '@germane/symbols';
import type { Entity } from '@germane/symbols/internal';
import type { ExaminedChange } from './change/examined-change.js';
import { mayMean } from './clues/uses.js';

const MAX_CALLS = 3;
/** The uses of no more definitions than this are read. */
const MAX_DEFINITIONS = 24;
/** A name that more files use is too costly to follow, unless the change is in it. */
const MAX_USERS = 40;

const TITLED = /^\s*(?:it|test|specify|Deno\.test)\b.*?(["'`])(.+?)\1/;
const MARKED = /^(?:#\[[\w:]*test|@\w*Test\b|\[(?:Fact|Theory|Test))/m;

/** The tests that use a changed definition, then those that use its users, and so on. */
export function testsReaching(change: ExaminedChange, limit: number): ReachingTest[] {
  const edited = change.revisions.flatMap(({ after }) => after?.definition ?? []);
  const holdsEditedFunction = (one: Entity): boolean =>
    edited.some((other) => change.graph.entities.parentOf(other) === one && isCallable(other.kind));
  const followed = new Set<Entity>();
  const tests = new Map<string, ReachingTest>();
  let ring = edited.filter(
    (one) => one.file.role !== 'test' && !holdsEditedFunction(one) && !testAt(change, one.file, one.nameLine),
  );
  for (let calls = 0; calls < MAX_CALLS && tests.size < limit; calls++) {
    const next: Entity[] = [];
    for (const entity of ring) {
      if (followed.has(entity) || followed.size >= MAX_DEFINITIONS) continue;
      followed.add(entity);
      const nearness = (file: IndexedFile): number =>
        100 * Number(subjectOfTest(file.path) === subjectOfTest(entity.file.path)) + sharedFolders(file, entity.file);
      const sites = change.sitesOf(entity).filter((site) => !site.isImport && mayMean(change, site, entity));
      for (const { file, use } of sites.sort((a, b) => nearness(b.file) - nearness(a.file))) {
        const test = testAt(change, file, use.line);
        if (test) tests.set(`${test.path}:${test.line}`, test);
        else next.push(...userAt(change, file, use.line));
      }
    }
    ring = next;
  }
  return [...tests.values()].slice(0, limit);
}

function userAt({ view, graph }: ExaminedChange, file: IndexedFile, line: number): Entity[] {
  const symbol = view.symbolsOf(file).findLast((one) => hasLine(one, line));
  const user =
    symbol && !isType(symbol.kind) && view.countUsing(symbol.name) <= MAX_USERS && graph.entities.find(symbol);
  return user ? [user] : [];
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
