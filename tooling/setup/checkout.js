// Installs and builds the checkout. It uses Node alone, since it runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn, ROOT, step, TOOLS } from './programs.js';

/** Skips the steps that are up to date. Compiling the native `addons` takes most of a first run, and only running needs them. */
export function setUp({ addons = true, filter } = {}) {
  installPnpm();
  installDependencies(addons);
  step('turbo', ['run', 'build', '--output-logs=errors-only', ...(filter ? [`--filter=${filter}`] : [])]);
}

function installPnpm() {
  const wanted = manifestIn(ROOT).packageManager;
  const pnpm = join(TOOLS, 'node_modules', 'pnpm');
  if (existsSync(join(pnpm, 'package.json')) && `pnpm@${manifestIn(pnpm).version}` === wanted) return;
  step('npm', ['install', '--prefix', TOOLS, '--no-audit', '--no-fund', '--loglevel=error', wanted]);
}

/** A stamp file records the lock file's hash, and the Node ABI that the addons were compiled for, if any. */
function installDependencies(addons) {
  const stampFile = join(ROOT, 'node_modules', '.germane-installed');
  const lock = createHash('sha256')
    .update(readFileSync(join(ROOT, 'pnpm-lock.yaml')))
    .digest('hex');
  const [lastAbi, lastLock] = existsSync(stampFile) ? readFileSync(stampFile, 'utf8').split(' ') : [];
  const ownAbi = `abi${process.versions.modules}`;
  const abi = addons || lastAbi === ownAbi ? ownAbi : 'none';
  if (lastLock === lock && (lastAbi === abi || !addons)) return;

  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  if (abi === 'none') flags.push('--ignore-scripts');
  else if (lastAbi && lastAbi !== abi) flags.push('--force');
  const delay = abi === 'none' ? '' : ' SQLite may have to be compiled, which takes a few minutes.';
  console.error(`Installing and building.${delay}`);
  step('pnpm', ['install', ...flags]);
  writeFileSync(stampFile, `${abi} ${lock}`);
}
