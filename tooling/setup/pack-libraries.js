// Packs every library. The argument is the folder for the tarballs, by default packed/ in the checkout.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setUp } from './checkout.js';
import { ROOT, step } from './programs.js';

const [named] = process.argv.slice(2);
const folder = named ? resolve(process.env.INIT_CWD ?? '.', named) : join(ROOT, 'packed');

setUp({ addons: false, filter: '@germane/engine' });
mkdirSync(folder, { recursive: true });
step('pnpm', ['--filter-prod=@germane/engine...', 'pack', '--pack-destination', folder]);
console.log(folder);
