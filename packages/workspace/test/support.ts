import { Folders, isSkipped, Logger } from '@germane/core';
import { noise, scratchFolder } from '@germane/test-kit';
import { Container } from 'inversify';
import { History, Workspace, workspaceModule } from '../src/index.js';

export { noise };

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((container) => container.unbindAllAsync())));

export function open({ root }, workspaceCache = scratchFolder()) {
  const container = new Container();
  const notes = [];
  container.bind(Folders).toConstantValue({ root, workspaceCache, sharedCache: '', models: '' });
  container.bind(Logger).toConstantValue({ debug: (note) => notes.push(note) });
  container.load(workspaceModule);
  const workspace = container.get(Workspace);
  opened.push(container);
  return { workspace, history: container.get(History), notes };
}

export const treeOf = (scratch, options?) => open(scratch).workspace.workTree(options);
export const pathsOf = async (scratch) => [...(await treeOf(scratch)).files.keys()];
export const changeOf = (scratch, spec = { kind: 'uncommitted' }) => open(scratch).workspace.change(spec);

/** A file's text, or why it was skipped. */
export const shown = (file) => (isSkipped(file) ? `${file.skipped}: ${file.reason}` : file.text);

const SIGNS = { context: ' ', added: '+', removed: '-' };
export const linesOf = (file) => file.hunks.flatMap(({ lines }) => lines.map(({ kind, text }) => SIGNS[kind] + text));

/** One line for each changed file. */
export const summaryOf = ({ files }) =>
  files.map(({ change, oldPath, path, modes, withheld }) =>
    [change, oldPath, path, modes?.after, withheld && `(${withheld})`].filter(Boolean).join(' '),
  );

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, i) => `${word} ${i + 1}\n`).join('');
export const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** Credentials are put together at run time, so that no scanner takes this repository for a leak. */
export const githubToken = (seed = 1) => ['ghp', noise(36, seed)].join('_');
export const keyMarker = (edge, type = 'RSA ') => `-----${edge} ${type}${['PRIVATE', 'KEY'].join(' ')}-----`;
export const keyBody = (count) => Array.from({ length: count }, (_, i) => noise(64, i + 1));
export const privateKey = (body = keyBody(20)) => [keyMarker('BEGIN'), ...body, keyMarker('END')].join('\n');

export async function withEnvironment(variables, action) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await action();
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name];
    Object.assign(process.env, before);
  }
}
