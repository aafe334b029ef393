// Turns the changesets into versions and changelogs. Changesets leaves the root package out, so it takes the CLI's version.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, step } from '../setup/programs.js';

step('changeset', ['version']);
const { version } = JSON.parse(readFileSync(join(ROOT, 'apps/cli/package.json'), 'utf8'));
step('npm', ['pkg', 'set', `version=${version}`]);
console.log(version);
