import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, scratchFolder } from '@germane/test-kit';
import fc from 'fast-check';
import { applyReply, undoLast } from '../src/index.js';

const SEED = Number(process.env.GERMANE_SEED ?? 5);
export const check = (property, numRuns) => fc.assert(property, { seed: SEED, numRuns });

export const FENCE = '```';

/** A block without a path. Each half is its lines, without the last newline. */
export const block = (search, replace) =>
  ['<<<<<<< SEARCH', search, '=======', replace, '>>>>>>> REPLACE'].filter((part) => part !== '').join('\n');

export const edit = (path, search, replace) => `${path}\n${block(search, replace)}\n`;

export const indented = (text, margin) => text.replace(/^(?=.)/gm, margin);

/** Every file's text and, as `folder/`, every folder that is empty. */
export function treeOf(root, encoding = 'utf8') {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const file = join(entry.parentPath, entry.name);
    const path = file.slice(root.length + 1);
    if (entry.isFile()) return [[path, readFileSync(file, encoding)]];
    return entry.isDirectory() && readdirSync(file).length === 0 ? [[`${path}/`, '']] : [];
  });
  return Object.fromEntries(entries);
}

export function workspace(files = {}) {
  const scratch = Scratch.folder(files);
  const folders = { root: scratch.root, workspaceData: join(scratchFolder(), 'data') };
  return {
    scratch,
    folders,
    apply: (reply, options = {}) => applyReply(folders, { reply, ...options }),
    undo: () => undoLast(folders),
    tree: (encoding) => treeOf(scratch.root, encoding),
    modeOf: (path) => statSync(scratch.path(path)).mode & 0o777,
  };
}

/** The reply gives just these files, and undo gives back the first. */
export async function checkApplied(files, reply, expected, options) {
  const { apply, undo, tree } = workspace(files);
  const start = tree();
  const outcome = await apply(reply, options);
  expect(tree()).toEqual(expected);
  await undo();
  expect(tree()).toEqual(start);
  return outcome;
}

/** The reply is refused in these words, and nothing changes. */
export async function checkRefused(files, reply, words, options) {
  const { apply, tree } = workspace(files);
  const start = tree();
  const error = await apply(reply, options).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'GermaneError', message: expect.stringContaining(words) });
  expect(tree()).toEqual(start);
  return error;
}
