// Turns the changesets into versions and changelogs. Changesets leaves the root package out, so it takes the CLI's version.
import { join } from 'node:path';
import { manifestIn, ROOT, step } from '../setup/programs.js';

step('changeset', ['version']);
const { version } = manifestIn(join(ROOT, 'apps/cli'));
step('npm', ['pkg', 'set', `version=${version}`]);
console.log(version);
