import type { Check, IndexReport } from '@germane/engine';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import { remedyOf, warningsOf } from '../requests/editor-words.js';
import { formatCount } from './status.js';

const ICONS = { ok: '$(pass)', missing: '$(warning)', broken: '$(error)' };

/** Lists what the index holds, whether the file in view is in it, and which parts work. */
export async function inspectIndex(engines: Engines): Promise<void> {
  const engine = await engines.pick();
  if (!engine) return;
  const uri = (vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0])?.document.uri;
  const file = engines.of(uri) === engine ? uri?.fsPath : undefined;
  const rows = async (): Promise<vscode.QuickPickItem[]> => {
    const report = await engine.call('stats', undefined);
    const ofFile = file ? (await engine.call('doctor', file)).checks : [];
    const { checks } = await engine.call('doctor', undefined);
    return [
      ...section('Index', figures(report)),
      ...section('This file', ofFile.map(rowOf)),
      ...section('Parts', checks.map(rowOf)),
    ];
  };
  await vscode.window.showQuickPick(rows(), { title: `The index of ${engine.folder.name}`, matchOnDescription: true });
}

function figures(report: IndexReport): vscode.QuickPickItem[] {
  const { files, skippedFiles, lines, symbols, chunks, languages, vectors } = report;
  const byLanguage = Object.entries(languages).map(([language, number]) => `${language} ${formatCount(number)}`);
  return [
    {
      label: `$(files) ${formatCount(files)} files`,
      description: `${formatCount(lines)} lines, ${formatCount(skippedFiles)} files skipped`,
      detail: byLanguage.join(', '),
    },
    { label: `$(symbol-method) ${formatCount(symbols)} symbols`, description: `${formatCount(chunks)} chunks` },
    vectors
      ? {
          label: `$(compass) ${formatCount(vectors.embedded)} of ${formatCount(vectors.wanted)} vectors`,
          description: vectors.model,
        }
      : { label: '$(compass) No vectors', description: 'Search by meaning is switched off' },
    ...warningsOf(report).map((detail) => ({ label: '$(warning) Warning', detail })),
  ];
}

function rowOf({ id, status, detail, ...advice }: Check): vscode.QuickPickItem {
  return {
    label: `${ICONS[status]} ${id}`,
    description: detail,
    detail: status === 'ok' ? undefined : advice.remedy && remedyOf(advice),
  };
}

function section(label: string, rows: vscode.QuickPickItem[]): vscode.QuickPickItem[] {
  return rows.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...rows] : [];
}
