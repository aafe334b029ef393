import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { withAbsolutePaths } from '@germane/engine/internal/user-folders';
import { ServiceClient } from '@germane/service/internal/resident/service-client';
import type { ServiceFiles } from '@germane/service/internal/resident/service-files';
import { contact, isThisBuild } from './connect.js';
import { serviceFilesOf } from './locate.js';

/** A start that has taken longer than this has failed, and another may be tried. */
export const START_MS = 30_000;
const POLL_MS = 25;

/**
 * Starts the service unless one listens or another client is starting it, and resolves to whether one is on its way.
 * It neither waits nor fails, since its caller can work alone.
 */
export async function startOnDemand(root: string): Promise<boolean> {
  const files = serviceFilesOf(root);
  try {
    if (await isListening(files)) return false;
    if (!markAsStarting(files)) return true;
    // Another client's service may have come up, and removed the mark, since the first look.
    if (await isListening(files)) rmSync(files.starting, { force: true });
    else spawnService(root, files);
    return true;
  } catch (error) {
    if (!codeOf(error)) throw error;
    return false;
  }
}

/** Waits for a service that is on its way, but not for long. */
export async function untilListening(root: string, patienceMs: number): Promise<void> {
  const [files, deadline] = [serviceFilesOf(root), performance.now() + patienceMs];
  while (!(await isListening(files)) && performance.now() < deadline) await setTimeout(POLL_MS);
}

/** Starts the service in the background, and waits until one of this build answers. */
export async function startDetached(root: string): Promise<void> {
  const files = serviceFilesOf(root);
  if (await servingProcess(files)) return;
  const deadline = performance.now() + START_MS;
  const child = spawnOrExplain(root, files);
  for (let isLastLook = false; !isLastLook; await setTimeout(POLL_MS)) {
    // The child also exits when it finds that another has been quicker.
    isLastLook = child.exitCode !== null || child.signalCode !== null || performance.now() > deadline;
    const pid = await servingProcess(files);
    // Left to go on, a slow child could take over after the other has been stopped.
    if (pid && pid !== child.pid) child.kill();
    if (pid) return;
  }
  const lastWords = readFileSync(files.log, 'utf8')
    .trim()
    .split('\n')
    .at(-1)
    ?.replace(/^error: /, '');
  throw notStarted(lastWords);
}

/** The id of the service's process, if one of this build answers. */
async function servingProcess(files: ServiceFiles): Promise<number | undefined> {
  const { client, greeting } = (await contact(files.readAddress())) ?? {};
  client?.close();
  return greeting && isThisBuild(greeting) ? greeting.status.pid : undefined;
}

function spawnOrExplain(root: string, files: ServiceFiles): ChildProcess {
  try {
    return spawnService(root, files);
  } catch (error) {
    throw notStarted(`${messageOf(error)}.`);
  }
}

function notStarted(cause = ''): GermaneError {
  const message = `The service did not start. ${cause}`.trim();
  return new GermaneError('service-failed', message, 'Commands work without it. `germane serve` runs it in view.');
}

/** The child shares no stream, terminal or working folder with this process, so that nothing waits for it. */
function spawnService(root: string, files: ServiceFiles): ChildProcess {
  mkdirSync(files.folder, { recursive: true, mode: 0o700 });
  writeFileSync(files.log, '', { mode: 0o600 });
  const log = openSync(files.log, 'a');
  try {
    const child = spawn(process.execPath, [realpathSync(process.argv[1] ?? ''), '-C', root, 'serve'], {
      cwd: parse(root).root,
      env: withAbsolutePaths(process.env),
      stdio: ['ignore', 'ignore', log],
      detached: true,
      windowsHide: true,
    });
    // A child that could not be started has an exit code too.
    child.on('error', () => undefined).unref();
    return child;
  } finally {
    closeSync(log);
  }
}

async function isListening(files: ServiceFiles): Promise<boolean> {
  const address = files.readAddress();
  const client = address && (await ServiceClient.connect(address));
  client?.close();
  return client !== undefined;
}

/** False if another client has just done so. The mark only saves work: the service's lock is what keeps it single. */
function markAsStarting({ folder, starting }: ServiceFiles): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const markedAt = statSync(starting, { throwIfNoEntry: false })?.mtimeMs;
  if (markedAt !== undefined && Math.abs(Date.now() - markedAt) > START_MS) rmSync(starting, { force: true });
  try {
    writeFileSync(starting, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    return false;
  }
}
