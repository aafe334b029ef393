// Installs and builds the checkout if it needs it, then runs the given command, which has stdout to itself.
import { setUp } from './checkout.js';
import { spawn } from './programs.js';

setUp();

const [command, ...args] = process.argv.slice(2);
if (command) process.exitCode = spawn(command, args, { stdio: 'inherit' }).status ?? 1;
