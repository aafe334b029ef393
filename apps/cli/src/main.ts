import { codeOf } from '@germane/core';
import { reportFailure } from './failure.js';
import { createProgram } from './program.js';

/** Runs one command and returns its exit status. */
export async function main(args: readonly string[]): Promise<number> {
  const options = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const style = { json: options.includes('--json'), verbose: options.includes('--verbose') };
  const endWith = async (error: unknown): Promise<never> =>
    process.exit(await reportFailure(error, { ...style, json: false }));
  // After EPIPE the reader has what it wanted, as with `| head`. An exit status that is already set is kept.
  process.stdout.on('error', (error) => (codeOf(error) === 'EPIPE' ? process.exit() : endWith(error)));
  // A closed stderr must not stop the work, and there is nowhere to report it.
  process.stderr.on('error', () => undefined);
  process.once('uncaughtException', endWith);
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    return reportFailure(error, style);
  }
}
