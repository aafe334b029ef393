import { posix } from 'node:path';
import { counted } from '@germane/core';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Row } from '../side-bar/list-view.js';
import type { FolderCheck } from './folder-check.js';
import type { LocatedPlace } from './places.js';

const ICONS = {
  breaks: new vscode.ThemeIcon('error', new vscode.ThemeColor('problemsErrorIcon.foreground')),
  check: new vscode.ThemeIcon('question'),
};

/** With no rows, the view says what a check is. */
export function checkRows(engine: FolderEngine, check: FolderCheck | undefined): Row[] {
  const remark = (icon: string, label: string, tooltip = label): Row => ({
    engine,
    label,
    tooltip,
    iconPath: new vscode.ThemeIcon(icon),
  });
  const { state, places = [] } = check ?? {};
  if (state?.kind === 'unchanged') return [remark('circle-slash', 'There are no uncommitted changes')];
  if (state?.kind === 'failed') return [remark('warning', state.message, `${state.message} ${state.remedy}`)];
  if (state?.kind !== 'done') return [];
  const { broken, gaps, lookedFor, places: listed } = state.report;
  const unlisted = broken - listed.filter(({ certainty }) => certainty === 'breaks').length;
  return [
    ...(broken === 0 ? [remark('pass', 'Nothing was found to break', `Looked for:\n${lookedFor.join('\n')}`)] : []),
    ...places.map((one) => ({ engine, ...rowOf(one) })),
    ...(unlisted > 0 ? [remark('ellipsis', `It breaks ${counted(unlisted, 'more place')}`)] : []),
    ...gaps.map((gap) => remark('warning', gap)),
  ];
}

function rowOf({ place, location: { uri, range }, cause }: LocatedPlace): vscode.TreeItem {
  const { path, certainty, reason, code } = place;
  const verdict = certainty === 'breaks' ? 'Breaks' : 'Worth a look';
  return {
    label: `${posix.basename(path)}:${range.start.line + 1}`,
    description: reason,
    tooltip: `${verdict}: ${reason}\n${code}\nBecause of ${place.cause.path}:${cause.range.start.line + 1}`,
    iconPath: ICONS[certainty],
    command: { title: 'Open', command: 'vscode.open', arguments: [uri, { selection: range }] },
  };
}
