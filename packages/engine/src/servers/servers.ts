import { join, resolve } from 'node:path';
import type { IndexView } from '@germane/code-index';
import { isSkipped, Logger, type Snapshot, shortened, type Warning } from '@germane/core';
import { type Outcome, SERVERS, type Server, ServerPool, serverFor } from '@germane/lsp-bridge';
import type { LanguageServers } from '@germane/symbols';
import { isLibrary, platform, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { withLentServer } from '../editor/lent-server.js';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';
import { Configuration } from '../settings/configuration.js';
import { Consent } from './consent.js';
import { ServedFiles } from './served-files.js';

export interface Need {
  /** `always` waits for a server. `never` does without. By default, only a resident host asks, and it waits briefly. */
  readonly servers?: 'always' | 'never';
  readonly signal?: AbortSignal;
  /** Receives the trouble of a server that the request waited for. */
  readonly warn?: (warning: Warning) => void;
}

const RESIDENT_WAIT_MS = 1000;
const MAX_TROUBLE_LENGTH = 300;
/** A server may run the workspace's code, which has no business with the user's keys. */
const MODEL_KEYS = ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'HF_TOKEN'];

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
      env: Object.fromEntries(Object.entries(host.env).filter(([name]) => !MODEL_KEYS.includes(name))),
      commands: Object.fromEntries(SERVERS.map(({ id }) => [id, settings[`servers.${id}`]])),
      isTrusted: () => consent.isGiven,
      timeoutMs: settings['servers.timeout'] * 1000,
      logger,
    });
  }

  over(snapshot: Snapshot, view: IndexView, need: Need): LanguageServers & { readonly files: ServedFiles } {
    const files = new ServedFiles(this.places.root, snapshot, view, this.host.editor?.buffers());
    const reason = this.reasonToDoWithout(snapshot, need);
    return {
      files,
      areOn: reason === undefined,
      use: async (language, work) => (reason ? { trouble: reason } : this.use(language, files, work, need)),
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

  private reasonToDoWithout({ kind }: Snapshot, { servers }: Need): string | undefined {
    if (servers === 'never' || !this.configuration.settings['context.includeLanguageServer'])
      return 'language servers are switched off';
    if (kind !== 'work-tree') return 'language servers see only the work tree';
    return servers || this.host.isResident ? undefined : 'no language server starts without --precise';
  }

  private async use<T>(
    language: string,
    files: ServedFiles,
    work: (server: Server) => Promise<T>,
    need: Need,
  ): Promise<Outcome<T>> {
    const { servers, signal, warn } = need;
    const ask = (until?: AbortSignal): Promise<Outcome<T>> =>
      this.ask(language, files, work, { ...need, signal: until });
    const patience = servers ? this.longestWaitMs : RESIDENT_WAIT_MS;
    const outcome = await (patience ? withDeadline(patience, signal, ask) : ask(signal));
    if (outcome === TIMED_OUT) return { trouble: `${nameOfServer(language)} was not ready in time` };
    if ('value' in outcome) return outcome;
    // It may quote the server. It is cut only once it is masked, since half a secret is not recognised.
    const trouble = shortened(await files.gate(outcome.trouble, []), MAX_TROUBLE_LENGTH);
    if (servers) warn?.({ ...outcome, message: `The prompt lacks what a language server knows: ${trouble}.` });
    return { ...outcome, trouble };
  }

  /** The pool ends a server of its own that keeps silent. Nothing would end one of the editor's. */
  private get longestWaitMs(): number | undefined {
    return this.host.editor?.languages && this.configuration.settings['servers.timeout'] * 1000;
  }

  private ask<T>(
    language: string,
    files: ServedFiles,
    work: (server: Server) => Promise<T>,
    { signal, warn }: Need,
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
    return withLentServer({ name: nameOfServer(language), features: editor.languages, own, onUnchecked, signal }, work);
  }
}

function nameOfServer(language: string): string {
  return serverFor(language)?.id ?? "the editor's language server";
}
