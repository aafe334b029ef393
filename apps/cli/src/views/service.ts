import { counted } from '@germane/core';
import type { ServiceStatus } from '@germane/service/internal/resident/messages';
import type { ServiceReport } from '../service/status.js';
import { printable } from '../terminal.js';
import { localTime } from './table.js';

export function serviceText(report: ServiceReport): string {
  if (!report.running) return printable(`No service runs for ${report.root}.`);
  const { root, socket, version, startedAt, calls, clients, memoryBytes, idleTimeout, refusal } = report;
  const rows = {
    process: `${report.pid}, version ${version}, ${Math.round(memoryBytes / 2 ** 20)} MB`,
    socket,
    started: localTime(startedAt),
    answered: counted(calls, 'call'),
    connected: counted(clients, 'client'),
    stops: `after ${idleTimeout % 60 ? counted(idleTimeout, 'second') : counted(idleTimeout / 60, 'minute')} with no client`,
  };
  const lines = Object.entries(rows).map(([name, value]) => `${name.padEnd(10)} ${value}`);
  const caveat = refusal ? [`Commands from here work alone, since ${refusal}.`] : [];
  return printable([`The service runs for ${root}.`, ...lines, ...caveat].join('\n'));
}

export function runningText({ pid, calls }: ServiceStatus): string {
  return `process ${pid} runs, and has answered ${counted(calls, 'call')}`;
}
