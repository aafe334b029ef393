// Times Germane beside CodeGraph on copies of real repositories. docs/benchmarks.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { changes } from './speed/changes.js';
import { cold, oneShot } from './speed/commands.js';
import { installPeer } from './speed/peer.js';
import { RepositoryCopy } from './speed/repository-copy.js';
import { resident } from './speed/resident.js';
import { throughService } from './speed/service.js';
import { markdownOf, type Table } from './speed/table.js';

const PARTS: Record<string, (copy: RepositoryCopy) => Promise<Table>> = {
  cold,
  'one-shot': oneShot,
  service: throughService,
  resident,
  changes,
};
const USAGE = `Usage: speed.js REPOSITORY... [--only ${Object.keys(PARTS).join('|')}]... [--runs N] [--requests N]
                [--peer PROGRAM|none] [--other-build GERMANE_JS] [--vectors]`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true, default: Object.keys(PARTS) },
    runs: { type: 'string', default: '3' },
    requests: { type: 'string', default: '40' },
    peer: { type: 'string' },
    'other-build': { type: 'string' },
    vectors: { type: 'boolean', default: false },
  },
});
const [runs, requests] = [Number(flags.runs), Number(flags.requests)];
const isValid =
  flags.only.every((part) => part in PARTS) && [runs, requests].every((n) => Number.isInteger(n) && n > 0);
if (positionals.length === 0 || !isValid) {
  console.error(USAGE);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'germane-speed-'));
try {
  const parts = Object.entries(PARTS).filter(([name]) => flags.only.includes(name));
  const wantsPeer = flags.peer !== 'none' && parts.some(([, part]) => [cold, oneShot, throughService].includes(part));
  const peer = wantsPeer ? resolve(flags.peer ?? installPeer(scratch)) : undefined;
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const [i, repository] of positionals.entries()) {
    const other = flags['other-build'] && resolve(flags['other-build']);
    const plan = { runs, requests, peer, other, vectors: flags.vectors };
    const copy = await RepositoryCopy.prepare(resolve(repository), join(scratch, `${i}`), plan);
    console.log(`\n## ${copy.title}`);
    for (const [, part] of parts) console.log(`\n${markdownOf(await part(copy))}`);
    rmSync(copy.folder, { recursive: true });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
