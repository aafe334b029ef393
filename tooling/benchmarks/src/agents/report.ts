import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '@germane/core';
import { get_encoding } from 'tiktoken';
import { readLines, TASK_SETS, type Task, WAYS } from './tasks.js';
import type { LoggedCall } from './trial.js';

type Figures = Record<(typeof COLUMNS)[number], number>;

const COLUMNS = ['right', 'calls', 'tokens'] as const;
const encoding = get_encoding('o200k_base');

/** For each set, a Markdown table of the tasks that were answered in both ways. */
export function report(folder: string): string {
  return TASK_SETS.map((tasks) => tableOf(tasks, folder)).join('\n\n');
}

function tableOf(tasks: readonly Task[], folder: string): string {
  const done = tasks.flatMap((task) => {
    const ways = WAYS.flatMap((way) => figuresOf(task, join(folder, 'logs', `${task.id}-${way}.jsonl`)) ?? []);
    return ways.length === WAYS.length
      ? { id: task.id, cells: ways.flatMap((way) => COLUMNS.map((key) => way[key])) }
      : [];
  });
  const head = WAYS.flatMap((way) => COLUMNS.map((key) => `${way}: ${key}`));
  const totals = head.map((_, i) => sumOf(done, ({ cells }) => cells[i] ?? 0));
  const rows = [
    ['Task', ...head],
    ['---', ...head.map(() => '---')],
    ...done.map(({ id, cells }) => [id, ...cells]),
    ['All', ...totals],
  ];
  return rows.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function figuresOf({ must, mustNot }: Task, log: string): Figures | undefined {
  const logged = existsSync(log) ? readLines<LoggedCall>(log) : [];
  const answer = logged.find(({ action }) => action === 'answer')?.argument;
  if (answer === undefined) return undefined;
  const matches = (pattern: string): boolean => new RegExp(pattern).test(answer);
  const calls = logged.filter(({ action }) => action !== 'answer');
  return {
    right: Number(must.every(matches) && !mustNot.some(matches)),
    calls: calls.length,
    tokens: sumOf(calls, ({ output }) => encoding.encode_ordinary(output).length),
  };
}
