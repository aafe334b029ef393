import { join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import { Embedder, Folders, Logger } from '@germane/core';
import { DEFAULT_EMBEDDING_MODEL, EmbedderChoice } from '@germane/embeddings';
import { IndexerChoice, VectorChoice } from '@germane/indexer';
import { namesEndpoint } from '@germane/models';
import { SYNTAX_VERSION } from '@germane/syntax';
import { GATE_VERSION, UnsavedText } from '@germane/workspace';
import { ContainerModule } from 'inversify';
import { Answers } from './answers/answers.js';
import { Models } from './answers/models.js';
import { CacheSweeper, parseCacheLimit } from './cache/cache-sweeper.js';
import { Checks } from './checks/checks.js';
import { NewBreaks } from './checks/new-breaks.js';
import { Doctor } from './doctor/doctor.js';
import { ServerChecks } from './doctor/server-checks.js';
import { Editing } from './edits/editing.js';
import { Explorer } from './explore/explorer.js';
import { Host } from './host/host.js';
import { Places } from './host/places.js';
import { RecentFiles } from './host/recent-files.js';
import { ChunkVectors } from './indexing/chunk-vectors.js';
import { Indexing } from './indexing/indexing.js';
import { TeamVectors } from './indexing/team-vectors.js';
import { EditTargets } from './input/edit-targets.js';
import { NamedCode } from './input/named-code.js';
import { NamedFiles } from './input/named-files.js';
import { InstalledLibraries } from './libraries/installed-libraries.js';
import { Outlines } from './outline/outlines.js';
import { Packer } from './packs/packer.js';
import { Requests } from './packs/requests.js';
import { ReviewInputs } from './packs/review-inputs.js';
import { WarmUp } from './packs/warm-up.js';
import { CodeSearch } from './search/code-search.js';
import { SemanticSearch } from './search/semantic-search.js';
import { Consent } from './servers/consent.js';
import { Servers } from './servers/servers.js';
import { Configuration } from './settings/configuration.js';
import { Symbols } from './symbols/symbols.js';

/** What depends on who asks: the folder, the settings, the environment, and every service that may read them. */
export function callerModule(
  places: Places,
  configuration: Configuration,
  host: Host,
  logger: Logger,
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Places).toConstantValue(places);
    bind(Folders).toService(Places);
    bind(Configuration).toConstantValue(configuration);
    bind(Host).toConstantValue(host);
    bind(Logger).toConstantValue(logger);

    bind(ChunkVectors).toSelf();
    bind(SemanticSearch).toSelf();
    bind(NamedFiles).toSelf();
    bind(NamedCode).toSelf();
    bind(EditTargets).toSelf();
    bind(ReviewInputs).toSelf();
    bind(InstalledLibraries).toSelf();
    bind(Consent).toSelf();
    bind(Servers)
      .toSelf()
      .onDeactivation((servers) => servers.pool.dispose());
    bind(ServerChecks).toSelf();
    bind(RecentFiles).toSelf();
    bind(Symbols).toSelf();
    bind(Packer).toSelf();
    bind(Requests).toSelf();
    bind(Checks).toSelf();
    bind(NewBreaks).toSelf();
    bind(WarmUp).toSelf();
    bind(Models).toSelf();
    bind(Answers).toSelf();
    bind(Editing).toSelf();
    bind(CodeSearch).toSelf();
    bind(Explorer).toSelf();
    bind(Outlines).toSelf();
    bind(Indexing).toSelf();
    bind(Doctor).toSelf();
  });
}

/** The index, the vectors and what fills them. What this takes from the settings must be in `sharedTraitsOf`. */
export function indexModule(configuration: Configuration, host: Host): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    const { editor } = host;
    if (editor) rebind(UnsavedText).toConstantValue({ byPath: () => editor.buffers() });
    bind(EmbedderChoice).toConstantValue(configuration.embedder ?? { model: DEFAULT_EMBEDDING_MODEL, offline: true });
    const embedder = configuration.embedder?.model;
    if (embedder && namesEndpoint(embedder)) {
      rebind(Embedder)
        .toResolvedValue((models: Models) => models.embedder(embedder), [Models])
        .onDeactivation((remote) => remote.dispose());
    }
    bind(VectorChoice).toConstantValue({ search: configuration.settings['index.vectorSearch'] });
    rebind(IndexerChoice).toConstantValue({
      isResident: host.isResident,
      maxParseBytes: parseCacheLimit(configuration),
    });
    bind(CacheSweeper)
      .toSelf()
      .onDeactivation((sweeper) => sweeper.sweepIfDue());
    bind(CodeIndex)
      .toResolvedValue(indexIn, [Folders, CacheSweeper])
      .onDeactivation((index) => index.close());
    bind(TeamVectors)
      .toSelf()
      .onDeactivation((team) => team.close());
  });
}

function indexIn({ workspaceCache }: Folders, sweeper: CacheSweeper): CodeIndex {
  sweeper.recordUse();
  return new CodeIndex(join(workspaceCache, 'index.db'), `syntax ${SYNTAX_VERSION}, gate ${GATE_VERSION}`);
}
