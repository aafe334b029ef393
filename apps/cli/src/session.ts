import { resolve } from 'node:path';
import type { Engine, EngineOptions } from '@germane/engine';
import type { Command } from 'commander';
import { type GlobalOptions, openEngine, openReader } from './open.js';
import type { Reader } from './reader.js';
import { print, printJson, printWarning } from './terminal.js';

export type SessionOptions = Pick<EngineOptions, 'resident' | 'toUndo'>;

/** What a command has to work with. */
export interface Session<Calls extends Reader = Engine> {
  readonly engine: Calls;
  readonly directory: string;
  readonly json: boolean;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Prints a result as JSON or as `asText` formats it, and its warnings to stderr. */
  show<T extends { readonly warnings: readonly string[] }>(result: T, asText: (result: T) => string): void;
}

export type ReadingSession = Session<Reader>;

/** Opens an engine for one command. */
export function inSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  options: SessionOptions = {},
): Promise<void> {
  return inSessionWith((globals, directory) => openEngine(globals, { ...options, directory }), command, work);
}

/** For a command that the service may answer. It prints the same either way, since only the engine's calls move. */
export function inReadingSession(command: Command, work: (session: ReadingSession) => Promise<void>): Promise<void> {
  return inSessionWith(openReader, command, work);
}

async function inSessionWith<Calls extends Reader>(
  open: (globals: GlobalOptions, directory: string) => Promise<Calls>,
  command: Command,
  work: (session: Session<Calls>) => Promise<void>,
): Promise<void> {
  const globals = command.optsWithGlobals<GlobalOptions>();
  const { C, json, verbose } = globals;
  const directory = resolve(C ?? '.');
  const engine = await open(globals, directory);
  const bar =
    process.stderr.isTTY && process.env.TERM !== 'dumb' && !verbose
      ? (await import('./views/progress-bar.js')).showProgress(engine.progress)
      : undefined;
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);

  const show: Session['show'] = (result, asText) => {
    bar?.clear();
    showResult(result, asText, json);
  };
  try {
    await work({ engine, directory, json: json === true, signal: interruption.signal, show });
  } finally {
    process.off('SIGINT', interrupt);
    bar?.clear();
    await engine.dispose();
  }
}

export function showResult<T extends { readonly warnings: readonly string[] }>(
  result: T,
  asText: (result: T) => string,
  json = false,
): void {
  if (json) printJson(result);
  else print(asText(result));
  for (const warning of result.warnings) printWarning(warning);
}
