// npm's `prepare`: puts the `germane` command in dist/, for `npm pack` and for an install from a folder or a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setUp } from './checkout.js';
import { ROOT, step } from './programs.js';

const { npm_command, npm_execpath = '', npm_config_global_prefix, _PACOTE_NO_PREPARE_ } = process.env;
const isPnpmInstall = basename(npm_execpath).startsWith('pnpm');
/** For a git URL, npm runs `npm install` in a temporary clone. Then it runs this script again, and packs the clone. */
const isInnerInstall = Boolean(_PACOTE_NO_PREPARE_);
const isTemporaryClone = /[\\/]_cacache[\\/]tmp[\\/]/.test(ROOT);

if (!isPnpmInstall && !isInnerInstall) {
  if (isTemporaryClone) removeGlobalLink();
  setUp({ addons: npm_command !== 'pack' && !isTemporaryClone, filter: '@germane/cli' });
  step('node', ['tooling/packaging/stage.js']);
}

/**
 * The inner install inherits `--global`, so it links the clone where the package belongs. npm would unpack through that
 * link and then delete the clone, leaving nothing installed. The link would also displace dependencies that are being
 * unpacked meanwhile, but npm holds those back for a package with `bundleDependencies`: hence the one in package.json.
 */
function removeGlobalLink() {
  if (!npm_config_global_prefix) return;
  const place = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'germane');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}
