import { join, resolve } from 'node:path';
import type { IndexView } from '@germane/code-index';
import { isSkipped, Logger, type Snapshot } from '@germane/core';
import { type Outcome, SERVERS, type Server, ServerPool, serverFor } from '@germane/lsp-bridge';
import type { LanguageServers } from '@germane/symbols';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../deadline.js';
import type { Editor } from '../editor/editor.js';
import type { Environment } from '../options.js';
import { Places } from '../places.js';
import { Configuration } from '../settings/configuration.js';
import { Consent } from './consent.js';
import { ServedFiles } from './served-files.js';

/** The program that the engine runs in. */
export abstract class Host {
  abstract readonly env: Environment;
  /** It lives on between requests, so a server that is started for one will serve the next. */
  abstract readonly isResident: boolean;
  abstract readonly editor?: Editor;
}

export interface Need {
  /** `always` waits for a server. `never` does without. By default, only a resident host asks, and it waits briefly. */
  readonly servers?: 'always' | 'never';
  readonly signal?: AbortSignal;
  /** Receives the trouble of a server that the request waited for. */
  readonly warnings?: Set<string>;
}

const RESIDENT_WAIT_MS = 1000;

/** Decides whether a request may use language servers, and puts the gate between them and it. */
@injectable()
export class Servers {
  readonly pool: ServerPool;

  constructor(
    private readonly places: Places,
    private readonly host: Host,
    private readonly workspace: Workspace,
    private readonly configuration: Configuration,
    consent: Consent,
    logger: Logger,
  ) {
    const { settings } = configuration;
    this.pool = new ServerPool({
      root: places.root,
      cache: join(places.workspaceCache, 'servers'),
      env: host.env,
      commands: Object.fromEntries(SERVERS.map(({ id }) => [id, settings[`servers.${id}`]])),
      isTrusted: () => consent.isGiven,
      timeoutMs: settings['servers.timeout'] * 1000,
      logger,
    });
  }

  over(snapshot: Snapshot, view: IndexView, need: Need): LanguageServers & { readonly files: ServedFiles } {
    const files = new ServedFiles(this.places.root, snapshot, view);
    const reason = this.reasonToDoWithout(snapshot, need);
    return {
      files,
      areOn: reason === undefined,
      use: async (language, work) => (reason ? { trouble: reason } : this.use(language, files, work, need)),
      unmaskedLines: files.lines,
      mask: (text, paths) => files.gate(text, paths),
      read: async (path) => {
        const file = await this.workspace.readNamed(resolve(this.places.root, path));
        return isSkipped(file) ? undefined : file;
      },
    };
  }

  private reasonToDoWithout({ kind }: Snapshot, { servers }: Need): string | undefined {
    if (servers === 'never' || !this.configuration.settings['context.includeLanguageServer'])
      return 'language servers are switched off';
    if (!servers && !this.host.isResident) return 'no language server is connected';
    return kind === 'work-tree' ? undefined : 'language servers see only the work tree';
  }

  private async use<T>(
    language: string,
    files: ServedFiles,
    work: (server: Server) => Promise<T>,
    { servers, signal, warnings }: Need,
  ): Promise<Outcome<T>> {
    const ask = (until?: AbortSignal): Promise<Outcome<T>> => this.pool.use(language, files, work, until);
    const outcome = await (servers ? ask(signal) : withDeadline(RESIDENT_WAIT_MS, signal, ask));
    if (outcome === TIMED_OUT) return { trouble: `${serverFor(language)?.id} was not ready in time` };
    if ('value' in outcome) return outcome;
    const trouble = await shownTrouble(outcome.trouble, files);
    if (servers)
      warnings?.add(`The prompt lacks what a language server knows: ${trouble}. ${outcome.remedy ?? ''}`.trim());
    return { ...outcome, trouble };
  }
}

/** It may quote the server. It is cut only once it is masked, since half a secret is not recognised. */
async function shownTrouble(trouble: string, files: ServedFiles): Promise<string> {
  const masked = await files.gate(trouble, []);
  return masked.length > 300 ? `${masked.slice(0, 300)}…` : masked;
}
