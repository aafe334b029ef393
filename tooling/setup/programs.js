import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TOOLS = join(ROOT, '.cache', 'tools');

/** npm passes its flags to scripts as variables. These belong to the user's command, and would break the installs that we run. */
const OUTER_FLAGS =
  /^npm_config_(global|location|prefix|force|dry_run|json|omit|include|only|production|save|install_links|.*allow_scripts|user_agent)$/i;

const env = {
  ...nodeHeaders(),
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name))),
  PATH: [...[TOOLS, ROOT].map((folder) => join(folder, 'node_modules', '.bin')), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * Runs a program in the checkout, with the project's tools on PATH. On Windows the tools are .cmd files, which need a
 * shell. Node is never run through a shell, since its arguments come from the user.
 */
export function spawn(program, args, options) {
  const isNode = program === 'node';
  const shell = !isNode && process.platform === 'win32';
  const result = spawnSync(isNode ? process.execPath : program, args, { cwd: ROOT, env, shell, ...options });
  if (result.error) console.error(`Could not run ${program}: ${result.error.message}`);
  return result;
}

/** Runs a program quietly. If it fails, this prints its output and exits. */
export function step(program, args) {
  const result = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: Infinity });
  if (result.status === 0) return;
  console.error(`${result.stdout ?? ''}${result.stderr ?? ''}Set-up failed at: ${program} ${args.join(' ')}`);
  process.exit(1);
}

export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Points node-gyp at the running Node's headers, if it has them, so that they need no download. */
export function nodeHeaders() {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, 'include', 'node', 'node.h')) ? { npm_config_nodedir: prefix } : {};
}
