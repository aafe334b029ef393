import { SERVERS } from '@germane/lsp-bridge';
import { languageOf } from '@germane/syntax';
import { maskText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Host } from '../host/host.js';
import { Servers } from '../servers/servers.js';
import { Configuration } from '../settings/configuration.js';
import type { Check } from './diagnosis.js';

/** Says of each language server whether it works here, or how to get it. */
@injectable()
export class ServerChecks {
  constructor(
    private readonly workspace: Workspace,
    private readonly servers: Servers,
    private readonly configuration: Configuration,
    private readonly host: Host,
  ) {}

  /** Only the servers of this workspace's languages are started, and only as far as the handshake. */
  async checks(): Promise<Check[]> {
    if (!this.configuration.settings['context.includeLanguageServer'])
      return [{ id: 'servers', status: 'ok', detail: 'language servers are switched off' }];
    if (this.host.editor?.isTrusted?.() === false)
      return [{ id: 'servers', status: 'ok', detail: 'no language server starts until the workspace is trusted' }];
    const paths = await this.workspace.workTree().then(
      ({ files }) => [...files.keys()],
      () => [],
    );
    const spoken = new Set(paths.map((path) => languageOf(path).id));
    return Promise.all(
      SERVERS.map(async (server): Promise<Check> => {
        const { id, languages } = server;
        const isNeeded = Object.keys(languages).some((language) => spoken.has(language));
        const outcome = await this.servers.pool.probe(server, isNeeded);
        if ('value' in outcome)
          return { id, status: 'ok', detail: `${outcome.value} ${isNeeded ? 'answers' : 'is there'}` };
        const effect = isNeeded ? 'so the index alone answers' : 'and no file here needs it';
        const { text } = await maskText(`${outcome.trouble}, ${effect}`);
        return isNeeded
          ? { id, status: 'missing', detail: text, remedy: outcome.remedy, action: outcome.action }
          : { id, status: 'ok', detail: text };
      }),
    );
  }
}
