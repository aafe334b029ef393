import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TASK_SETS, type Task, WAYS } from './tasks.js';
import { Trial } from './trial.js';

/** Checks out each task's commit with no later history, and writes a brief and a command for each trial. */
export async function prepare(folder: string, clones: string): Promise<void> {
  mkdirSync(join(folder, 'briefs'), { recursive: true });
  let tools: string | undefined;
  for (const task of TASK_SETS.flat()) {
    const tree = join(folder, 'trees', task.id);
    if (!existsSync(tree)) checkOut(task, tree, join(clones, task.repo.replace('/', '+')));
    tools ??= await new Trial(folder, `${task.id}-tools`).toolsText();
    for (const way of WAYS) {
      const [trial, command] = [`${task.id}-${way}`, join(folder, `${task.id}-${way}`)];
      writeFileSync(command, `#!/bin/sh\nexec node '${process.argv[1]}' '${folder}' ${trial} "$@"\n`, { mode: 0o755 });
      writeFileSync(
        join(folder, 'briefs', `${trial}.md`),
        briefFor(task, command, way === 'tools' ? tools : undefined),
      );
    }
  }
}

function checkOut({ commit, change }: Task, tree: string, clone: string): void {
  const git = (...args: string[]): unknown => execFileSync('git', args, { stdio: 'pipe' });
  git('clone', '--shared', '--no-checkout', '--no-tags', '--single-branch', clone, tree);
  git('-C', tree, 'checkout', '-B', 'trial', commit);
  git('-C', tree, 'remote', 'remove', 'origin');
  const others = String(git('-C', tree, 'branch', '--format=%(refname:short)')).split('\n');
  for (const branch of others.filter((name) => name && name !== 'trial')) git('-C', tree, 'branch', '-D', branch);
  if (change) git('-C', tree, 'restore', '--source', change.commit, change.path);
}

function briefFor({ repo, task }: Task, command: string, tools?: string): string {
  const calling = `- \`${command} TOOL 'JSON'\` calls one of Germane's tools, which are listed below. Prefer them, and use the shell only for what they cannot do.`;
  return [
    `You work in a checkout of ${repo}. ${task}`,
    '',
    'Reach the checkout only through these commands, change no file, and run no build or test:',
    ...(tools ? [calling] : []),
    `- \`${command} sh 'COMMAND'\` runs a shell command at its root.`,
    `- \`${command} answer 'TEXT'\` hands in your answer, once. Write each place in full, and name only those that belong in it.`,
    '',
    'Work as you usually would: be right, without needless calls or output.',
    '',
    ...(tools ? ['## Germane', '', tools, ''] : []),
  ].join('\n');
}
