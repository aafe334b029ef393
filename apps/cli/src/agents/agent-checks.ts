import { GermaneError } from '@germane/core';
import type { Check } from '@germane/engine';
import { type Client, clientsOn, type Machine, type Scope } from './clients.js';
import { onFile, readConfigFile } from './config-file.js';
import { canStart } from './launcher.js';

const SCOPES: Record<Scope, string> = { project: 'for this project', user: 'for all your projects' };

/** Says what each installed or connected client's files hold. No agent is needed, so none counts as `broken`. */
export function agentChecks(machine: Machine): Check[] {
  const checks = clientsOn(machine).flatMap((client): Check[] => {
    try {
      const verdict = verdictOn(client, machine);
      return verdict ? [{ id: client.id, ...verdict }] : [];
    } catch (error) {
      if (!(error instanceof GermaneError)) throw error;
      return [{ id: client.id, status: 'missing', detail: error.message, remedy: 'Correct the file.' }];
    }
  });
  return checks.length > 0 ? checks : [{ id: 'agents', status: 'ok', detail: 'No coding agent was found' }];
}

function verdictOn({ id, name, isInstalled, parts }: Client, { env }: Machine): Omit<Check, 'id'> | undefined {
  const setup = (scope: Scope): string => `Run \`germane setup ${id}${scope === 'user' ? ' --user' : ''}\`.`;
  const details: string[] = [];
  for (const scope of ['project', 'user'] as const) {
    const present = parts[scope].flatMap(({ kind, file, find }) => {
      const found = onFile(file, () => find(readConfigFile(file).text ?? ''));
      return found ? [{ kind, file, ...found }] : [];
    });
    const stale = present.find(({ launcher }) => launcher && !canStart(launcher, env));
    if (stale?.launcher) {
      const detail = `The ${stale.kind} in ${stale.file} runs ${stale.launcher.join(' ')}, which cannot be found`;
      return { status: 'missing', detail, remedy: stale.isOurs ? setup(scope) : 'Correct the file.' };
    }
    const kinds = new Set(present.map(({ kind }) => kind));
    if (kinds.has('server')) details.push(`${SCOPES[scope]} (${[...kinds].join(', ')})`);
  }
  if (details.length > 0) return { status: 'ok', detail: `${name} is set up ${details.join(' and ')}` };
  return isInstalled ? { status: 'missing', detail: `${name} is not connected`, remedy: setup('project') } : undefined;
}
