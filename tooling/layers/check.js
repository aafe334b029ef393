// Checks that imports follow the layers, form no cycle and agree with the manifests.
// The argument is a checkout, by default this one.
import { fileURLToPath } from 'node:url';
import { readPackages } from './packages.js';
import { faultsOf } from './rules.js';

const root = process.argv[2] ?? fileURLToPath(new URL('../..', import.meta.url));
const packages = readPackages(root);
const faults = packages.flatMap((one) => faultsOf(one, packages));

for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${packages.length} packages. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 || packages.length === 0 ? 1 : 0;
