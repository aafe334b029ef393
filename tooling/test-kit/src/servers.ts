import { execFile, spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { canHave } from './needs.js';

const installed = fileURLToPath(new URL('../../../.cache/servers/bin', import.meta.url));

/** Our own environment, with the servers that `.ci/install-servers` fetched first on PATH. */
export const serverEnvironment: NodeJS.ProcessEnv = {
  ...process.env,
  PATH: `${installed}${delimiter}${process.env.PATH}`,
};

/** The commands that must succeed for each language server to be usable. */
const PROBES = {
  pyright: ['pyright --version'],
  gopls: ['gopls version', 'go version'],
  'rust-analyzer': ['rust-analyzer --version', 'cargo --version'],
  clangd: ['clangd --version'],
};

export function canHaveServer(id: keyof typeof PROBES): Promise<boolean> {
  const run = ([program = '', ...args]: string[]): Promise<unknown> =>
    promisify(execFile)(program, args, { env: serverEnvironment });
  return canHave(id, () => Promise.all(PROBES[id].map((command) => run(command.split(' ')))));
}

/** The command of a server that misbehaves in the named way. It writes its own and its child's ids to `idFile`. */
export function faultyServer(fault: 'crashes' | 'hangs' | 'is-deaf' | 'refuses' | 'none', idFile = ''): string[] {
  return [process.execPath, fileURLToPath(new URL('../faulty-server.js', import.meta.url)), fault, idFile];
}

/** Polls until the test passes. It is for changes that raise no event, such as another program's process ending. */
export async function eventually(test: () => boolean): Promise<void> {
  while (!test()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** A zombie process counts as not running. */
export function isRunning(id: number): boolean {
  const [program = '', ...args] =
    process.platform === 'win32' ? ['tasklist', '/FI', `PID eq ${id}`] : ['ps', '-o', 'pid=,stat=', '-p', `${id}`];
  return new RegExp(`${id} +[^Z ]`).test(spawnSync(program, args, { encoding: 'utf8' }).stdout);
}
