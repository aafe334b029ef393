import { resolve } from 'node:path';
import type { Cancellable, Engine, IndexProgress } from '@germane/engine';
import type { CallName, Params, Result } from '@germane/service/internal/protocol';
import type { ServiceClient } from '@germane/service/internal/resident/service-client';
import type { Reader } from '../reader.js';
import { withRetryAlone } from './retry.js';

/** These name something else in each process, as `/dev/stdin` does. */
const OWN_FILE = /^\/(dev\/(?!shm\/)|proc\/)/;

/** Answers through the service for as long as that works, and from then on with an engine of its own. */
export function remoteReader(service: ServiceClient, directory: string, openEngine: () => Promise<Engine>): Reader {
  let opened: Promise<Engine> | undefined;
  let onProgress: ((progress: IndexProgress) => void) | undefined;
  const own = (): Promise<Engine> => {
    service.close();
    opened ??= openEngine().then((engine) => {
      if (onProgress) engine.progress.subscribe(onProgress);
      return engine;
    });
    return opened;
  };

  async function call<Name extends CallName>(
    name: Name,
    params: unknown,
    { signal }: Cancellable,
    alone: (engine: Engine) => Promise<Result<Name>>,
  ): Promise<Result<Name>> {
    if (opened || namesOwnFile(params, directory)) return alone(await own());
    return withRetryAlone(
      () => service.call(name, params as Params<Name>, { signal, onProgress }),
      async (adapt) => alone(adapt(await own())),
      signal,
    );
  }
  const plain = ({ signal: _, ...rest }: Cancellable): object => rest;

  return {
    pack: (request) => call('pack', plain(request), request, (engine) => engine.pack(request)),
    async rename(options) {
      if (options.apply) await own();
      return call('rename', plain(options), options, (engine) => engine.rename(options));
    },
    check: (options = {}) => call('check', plain(options), options, (engine) => engine.check(options)),
    search: (options) => call('search', plain(options), options, (engine) => engine.search(options)),
    symbol: (options) => call('symbol', plain(options), options, (engine) => engine.symbol(options)),
    outline: (options = {}) => call('outline', plain(options), options, (engine) => engine.outline(options)),
    newBreaks: {
      begin: (id, options = {}) =>
        call('newBreaks.begin', id, options, (engine) => engine.newBreaks.begin(id, options)),
      take: (id, options = {}) => call('newBreaks.take', id, options, (engine) => engine.newBreaks.take(id, options)),
    },
    progress: {
      subscribe(listener) {
        onProgress = listener;
      },
    },
    async dispose() {
      service.close();
      // If the engine failed to open, the call that needed it has the error.
      await (await opened?.catch(() => undefined))?.dispose();
    },
  };
}

/** Every text is taken for a path, since working alone is never wrong. */
function namesOwnFile(params: unknown, directory: string): boolean {
  const values = Object.values(params as object).flat();
  return values.some((value) => typeof value === 'string' && OWN_FILE.test(resolve(directory, value)));
}
