import { type Cause, type DiffLine, hasLine, namesIn, roleOf, uniqueBy } from '@germane/core';
import { isComment } from '@germane/search/internal';
import { isBuiltIn } from '@germane/symbols';
import type { ExaminedChange } from '../change/examined-change.js';
import { newVariants } from '../change/variants.js';
import { type FoundLine, hasWord, linesWith } from '../text/words.js';
import { cluesAt, type ExplainedClue } from './clue.js';

const MAX_PAIRS = 40;
const MAX_CHUNKS = 40;
/** How many of the older fields or variants on each side of a new one stand for its siblings. */
const NEIGHBOURS = 2;

/** Something new, and an older thing of its kind. */
interface Pair {
  readonly added: string;
  readonly sibling: string;
  readonly cause: Cause;
}

/** The lines that handle a sibling of a new variant, field or option, in a definition that does not name the new one. */
export function siblingClues(change: ExaminedChange): ExplainedClue[] {
  const pairs = [...variantPairs(change), ...fieldPairs(change), ...listPairs(change)].filter(
    ({ sibling, cause }) => sibling.length > 2 && !isBuiltIn(sibling) && roleOf(cause.path) !== 'test',
  );
  return uniqueBy(pairs, ({ sibling }) => sibling)
    .slice(0, MAX_PAIRS)
    .flatMap(({ added, sibling, cause }) => {
      const found = linesWith(change.view, sibling, MAX_CHUNKS).filter(
        (line) => !isComment(line.text) && !knowsOf(change, line, added),
      );
      return cluesAt(found, 'sibling', {
        kind: 'sibling',
        reason: `it handles ${sibling}, but not the new ${added}`,
        cause,
      });
    });
}

function variantPairs(change: ExaminedChange): Pair[] {
  return newVariants(change).flatMap(({ added: [added = ''], others, cause }) =>
    others.slice(-2 * NEIGHBOURS).map((sibling) => ({ added, sibling, cause })),
  );
}

function fieldPairs({ revisions, graph }: ExaminedChange): Pair[] {
  const fresh = revisions.flatMap(({ before, after }) => (before ? [] : (after?.definition ?? [])));
  return fresh.flatMap((field) => {
    const owner = field.kind === 'field' ? graph.entities.parentOf(field) : undefined;
    const fields = owner
      ? graph.entities.children(owner).filter((one) => one.kind === 'field' && (one === field || !fresh.includes(one)))
      : [];
    const at = fields.indexOf(field);
    const near = fields.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).filter((one) => one !== field);
    return near.map(({ name }) => ({
      added: field.name,
      sibling: name,
      cause: { path: field.file.path, line: field.nameLine },
    }));
  });
}

/** An added line that has the shape of its neighbour, with other names, is one more entry of a list. */
function listPairs({ files }: ExaminedChange): Pair[] {
  const shapeOf = ({ text }: DiffLine): string => text.replace(/(["']).*?\1|[\w-]+/g, 'x').replace(/[\s,]/g, '');
  const wordsIn = ({ text }: DiffLine): string[] => namesIn(text);
  return files.flatMap(({ diff, file }) =>
    diff.hunks.flatMap(({ lines }) =>
      lines.flatMap((line, i) => {
        if (
          line.kind !== 'added' ||
          file?.kind === 'prose' ||
          isComment(line.text) ||
          /^\s*(?:import|from|use|#include)\b/.test(line.text)
        )
          return [];
        const neighbours = [lines[i - 1], lines[i + 1]].filter(
          (one) => one?.kind === 'context' && shapeOf(one) === shapeOf(line),
        ) as DiffLine[];
        return neighbours.flatMap((neighbour) => {
          const added = wordsIn(line).find((name) => !wordsIn(neighbour).includes(name));
          const sibling = wordsIn(neighbour).find((name) => !wordsIn(line).includes(name));
          return added && sibling ? { added, sibling, cause: { path: diff.path, line: line.newLine } } : [];
        });
      }),
    ),
  );
}

function knowsOf({ view }: ExaminedChange, { file, line }: FoundLine, name: string): boolean {
  const around = view.symbolsOf(file).findLast((one) => hasLine(one, line) && one.endLine > one.startLine);
  return view
    .lines(file.path)
    .slice(around && around.startLine - 1, around?.endLine)
    .some((text) => hasWord(text, name));
}
