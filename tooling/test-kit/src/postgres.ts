import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { serve } from './loopback.js';
import { canHave } from './needs.js';

const installed = fileURLToPath(new URL('../../../.cache/postgres', import.meta.url));
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export function canHavePostgres(): Promise<boolean> {
  return canHave('PostgreSQL with pgvector (.ci/install-postgres)', async () =>
    execFileSync(join(installed, 'bin/postgres'), ['--version']),
  );
}

/** A real PostgreSQL server on loopback, with an empty database in a temporary folder. */
export class ScratchPostgres {
  private constructor(
    readonly url: string,
    private readonly server: ChildProcess,
    private readonly folder: string,
  ) {}

  static async start(): Promise<ScratchPostgres> {
    const folder = mkdtempSync(join(tmpdir(), 'germane-postgres-'));
    const bin = join(NOBODY ? copyForNobody(folder, NOBODY) : installed, 'bin');
    const data = join(folder, 'data');
    const as = { ...NOBODY, cwd: folder };
    execFileSync(join(bin, 'initdb'), ['-D', data, '-U', 'team', '-A', 'trust', '--no-sync', '--no-locale'], as);
    // Chosen last, since another process may take it until the server listens.
    const port = await freePort();
    const settings = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories=', 'fsync=off'];
    const server = spawn(join(bin, 'postgres'), ['-D', data, ...settings.flatMap((one) => ['-c', one])], as);
    const said: string[] = [];
    await new Promise((resolve, reject) => {
      createInterface(server.stderr).on('line', (line) =>
        line.includes('ready to accept') ? resolve(line) : said.push(line),
      );
      server.once('close', () => reject(new Error(said.join('\n'))));
    });
    return new ScratchPostgres(`postgres://team@127.0.0.1:${port}/postgres`, server, folder);
  }

  /** The whole database, as SQL text. */
  dump(): string {
    return execFileSync(join(installed, 'bin/pg_dump'), [this.url], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  }

  async stop(): Promise<void> {
    if (this.server.exitCode === null && this.server.kill('SIGINT')) await once(this.server, 'close');
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Copies the installation to where the user `nobody` can read it, since the checkout may be open only to root. */
function copyForNobody(folder: string, { uid, gid }: { uid: number; gid: number }): string {
  chownSync(folder, uid, gid);
  const copy = join(folder, 'postgres');
  for (const part of ['bin', 'lib', 'share'])
    cpSync(join(installed, part), join(copy, part), { recursive: true, verbatimSymlinks: true });
  return copy;
}

async function freePort(): Promise<number> {
  const { server, port } = await serve(() => undefined);
  await once(server.close(), 'close');
  return port;
}
