import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { COMMANDS_PER_FIGURE, commandSamples, exploreTime, germane, heading, peerTime, time } from './programs.js';
import type { RepositoryCopy } from './repository-copy.js';
import type { Sample } from './samples.js';
import { compared, duration, median, megabytes, type Table } from './table.js';

/** The service warms up after it starts, until its first call. */
const WARM_UP_MS = 8000;
/** Long enough for the watcher to have indexed the undoing of the last edit. */
const BETWEEN_EDITS_MS = 300;

/** Whole commands that the service answers, each with its own request. */
export async function throughService(copy: RepositoryCopy): Promise<Table> {
  const explore = exploreTime(copy);
  time(copy, germane(copy, 'index'));
  time(copy, germane(copy, 'serve', '--detach'));
  try {
    await setTimeout(WARM_UP_MS);
    let commands = 0;
    const run = (...args: string[]): number => {
      commands++;
      return time(copy, germane(copy, ...args));
    };
    const samples = commandSamples(copy);
    const typical = (argsFor: (sample: Sample) => string[], some = samples): number =>
      median(some.map((sample) => run(...argsFor(sample))));
    const row = (label: string, ms: number, theirs = explore): string[] => [label, ...compared(ms, theirs, duration)];
    const rows = [
      row(
        '`search`',
        typical(({ words }) => ['search', words]),
      ),
      row(
        '`ask`',
        typical(({ words }) => ['ask', words]),
      ),
      row(
        '`edit`',
        typical(({ target, words }) => ['edit', target, words]),
      ),
      row('`check` of an edit just saved', await afterEdits(copy, 1, () => run('check'))),
      row('`review` of an edit just saved', await afterEdits(copy, 2, () => run('review'))),
    ];
    const [first, ...named] = knownFunctions(copy);
    if (first && named.length > 0) {
      const fromIndex = typical((sample) => [...callersOf(sample), '--no-lsp'], named);
      const [starting, warm] = [run(...callersOf(first)), typical(callersOf, named)];
      const callers = peerTime(
        copy,
        named.map(({ functionName, path }) => ['callers', '-p', copy.peerRoot, '-f', path, `${functionName}`]),
      );
      rows.push(
        row('`symbol callers`', warm),
        row('`symbol callers`, the first, which starts a language server', starting),
        row('`symbol callers --no-lsp`', fromIndex),
        ...(callers ? [row("The same, beside CodeGraph's `callers`", fromIndex, callers)] : []),
      );
    }
    const { calls, memoryBytes } = jsonOf(copy, 'serve', '--status');
    if (!(calls >= commands)) throw new Error(`The service answered only ${calls} of ${commands} commands.`);
    const title = `Through the service, median of ${samples.length}`;
    return [heading(copy, title), ...rows, ["The service's memory afterwards", megabytes(memoryBytes)]];
  } finally {
    time(copy, germane(copy, 'serve', '--stop'));
  }
}

function callersOf({ functionName, path, line }: Sample): string[] {
  return ['symbol', 'callers', `${functionName}`, '--in', path, '--line', `${line}`];
}

/** A sample's function is found by a pattern, so the index may know no such symbol, or several. */
function knownFunctions(copy: RepositoryCopy): Sample[] {
  const known: Sample[] = [];
  for (const sample of copy.samples.filter(({ functionName }) => functionName)) {
    const definition = germane(copy, ...callersOf(sample).with(1, 'definition'), '--no-lsp');
    if (!Number.isNaN(time(copy, definition, { excuse: /^error: /m }))) known.push(sample);
    if (known.length > COMMANDS_PER_FIGURE) break;
  }
  return known;
}

/** Each command starts as soon as its file is written. Each `round` edits other files, so that no parse is cached. */
async function afterEdits(copy: RepositoryCopy, round: number, command: () => number): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < COMMANDS_PER_FIGURE; i++) {
    const sample = copy.samples[(round * COMMANDS_PER_FIGURE + i) % copy.samples.length] as Sample;
    times.push(await copy.withEdit(sample, command));
    await setTimeout(BETWEEN_EDITS_MS);
  }
  return median(times);
}

function jsonOf(copy: RepositoryCopy, ...args: string[]): { calls: number; memoryBytes: number } {
  const [program = '', ...rest] = germane(copy, '--json', ...args);
  return JSON.parse(execFileSync(program, rest, { env: copy.env, encoding: 'utf8' }));
}
