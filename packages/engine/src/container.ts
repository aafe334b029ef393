import { contextSourcesModule } from '@germane/context-sources';
import { Embedder, type Logger } from '@germane/core';
import type { Settings } from '@germane/core/settings';
import { embeddingsModule } from '@germane/embeddings';
import { indexerModule, Progress } from '@germane/indexer';
import { vectorStoreModule } from '@germane/vector-store';
import { workspaceModule } from '@germane/workspace';
import { Container } from 'inversify';
import type { Host } from './host/host.js';
import { Places } from './host/places.js';
import { memoryModule } from './memory/module.js';
import { QueryEmbedder } from './memory/query-embedder.js';
import { engineModule } from './module.js';
import { OtherRepositories } from './repositories/other-repositories.js';
import { SemanticSearch } from './search/semantic-search.js';
import { type Configuration, configure } from './settings/configuration.js';

export interface Wiring {
  readonly places: Places;
  readonly configuration: Configuration;
  /** The settings that beat every file's. */
  readonly overrides: Partial<Settings>;
  readonly otherRoots: readonly string[];
  readonly host: Host;
  readonly logger: Logger;
}

/** Wires the services of one workspace. */
export function containerFor(wiring: Wiring): Container {
  const { places, configuration, otherRoots, host, logger } = wiring;
  const container = new Container({ defaultScope: 'Singleton' });
  container.load(
    workspaceModule,
    embeddingsModule,
    vectorStoreModule,
    indexerModule,
    contextSourcesModule,
    memoryModule,
    engineModule(places, configuration, host, logger),
  );
  const open = (root: string): Promise<Container> => containerForOther(root, wiring, container);
  container
    .bind(OtherRepositories)
    .toResolvedValue(
      (search: SemanticSearch) => new OtherRepositories(places, otherRoots, search, open),
      [SemanticSearch],
    )
    .onDeactivation((others) => others.close());
  return container;
}

/** Another repository shares the workspace's embedding model and progress reports, and nothing else. */
async function containerForOther(root: string, wiring: Wiring, workspace: Container): Promise<Container> {
  const { env, isResident } = wiring.host;
  const places = new Places(root, env);
  const configuration = await configure(places, env, wiring.overrides);
  const container = containerFor({ ...wiring, places, configuration, otherRoots: [], host: { env, isResident } });
  for (const shared of [Embedder, QueryEmbedder, Progress])
    container.rebind<object>(shared).toConstantValue(workspace.get<object>(shared));
  return container;
}
