import { readFile } from 'node:fs/promises';
import { memoize } from '@germane/core';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Basis, BasisReader } from './basis.js';
import { fingerprintOf } from './fingerprint.js';

/** Following lines compares whole files, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 200;

/** Make it just before a call: the user may go on typing, so it notes the unsaved text that the engine will get. */
export function basisReader(engine: FolderEngine): BasisReader {
  const dirty = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
  const unsaved = new Map(dirty.map((document) => [document.uri.toString(), document.getText()]));
  const read = memoize(async (path: string): Promise<Basis> => {
    try {
      const uri = await engine.uriOf(path);
      return [[path, fingerprintOf(unsaved.get(uri.toString()) ?? (await savedText(uri)))]];
    } catch {
      // A file that is gone, or is not text, has no lines to follow.
      return [];
    }
  });
  return async (paths) => (await Promise.all([...new Set(paths)].map((path) => read(path)))).flat();
}

/** Undefined for a file that is gone, or is not text. */
export async function documentAt(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
}

/** Calls the listener after files have been edited or opened, with their addresses. */
export function onDidEditFiles(listener: (uris: ReadonlySet<string>) => void): vscode.Disposable {
  let edited = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const note = ({ uri }: vscode.TextDocument): void => {
    if (uri.scheme !== 'file') return;
    edited.add(uri.toString());
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener(edited);
      edited = new Set();
    }, TYPING_PAUSE_MS);
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => note(document)),
    vscode.workspace.onDidOpenTextDocument(note),
    { dispose: () => clearTimeout(timer) },
  );
}

/** Opening a document would make every language extension load it. */
async function savedText(uri: vscode.Uri): Promise<string> {
  return vscode.workspace.decode(await readFile(uri.fsPath), { uri });
}
