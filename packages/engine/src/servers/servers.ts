import { join, resolve } from 'node:path';
import type { IndexView } from '@germane/code-index';
import { isSkipped, Logger, type Snapshot, shortened, type Warning } from '@germane/core';
import { type Outcome, SERVERS, type Server, ServerPool, serverFor } from '@germane/lsp-bridge';
import type { LanguageServers } from '@germane/symbols';
import { isLibrary, platform, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { withEditorServer } from '../editor/editor-server.js';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';
import { Configuration } from '../settings/configuration.js';
import { Consent } from './consent.js';
import { ServedFiles } from './served-files.js';

export interface ServerUse {
  /** `always` waits for a server, and `never` uses none. By default only a resident host asks one, and waits briefly. */
  readonly servers?: 'always' | 'never';
  readonly signal?: AbortSignal;
  /** Receives the trouble of a server that the request waited for. */
  readonly warn?: (warning: Warning) => void;
  /** Texts that servers are shown in place of those files' own, by path. */
  readonly instead?: ReadonlyMap<string, string>;
}

const RESIDENT_WAIT_MS = 1000;
const MAX_TROUBLE_LENGTH = 300;
/** A server may run the workspace's code, which must not see the user's keys. */
const MODEL_KEYS = ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'HF_TOKEN'];

/** Decides whether a request may use language servers, and masks what they answer. */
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
    const options: ConstructorParameters<typeof ServerPool>[0] = {
      root: places.root,
      cache: join(places.workspaceCache, 'servers'),
      env: Object.fromEntries(Object.entries(host.env).filter(([name]) => !MODEL_KEYS.includes(name))),
      commands: Object.fromEntries(SERVERS.map(({ id }) => [id, settings[`servers.${id}`]])),
      isTrusted: () => consent.isGiven,
      timeoutMs: settings['servers.timeout'] * 1000,
      logger,
    };
    this.pool = new ServerPool(options, host.sharedServers);
  }

  over(snapshot: Snapshot, view: IndexView, usage: ServerUse): LanguageServers & { readonly files: ServedFiles } {
    const files = new ServedFiles(this.places.root, snapshot, view, this.host.editor?.buffers(), usage.instead);
    const reason = this.reasonToUseNone(snapshot, usage);
    return {
      files,
      areOn: reason === undefined,
      use: async (language, work) => (reason ? { trouble: reason } : this.use(language, files, work, usage)),
      unmaskedLines: files.lines,
      mask: (text, paths) => files.gate(text, paths),
      read: async (path) => {
        const absolute = resolve(this.places.root, path);
        if (!platform.holds(this.places.root, absolute) && !isLibrary(platform.between(this.places.root, absolute)))
          return undefined;
        const file = await this.workspace.readNamed(absolute);
        return isSkipped(file) ? undefined : file;
      },
    };
  }

  private reasonToUseNone({ kind }: Snapshot, { servers }: ServerUse): string | undefined {
    if (servers === 'never' || !this.configuration.settings['context.includeLanguageServer'])
      return 'language servers are switched off';
    if (kind !== 'work-tree') return 'language servers see only the work tree';
    return servers || this.host.offersServers ? undefined : 'no language server starts without --precise';
  }

  private async use<T>(
    language: string,
    files: ServedFiles,
    work: (server: Server) => Promise<T>,
    usage: ServerUse,
  ): Promise<Outcome<T>> {
    const { servers, signal, warn } = usage;
    const ask = (until?: AbortSignal): Promise<Outcome<T>> =>
      this.ask(language, files, work, { ...usage, signal: until });
    const waitMs = servers ? this.longestWaitMs : RESIDENT_WAIT_MS;
    const outcome = await (waitMs ? withDeadline(waitMs, signal, ask) : ask(signal));
    if (outcome === TIMED_OUT) return { trouble: `${nameOfServer(language)} was not ready in time` };
    if ('value' in outcome) return outcome;
    // The text may quote the server. It is masked before it is shortened, since half a secret is not recognised.
    const trouble = shortened(await files.gate(outcome.trouble, []), MAX_TROUBLE_LENGTH);
    if (servers) warn?.({ ...outcome, message: `The prompt lacks what a language server knows: ${trouble}.` });
    return { ...outcome, trouble };
  }

  /** Only the editor's servers need this limit: the pool already times out its own. */
  private get longestWaitMs(): number | undefined {
    return this.host.editor?.languages && this.configuration.settings['servers.timeout'] * 1000;
  }

  private ask<T>(
    language: string,
    files: ServedFiles,
    work: (server: Server) => Promise<T>,
    { signal, warn }: ServerUse,
  ): Promise<Outcome<T>> {
    const { editor } = this.host;
    const own = async <U>(task: (server: Server) => Promise<U>): Promise<Outcome<U>> =>
      editor?.isTrusted?.() === false
        ? {
            trouble: 'Germane starts no server in a workspace that is not trusted',
            remedy: 'Trust the workspace in the editor.',
          }
        : this.pool.use(language, files, task, signal);
    if (!editor?.languages || !files.areAsInEditor) return own(work);
    const onUnchecked = (path: string): void => warn?.(`Nothing has checked ${path} for errors.`);
    return withEditorServer(
      { name: nameOfServer(language), features: editor.languages, own, onUnchecked, signal },
      work,
    );
  }
}

function nameOfServer(language: string): string {
  return serverFor(language)?.id ?? "the editor's language server";
}
