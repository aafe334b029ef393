import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Argument } from 'commander';
import { CLIENT_IDS, type ClientId } from '../agents/names.js';
import type { SetupRequest } from '../agents/setup.js';
import type { Command } from '../command.js';
import { failureOf, reportFailure } from '../failure.js';
import type { GlobalOptions } from '../open.js';
import { showResult } from '../session.js';
import { setupText, setupWarnings } from '../views/setup.js';

interface SetupFlags extends Pick<SetupRequest, 'hook' | 'dryRun' | 'remove'> {
  readonly user?: boolean;
  readonly service?: boolean;
}

export function setupCommand(program: Command): void {
  const command = program
    .command('setup')
    .description('connect coding agents: add the MCP server and a short skill to their files')
    .addArgument(new Argument('[client]', 'by default, each that is installed').choices(CLIENT_IDS))
    .option('--user', 'for all your projects, not this one')
    .option('--hook', 'also tell the agent what it broke, when it ends a turn')
    .option('--service', 'also start the resident service on demand, in all your workspaces')
    .option('--dry-run', 'show what would change, and write nothing')
    .option('--remove', "take out all that setup added to agents' files; with --service, that setting too")
    .examples('germane setup --dry-run', 'germane setup claude --hook --service', 'germane setup --user --remove')
    .action((client: ClientId | undefined, flags: SetupFlags) => setUp(client, flags, command.optsWithGlobals()));
}

async function setUp(
  client: ClientId | undefined,
  { user, service, ...flags }: SetupFlags,
  { C = '.', json = false, verbose = false }: GlobalOptions,
): Promise<void> {
  const [{ Places }, { refuseHomeFolder }, { launcherFor }, { Remnants }, { Setup }, { setUpService }] =
    await Promise.all([
      import('@germane/engine/internal'),
      import('@germane/workspace/internal'),
      import('../agents/launcher.js'),
      import('../agents/remnants.js'),
      import('../agents/setup.js'),
      import('../service/offer.js'),
    ]);
  const { env, argv } = process;
  const { root, setupData } = new Places(resolve(C), env);
  if (!user) refuseHomeFolder(root);
  const launcher = launcherFor(env, realpathSync(argv[1] ?? ''));
  const request: SetupRequest = { ...flags, client, scope: user ? 'user' : 'project', launcher };
  const machine = { root, home: homedir(), env };
  const setup = new Setup(machine, new Remnants(setupData), request);
  // The service is of use without any agent.
  const outcomes = service && !setup.hasClients ? [] : setup.run();

  const errors = outcomes.flatMap(({ error }) => error ?? []);
  if (errors.length > 0 && outcomes.length === 1) throw errors[0];
  if (errors.length > 0) process.exitCode = 1;
  const clients = await Promise.all(
    outcomes.map(async (outcome) => ({ ...outcome, error: outcome.error && (await failureOf(outcome.error)) })),
  );
  const { mode, text, warnings } = await setUpService(root, { ...flags, service });
  const report = {
    scope: request.scope,
    dryRun: flags.dryRun === true,
    clients,
    service: { mode },
    warnings: [...setupWarnings(outcomes, request), ...warnings],
  };
  showResult(report, () => [setupText(outcomes, request, machine), text].filter(Boolean).join('\n\n'), json);
  if (!json) for (const error of errors) await reportFailure(error, { json, verbose });
}
