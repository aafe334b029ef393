import { setTimeout } from 'node:timers/promises';
import { GermaneError } from '@germane/core';
import { Service } from '@germane/service/internal/resident/service';
import { type GlobalOptions, logFor } from '../open.js';
import { printToStderr, printWarning } from '../terminal.js';
import { buildOnDisk, contact, isThisBuild } from './connect.js';
import { serviceFilesOf } from './locate.js';
import { START_MS } from './start.js';
import { notAnswering } from './status.js';

/** After this, whatever has not closed is left to the end of the process, which also ends the language servers. */
const CLOSE_MS = 10_000;

/** Serves a workspace until it is stopped, and then ends the process. */
export async function runService(root: string, globals: GlobalOptions, onReady: () => Promise<void>): Promise<never> {
  // A service that a git hook starts outlives the hook's index.
  delete process.env.GIT_INDEX_FILE;
  const files = serviceFilesOf(root);
  const service = new Service({
    root,
    files,
    env: process.env,
    build: buildOnDisk,
    warn: printWarning,
    log: logFor(globals),
  });
  await takeOver(service, root);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => service.stop(`it got ${signal}`));
  await onReady();
  const reason = await service.stopped;
  await Promise.race([service.close(), setTimeout(CLOSE_MS)]);
  printToStderr(`The service has stopped, since ${reason}.`);
  return process.exit(0);
}

/** Waits for a service that is starting or stopping, and replaces one of another build. */
async function takeOver(service: Service, root: string): Promise<void> {
  const [files, deadline] = [serviceFilesOf(root), performance.now() + START_MS / 2];
  while (!(await service.start())) {
    const { client, greeting } = (await contact(files.readAddress())) ?? {};
    if (client && greeting && !isThisBuild(greeting)) await client.stop();
    else if (client && greeting) {
      client.close();
      const message = `A service already runs for ${root}, as process ${greeting.status.pid}.`;
      throw new GermaneError('service-failed', message, '`germane serve --stop` stops it.');
    } else if (performance.now() > deadline) throw notAnswering(files.readAddress());
  }
}
