// The engine's code is loaded only here, so that help, usage errors and the service's client do without it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine, EngineOptions } from '@germane/engine';
import type { Reader } from './reader.js';
import { colours, printToStderr } from './terminal.js';

export interface GlobalOptions {
  readonly C?: string;
  readonly with?: readonly string[];
  readonly json?: boolean;
  readonly verbose?: boolean;
}

export async function openEngine(globals: GlobalOptions, options: EngineOptions): Promise<Engine> {
  const { Engine } = await import('@germane/engine');
  return Engine.open({ ...options, with: globals.with, log: logFor(globals) });
}

export function logFor({ verbose }: GlobalOptions): EngineOptions['log'] {
  return verbose
    ? (message) => printToStderr(message, colours.dim(`[${Math.round(performance.now())} ms]`))
    : undefined;
}

/**
 * Uses the workspace's service if one can answer. `--verbose` is there to show an engine at work, so it uses none.
 * With `needsGit`, no service is started for a folder that is not a repository.
 */
export async function openReader(
  globals: GlobalOptions,
  directory: string,
  { needsGit = false } = {},
): Promise<Reader> {
  const alone = (): Promise<Engine> => openEngine(globals, { directory });
  if (globals.verbose) return alone();
  const address = (await import('./service/locate.js')).addressFor(directory);
  const caller = { directory, with: globals.with };
  const service = address && (await (await import('./service/connect.js')).connect(address, caller));
  if (service) return (await import('./service/remote-reader.js')).remoteReader(service, directory, alone);
  const engine = await alone();
  const isOfUse = !needsGit || existsSync(join(engine.root, '.git'));
  return isOfUse && engine.settings['service.mode'] === 'auto' ? thenStartingService(engine) : engine;
}

/** The service starts once the command is done, so that the two do not build the same index side by side. */
function thenStartingService(engine: Engine): Reader {
  const { root } = engine;
  const dispose = async (): Promise<void> => {
    await engine.dispose();
    await (await import('./service/start.js')).startOnDemand(root);
  };
  return Object.assign(Object.create(engine), { dispose });
}
