// A new user's machine: a folder outside the checkout, a repository, and none of the project's tools.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { nodeHeaders } from '../../setup/programs.js';

export const HOME = mkdtempSync(join(tmpdir(), 'germane-user-'));
process.on('exit', () => rmSync(HOME, { recursive: true, force: true }));

const env = {
  ...nodeHeaders(),
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GERMANE|NODE_TEST)_/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !/node_modules|pnpm/.test(folder))
    .join(delimiter),
  GERMANE_HOME: join(HOME, 'germane'),
  // Optimising SQLite would take most of the time of these checks.
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};

/** Returns stdout, and throws with all the output if the program fails. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 1_200_000,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed.\n${error ?? stdout + stderr}`);
  return stdout;
}

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A repository whose last commit gives `vat` a new parameter, and forgets its caller in cart.ts. */
export function shop() {
  const folder = mkdtempSync(join(HOME, 'shop-'));
  const git = (...args) => run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  const commit = (message, files) => {
    write(folder, files);
    git('add', '.');
    git('commit', '--no-gpg-sign', '-m', message);
  };
  // With this many files, parsing and writing go to worker threads.
  const filler = Array.from({ length: 60 }, (_, i) => [`steps/step${i}.go`, `package steps\n\nfunc Step${i}() {}\n`]);

  git('init');
  commit('Open the shop', {
    'tsconfig.json': '{}\n',
    'tax.ts': 'export function vat(net: number) {\n  return net * 0.2;\n}\n',
    'cart.ts': "import { vat } from './tax';\n\nexport function total(net: number) {\n  return net + vat(net);\n}\n",
    'accounts.py': 'def password_strength(password):\n    return len(set(password))\n',
    ...Object.fromEntries(filler),
  });
  commit('Let the rate vary', {
    'tax.ts': 'export function vat(net: number, rate: number) {\n  return net * rate;\n}\n',
  });
  return folder;
}
