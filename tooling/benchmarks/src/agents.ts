// Compares an agent that has Germane's tools with one that has only a shell. Every call goes through here, and is logged.
// Usage: node tooling/benchmarks/dist/agents.js FOLDER prepare CLONES | report | TRIAL (sh COMMAND | TOOL JSON | answer TEXT)
import { resolve } from 'node:path';
import { prepare } from './agents/prepare.js';
import { report } from './agents/report.js';
import { Trial } from './agents/trial.js';

const [folder, first, action, argument = ''] = process.argv.slice(2);
if (!folder || !first) throw new Error('Give a folder, and then prepare, report or the name of a trial.');

if (first === 'prepare') await prepare(resolve(folder), resolve(action ?? '.'));
else if (first === 'report') console.log(report(resolve(folder)));
else console.log(await new Trial(resolve(folder), first).act(action ?? '', argument));
