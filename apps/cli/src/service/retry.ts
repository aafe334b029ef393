import { isDeepStrictEqual } from 'node:util';
import { GermaneError, type Pack } from '@germane/core';
import type { Engine } from '@germane/engine';

/** Other clients may have logged a few requests since the one that is looked for. */
const MAX_ENTRIES = 20;

/**
 * Makes a call through the service and, if that gives neither an answer nor an error of the engine's, makes it alone.
 * Nothing is printed until a call ends, so nothing is printed twice.
 */
export async function withRetryAlone<T>(
  remote: () => Promise<T>,
  alone: (adapt: (engine: Engine) => Engine) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const since = new Date().toISOString();
  try {
    return await remote();
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof GermaneError) throw error;
    return alone((engine) => loggingOnce(engine, since));
  }
}

/** The service may have logged the request just before it died. This engine then gives that entry, and adds none. */
export function loggingOnce(engine: Engine, since: string): Engine {
  const gather: Engine['gather'] = async (request, use) => {
    // A log that cannot be read is reported when the request is recorded.
    const logged = await packsLoggedSince(since, engine).catch(() => []);
    return engine.gather(request, ({ fit, record }) =>
      use({
        fit,
        record(pack) {
          const { logId } = logged.find(({ prompt }) => isDeepStrictEqual(prompt.messages, pack.prompt.messages)) ?? {};
          return logId === undefined ? record(pack) : { ...pack, logId };
        },
      }),
    );
  };
  return Object.assign(Object.create(engine), { gather });
}

async function packsLoggedSince(since: string, { log }: Engine): Promise<Pack[]> {
  const recent = (await log.list({ limit: MAX_ENTRIES })).filter(({ at }) => at >= since);
  return Promise.all(recent.map(async ({ id }) => ({ ...(await log.get(id)).pack, logId: id })));
}
