import { counted, groupBy, roleOf } from '@germane/core';
import type { Exploration, Found } from '@germane/engine';
import { printable } from '../../printable.js';
import { type Block, remark } from './text-reply.js';

const MAX_FILES = { ofText: 6, ofAll: 24, ofTests: 2 };
/** A file with more lines than this gives their count instead of their numbers. */
const MAX_NUMBERS = 5;

/** What grep would have shown and the excerpts do not. An agent that cannot see this runs grep to check. */
export function foundText({ found, lastInSeries }: Exploration, path?: string): Block[] {
  const within = path ? ` in ${path}` : '';
  const quoted = (some: readonly Found[]): string => some.map(({ text }) => JSON.stringify(text)).join(', ');
  const leftOut = ({ unshown }: Found): Found['unshown'] => unshown.filter((one) => !isInTest(one));
  const absent = found.filter(({ total }) => total === 0);
  const shown = found.filter((one) => one.total > 0 && leftOut(one).length === 0);
  const cut = found.filter((one) => leftOut(one).length > 0);
  const inTests = found.flatMap(({ unshown }) => unshown.filter(isInTest));
  const filesEach = Math.min(MAX_FILES.ofText, Math.ceil(MAX_FILES.ofAll / cut.length));
  const lines = [
    shown.length > 0 &&
      `Shown above is every indexed line${inTests.length > 0 ? ' outside tests' : ''}${within} with ${quoted(shown)}.`,
    ...cut.map((one) => `${quoted([one])} is also at ${placesOf(leftOut(one), filesEach)}.`),
    inTests.length > 0 && `In tests: ${placesOf(inTests, MAX_FILES.ofTests)}.`,
    absent.length > 0 && `No indexed line${within} holds ${quoted(absent)}.`,
    ...lastInSeries.map((last) => `The last numbered file in its folder is ${last}.`),
  ];
  return lines.flatMap((line) => (line ? remark(printable(line).replaceAll('\n', '\\n')) : []));
}

function placesOf(lines: Found['unshown'], most: number): string {
  const files = [...groupBy(lines, ({ path }) => path)];
  const named = files.slice(0, most).map(([path, own]) => {
    const numbers = [...new Set(own.map(({ line }) => line))];
    return numbers.length > MAX_NUMBERS ? `${path} (${numbers.length} lines)` : `${path}:${numbers.join(',')}`;
  });
  return [...named, ...(files.length > most ? [`and in ${counted(files.length - most, 'more file')}`] : [])].join(', ');
}

function isInTest({ path }: { readonly path: string }): boolean {
  return roleOf(path) === 'test';
}
