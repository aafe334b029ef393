// The engine's code is loaded only here, so that help, usage errors and the service's client do without it.
import type { Engine, EngineOptions } from '@germane/engine';
import type { Reader } from './reader.js';
import { colours, printToStderr } from './terminal.js';

export interface GlobalOptions {
  readonly C?: string;
  readonly with?: readonly string[];
  readonly json?: boolean;
  readonly verbose?: boolean;
}

export async function openEngine({ verbose, with: others }: GlobalOptions, options: EngineOptions): Promise<Engine> {
  const log = (message: string): void => printToStderr(message, colours.dim(`[${Math.round(performance.now())} ms]`));
  const { Engine } = await import('@germane/engine');
  return Engine.open({ ...options, with: others, log: verbose ? log : undefined });
}

/** Uses the workspace's service if one can answer. `--verbose` is there to show an engine at work, so it uses none. */
export async function openReader(globals: GlobalOptions, directory: string): Promise<Reader> {
  const alone = (): Promise<Engine> => openEngine(globals, { directory });
  if (globals.verbose) return alone();
  const address = (await import('./service/locate.js')).addressFor(directory);
  const client = address && (await import('./service/connect.js'));
  const service = address && (await client?.connect(address, { directory, with: globals.with }));
  if (service) return (await import('./service/remote-reader.js')).remoteReader(service, directory, alone);
  const engine = await alone();
  return engine.settings['service.mode'] === 'auto' ? thenStartingService(engine) : engine;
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
