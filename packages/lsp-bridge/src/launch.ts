import { createRequire } from 'node:module';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { type Advice } from '@germane/core';
import { isProgram, liesUnder, platform } from '@germane/workspace';
import type { LaunchContext, ServerDefinition, ServerOptions } from './catalog.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Launch extends Omit<ServerOptions, 'env'> {
  readonly program: string;
  readonly env: Environment;
}

/** Why a server gives no answer, as a clause, and a sentence on what to do about it. */
export interface Trouble extends Advice {
  readonly trouble: string;
}

const CONSENT: Advice = {
  remedy: 'If you trust this workspace, run `germane trust` in it.',
  action: 'trust-workspace',
};

/** How to start a server, or why it cannot be started. The user's `command` replaces the program and its arguments. */
export function planLaunch(
  server: ServerDefinition,
  context: LaunchContext,
  env: Environment,
  command: readonly string[] = [],
): Launch | Trouble {
  const [name = server.program, ...args] = command;
  const isAllowed = (path: string): boolean => context.trusted || !liesUnder(context.root, path);
  const found = (name === undefined ? shippedTypeScript() : placesOf(name, env)).filter(isProgram);
  const program = name === undefined ? found[0] : found.find(isAllowed);
  if (found.length === 0) {
    const remedy =
      command.length > 0 ? `Correct servers.${server.id} in your settings.` : `To get it, ${server.install}.`;
    return { trouble: `${name ?? server.id} is not installed`, remedy };
  }
  if (!program) return { trouble: `${name} is the workspace's own program, and may not run`, ...CONSENT };
  if (server.runs && !context.trusted)
    return { trouble: `${server.id} would run this workspace's ${server.runs}`, ...CONSENT };
  const options = server.options(context);
  const PATH = platform.programFolders(env).filter(isAllowed).join(delimiter);
  return { ...options, program, args: args.length > 0 ? args : options.args, env: { ...env, PATH, ...options.env } };
}

/** Equal for two launches that give the same server, whatever else differs in their environments. */
export function keyOfLaunch({ reads }: ServerDefinition, { env, ...launch }: Launch): string {
  const variables = Object.keys(env).filter((name) => reads?.variables.test(name));
  const programs = reads?.programs.map((name) => placesOf(name, env).find(isProgram));
  return JSON.stringify([launch, programs, variables.sort().map((name) => [name, env[name]])]);
}

function placesOf(name: string, env: Environment): string[] {
  return isAbsolute(name) ? [name] : platform.placesOf(name, env);
}

/** The native compiler itself: the package's `tsc` script would put a second Node process in front of it. */
function shippedTypeScript(): string[] {
  try {
    const own = createRequire(import.meta.url).resolve('typescript/package.json');
    const native = createRequire(own).resolve(
      `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
    );
    return platform.placesOf('tsc', { PATH: join(dirname(native), 'lib') });
  } catch {
    return [];
  }
}
