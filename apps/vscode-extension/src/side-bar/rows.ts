import { posix } from 'node:path';
import { counted, formatRange } from '@germane/core';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { formatCount } from '../index/status.js';
import type { Row } from './list-view.js';

const TASK_ICONS = { edit: 'edit', review: 'git-pull-request', ask: 'comment' };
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
      iconPath: problem ? new vscode.ThemeIcon('warning') : vscode.ThemeIcon.File,
      command: { title: 'Open', command: 'vscode.open', arguments: [uri, { selection }] },
      remove: () => engine.call('canvas.remove', id),
    };
  });
}

export async function documentRows(engine: FolderEngine): Promise<Row[]> {
  const [documents, paths] = await Promise.all([engine.call('knowledge.list', undefined), engine.paths()]);
  return documents.map(({ id, title, source, passages }) => ({
    engine,
    contextValue,
    label: title,
    description: counted(passages, 'passage'),
    tooltip: source,
    iconPath: new vscode.ThemeIcon('book'),
    command: { title: 'Open', command: 'vscode.open', arguments: [vscode.Uri.file(paths.inEditor(source))] },
    remove: () => engine.call('knowledge.remove', id),
  }));
}

export async function logRows(engine: FolderEngine): Promise<Row[]> {
  return (await engine.call('log.list', { limit: 100 })).map(({ id, at, task, title, tokens, model }) => ({
    engine,
    contextValue,
    label: title,
    description: `${formatCount(tokens)} tokens`,
    tooltip: [title, model, new Date(at).toLocaleString(vscode.env.language)].filter(Boolean).join('\n'),
    iconPath: new vscode.ThemeIcon(TASK_ICONS[task]),
    command: { title: 'Inspect', command: 'germane.inspectLogged', arguments: [engine.folder.uri.toString(), id] },
    remove: () => engine.call('log.remove', id),
  }));
}
