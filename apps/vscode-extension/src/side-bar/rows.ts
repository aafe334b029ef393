import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { counted, formatRange } from '@germane/core';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { formatCount } from '../index/status.js';
import type { Runs } from '../requests/runs.js';
import type { Row } from './list-view.js';

const TASK_ICONS = { edit: 'edit', review: 'git-pull-request', ask: 'comment' };
const WARNING = new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
const FAILED = new vscode.ThemeIcon('error', new vscode.ThemeColor('list.errorForeground'));
/** The log gives an edit's place before its instruction, which a narrow view would then cut off. */
const EDIT_TITLE = /^(.+?:\d+(?:-\d+)?) (.+)$/;
const contextValue = 'removable';

export async function pinRows(engine: FolderEngine): Promise<Row[]> {
  const [pins, paths] = await Promise.all([engine.call('canvas.list', undefined), engine.paths()]);
  return pins.map(({ id, path, startLine, endLine, problem }) => {
    const uri = vscode.Uri.file(paths.inEditor(path));
    const lines = startLine && endLine ? `:${formatRange({ startLine, endLine })}` : '';
    const selection = startLine ? new vscode.Range(startLine - 1, 0, endLine ?? startLine, 0) : undefined;
    return {
      engine,
      contextValue,
      label: posix.basename(path) + lines,
      description: problem ?? posix.dirname(path).replace(/^\.$/, ''),
      resourceUri: uri,
      iconPath: problem ? WARNING : vscode.ThemeIcon.File,
      command: { title: 'Open', command: 'vscode.open', arguments: [uri, { selection }] },
      remove: () => engine.call('canvas.remove', id),
    };
  });
}

export async function documentRows(engine: FolderEngine): Promise<Row[]> {
  const [documents, paths] = await Promise.all([engine.call('knowledge.list', undefined), engine.paths()]);
  return Promise.all(
    documents.map(async ({ id, title, source: path, passages, addedAt }): Promise<Row> => {
      const source = vscode.Uri.file(paths.inEditor(path));
      const file = await stat(source.fsPath).catch(() => undefined);
      const isStale = file !== undefined && Math.floor(file.mtimeMs) > Date.parse(addedAt);
      const problem = isStale ? 'file has changed' : file ? undefined : 'file is gone';
      return {
        engine,
        source,
        contextValue: isStale ? 'removable stale' : contextValue,
        label: title,
        description: problem ?? counted(passages, 'passage'),
        tooltip: problem ? `${path}\nThe ${problem}. Prompts use the copy of ${localTime(addedAt)}.` : path,
        iconPath: problem ? WARNING : new vscode.ThemeIcon('book'),
        command: { title: 'Open', command: 'vscode.open', arguments: [source] },
        remove: () => engine.call('knowledge.remove', id),
      };
    }),
  );
}

export async function logRows(engine: FolderEngine, runs: Runs): Promise<Row[]> {
  return (await engine.call('log.list', { limit: 100 })).map(({ id, at, task, title, tokens, model, ...entry }) => {
    // The log knows of a reply that did not arrive, and only the run of one whose edits were refused.
    const { phase, isEarlierAnswer } = runs.logged(engine, id)?.view ?? {};
    const failure = entry.failure ?? (phase?.kind === 'failed' && !isEarlierAnswer ? phase.message : undefined);
    const [, place, words = title] = (task === 'edit' && EDIT_TITLE.exec(title)) || [];
    const facts = [failure && 'failed', place && posix.basename(place), `${formatCount(tokens)} tokens`];
    return {
      engine,
      contextValue,
      label: words,
      description: facts.filter(Boolean).join(' · '),
      tooltip: [title, failure, model, localTime(at)].filter(Boolean).join('\n'),
      iconPath: failure ? FAILED : new vscode.ThemeIcon(TASK_ICONS[task]),
      command: { title: 'Inspect', command: 'germane.inspectLogged', arguments: [engine.folder.uri.toString(), id] },
      remove: () => engine.call('log.remove', id),
    };
  });
}

function localTime(iso: string): string {
  return new Date(iso).toLocaleString(vscode.env.language);
}
