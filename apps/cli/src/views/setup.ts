import { isAbsolute, relative, sep } from 'node:path';
import type { Machine } from '../agents/clients.js';
import type { Step } from '../agents/file-plan.js';
import type { ClientOutcome, SetupRequest } from '../agents/setup.js';
import { printable } from '../terminal.js';

/** What was done, and what a dry run would do. */
const WORDS: Record<Step['action'], readonly [done: string, planned: string]> = {
  added: ['Added the KIND to', 'Would add the KIND to'],
  updated: ['Updated the KIND in', 'Would update the KIND in'],
  removed: ['Removed the KIND from', 'Would remove the KIND from'],
  unchanged: ['The KIND is already in', 'The KIND is already in'],
  left: ['Left your own germane KIND in', 'Would leave your own germane KIND in'],
};

export function setupText(outcomes: readonly ClientOutcome[], request: SetupRequest, machine: Machine): string {
  const { dryRun, remove, scope } = request;
  const stepLines = ({ kind, file, action, text }: Step): string[] => [
    `  ${WORDS[action][dryRun ? 1 : 0].replace('KIND', kind)} ${shortPath(file, machine)}`,
    // The skill is long, and always the same.
    ...(text && (dryRun || kind !== 'skill') ? text.split('\n').map((line) => `      ${line}`.trimEnd()) : []),
  ];
  const shown = outcomes.filter(({ steps }) => steps.length > 0);
  if (remove && shown.length === 0 && outcomes.every(({ error }) => !error))
    return `Nothing to remove from ${scope === 'user' ? 'your own' : "this project's"} files.`;
  const nextSteps = shown.flatMap(({ steps, nextStep }) => (!dryRun && nextStep && steps.some(writes) ? nextStep : []));
  const sections = shown.map(({ name, steps }) => [name, ...steps.flatMap(stepLines)].join('\n'));
  return printable([...sections, nextSteps.join('\n')].join('\n\n').trimEnd());
}

export function setupWarnings(outcomes: readonly ClientOutcome[], { remove, hook, launcher }: SetupRequest): string[] {
  if (remove) return [];
  const warnings = outcomes
    .filter(({ steps, error }) => hook && !error && !steps.some(({ kind }) => kind === 'hook'))
    .map(({ name }) => `${name} has no hook for the end of a turn. Its skill asks it to call check.`);
  if (launcher.at(-1) !== 'germane' && outcomes.some(({ steps }) => steps.some(writes)))
    warnings.push('germane is not on the PATH, so the files name it by a path that works on this machine alone.');
  return warnings;
}

function writes({ text }: Step): boolean {
  return text !== undefined;
}

function shortPath(file: string, { root, home }: Machine): string {
  const below = (folder: string, prefix: string): string | undefined => {
    const path = relative(folder, file);
    return path.startsWith(`..${sep}`) || isAbsolute(path) ? undefined : prefix + path;
  };
  return (root === home ? undefined : below(root, '')) ?? below(home, `~${sep}`) ?? file;
}
