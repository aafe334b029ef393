import { resolve } from 'node:path';
import type { Engine, EngineOptions } from '@germane/engine';
import type { Command } from 'commander';
import { colours, print, printJson, printToStderr, printWarning } from './terminal.js';

export interface GlobalOptions {
  readonly C?: string;
  readonly with?: readonly string[];
  readonly json?: boolean;
  readonly verbose?: boolean;
}

export type SessionOptions = Pick<EngineOptions, 'resident' | 'toUndo'>;

/** What a command has to work with. */
export interface Session {
  readonly engine: Engine;
  readonly directory: string;
  readonly json: boolean;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Prints a result as JSON or as `asText` formats it, and its warnings to stderr. */
  show<T extends { readonly warnings: readonly string[] }>(result: T, asText: (result: T) => string): void;
}

/** Opens the engine for one command. */
export async function inSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  options: SessionOptions = {},
): Promise<void> {
  const globals = command.optsWithGlobals<GlobalOptions>();
  const { C, json, verbose } = globals;
  const directory = resolve(C ?? '.');
  const engine = await openEngine(globals, { ...options, directory });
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

/** The engine's code is loaded only here, so that help and usage errors are instant. */
export async function openEngine({ verbose, with: others }: GlobalOptions, options: EngineOptions): Promise<Engine> {
  const log = (message: string): void => printToStderr(message, colours.dim(`[${Math.round(performance.now())} ms]`));
  const { Engine } = await import('@germane/engine');
  return Engine.open({ ...options, with: others, log: verbose ? log : undefined });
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
