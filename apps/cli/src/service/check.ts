import { GermaneError } from '@germane/core';
import type { Check, Engine } from '@germane/engine';
import { runningText } from '../views/service.js';
import { statusOf } from './status.js';

const NOT_RUNNING = {
  manual: 'not running, so each command works alone; `germane serve --detach` starts it',
  auto: 'not running; the next command starts it',
  off: 'switched off, so each command works alone',
};

/** For `doctor`. Commands work without the service, so it never counts as `broken`. */
export async function serviceCheck({ root, settings }: Engine): Promise<Check> {
  const id = 'service';
  try {
    const report = await statusOf(root);
    if (!report.running) return { id, status: 'ok', detail: NOT_RUNNING[settings['service.mode']] };
    if (!report.refusal) return { id, status: 'ok', detail: runningText(report) };
    const detail = `${runningText(report)}, but commands from here work alone, since ${report.refusal}`;
    if (settings['service.mode'] === 'off') return { id, status: 'ok', detail };
    return { id, status: 'missing', detail, remedy: 'Run `germane serve --stop`, and start it from here.' };
  } catch (error) {
    if (!(error instanceof GermaneError)) throw error;
    return { id, status: 'missing', detail: error.message, remedy: error.remedy };
  }
}
