import { counted } from '@germane/core';
import type { IndexOptions, IndexReport } from '@germane/engine';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from '../command.js';
import { type Session } from '../session.js';
import { printable } from '../terminal.js';

interface IndexFlags {
  readonly watch?: boolean;
  readonly rebuild?: boolean;
  readonly optimize?: boolean;
  readonly stats?: boolean;
  readonly shard?: IndexOptions['shard'];
}

export function indexCommand(program: Command): void {
  program
    .command('index')
    .description('bring the index fully up to date, vectors included')
    .option('--watch', 'keep it up to date until interrupted')
    .option('--rebuild', 'discard the index and parse everything again')
    .option('--optimize', 'compact the index afterwards')
    .addOption(
      new Option('--shard <i/n>', "embed one of n shares of the chunks into the team's store")
        .argParser(shardOf)
        .conflicts(['watch', 'stats']),
    )
    .addOption(
      new Option('--stats', 'describe the index, and embed nothing').conflicts(['watch', 'rebuild', 'optimize']),
    )
    .examples('germane index', 'germane index --stats --json', 'GERMANE_EMBEDDER=none germane index --watch')
    .run(async (session, { watch, rebuild, optimize, stats, shard }: IndexFlags) => {
      const { engine, signal, show } = session;
      if (stats) return show(await engine.stats({ signal }), statsText);
      if (!watch || rebuild || optimize) {
        const report = await engine.index({ rebuild, optimize, shard, signal });
        show(report, summary);
        // A warning has named the cause. A shard embeds only its share, and rejects if that fails.
        if (!shard && report.vectors && report.vectors.embedded < report.vectors.wanted) process.exitCode = 1;
      }
      if (watch) await watchUntilInterrupted(session);
    });
}

function shardOf(text: string): IndexOptions['shard'] {
  const [, index, total] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (index) return { index: Number(index), count: Number(total) };
  throw new InvalidArgumentError('It must be two numbers, as in 1/4.');
}

/** Reports the first update and then those that changed something, and gives each warning once. */
function watchUntilInterrupted({ engine, signal, show }: Session): Promise<void> {
  const warned = new Set<string>();
  let isFirst = true;
  return new Promise((resolve, reject) => {
    const next = (report: IndexReport): void => {
      const warnings = report.warnings.filter((warning) => !warned.has(warning) && warned.add(warning));
      if (isFirst || report.updated + report.removed + warnings.length > 0) show({ ...report, warnings }, summary);
      isFirst = false;
    };
    const subscription = engine.watch().subscribe({ next, error: reject });
    subscription.add(() => resolve());
    signal.addEventListener('abort', () => subscription.unsubscribe());
  });
}

function summary({ files, chunks, symbols, updated, removed, vectors }: IndexReport): string {
  const parts = [
    counted(files, 'file'),
    counted(chunks, 'chunk'),
    counted(symbols, 'symbol'),
    ...(vectors
      ? [counted(vectors.embedded, 'vector') + (vectors.store === 'team' ? " in the team's store" : '')]
      : []),
  ];
  return `${parts.join(', ')}; ${updated} updated, ${removed} removed.`;
}

function statsText({ root, files, skippedFiles, lines, chunks, symbols, vectors, languages }: IndexReport): string {
  const rows = {
    root,
    files: `${files} indexed, ${skippedFiles} skipped`,
    lines,
    chunks,
    symbols,
    vectors: vectors ? `${vectors.embedded} of ${vectors.wanted}, by ${vectors.model}` : 'switched off',
    languages: Object.entries(languages)
      .map(([id, amount]) => `${id} ${amount}`)
      .join(', '),
  };
  return printable(
    Object.entries(rows)
      .map(([name, value]) => `${name.padEnd(10)} ${value}`)
      .join('\n'),
  );
}
