import { contextSourcesModule } from '@germane/context-sources';
import { Embedder, type Logger } from '@germane/core';
import type { Settings } from '@germane/core/settings';
import { recover } from '@germane/edits';
import { embeddingsModule } from '@germane/embeddings';
import { indexerModule, Progress } from '@germane/indexer';
import { vectorStoreModule } from '@germane/vector-store';
import { workspaceModule } from '@germane/workspace';
import { refuseHomeFolder } from '@germane/workspace/internal';
import { Container } from 'inversify';
import type { Host } from './host/host.js';
import { Places } from './host/places.js';
import { DataFolder } from './memory/data-folder.js';
import { memoryModule } from './memory/module.js';
import { QueryEmbedder } from './memory/query-embedder.js';
import { callerModule, indexModule } from './module.js';
import type { EngineOptions } from './options.js';
import { OtherRepositories } from './repositories/other-repositories.js';
import { otherRoots } from './repositories/other-roots.js';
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

/** Finds the workspace and reads its settings. It writes nothing. */
export async function wiringFor({
  directory,
  with: named = [],
  env = process.env,
  settings = {},
  resident = false,
  editor,
  log,
}: EngineOptions): Promise<Wiring> {
  const places = new Places(directory, env);
  refuseHomeFolder(places.root);
  const configuration = await configure(places, env, settings);
  const others = otherRoots(places, named, configuration.settings['context.otherRepositories']);
  return {
    places,
    configuration: withWarnings(configuration, others.warnings),
    overrides: settings,
    otherRoots: others.roots,
    host: { env, isResident: resident, offersServers: resident, editor },
    logger: { debug: (message) => log?.(message) },
  };
}

/** As `containerFor`, after claiming the folder of the user's data and rolling back an edit that a crash interrupted. */
export function containerWithData(
  wiring: Wiring,
  { toUndo, parent }: { readonly toUndo?: boolean; readonly parent?: Container },
): Container {
  const dataFolder = new DataFolder(wiring.places);
  const warnings = [...dataFolder.claim(), ...(toUndo ? [] : recover(wiring.places))];
  const container = containerFor({ ...wiring, configuration: withWarnings(wiring.configuration, warnings) }, parent);
  container.onDeactivation(Places, () => dataFolder.close());
  return container;
}

/** Wires the services of one workspace. With a `parent`, the files, the index and the vectors are that container's. */
export function containerFor(wiring: Wiring, parent?: Container): Container {
  const { places, configuration, host, logger } = wiring;
  const container = new Container({ defaultScope: 'Singleton', parent });
  if (!parent) {
    container.load(workspaceModule, embeddingsModule, vectorStoreModule, indexerModule, contextSourcesModule);
    container.load(indexModule(configuration, host));
    container
      .bind(OtherContainers)
      .toDynamicValue(() => new OtherContainers(container))
      .onDeactivation((others) => others.close());
  }
  container.load(memoryModule, callerModule(places, configuration, host, logger));
  container
    .bind(OtherRepositories)
    .toResolvedValue(
      (search: SemanticSearch, others: OtherContainers) =>
        new OtherRepositories(places, wiring.otherRoots, search, (root) => others.open(root, wiring)),
      [SemanticSearch, OtherContainers],
    );
  return container;
}

function withWarnings(configuration: Configuration, more: readonly string[]): Configuration {
  return { ...configuration, warnings: [...configuration.warnings, ...more] };
}

/** The containers of other repositories. Each shares the workspace's embedding model and progress reports, and nothing else. */
class OtherContainers {
  /** By root and settings. */
  private readonly opened = new Map<string, Container>();

  constructor(private readonly workspace: Container) {}

  async open(root: string, wiring: Wiring): Promise<Container> {
    const { env, isResident } = wiring.host;
    const places = new Places(root, env);
    const configuration = await configure(places, env, wiring.overrides);
    const key = JSON.stringify([root, configuration]);
    const container =
      this.opened.get(key) ??
      this.wire({ ...wiring, places, configuration, otherRoots: [], host: { env, isResident } });
    this.opened.set(key, container);
    return container;
  }

  async close(): Promise<void> {
    for (const container of this.opened.values()) await container.unbindAllAsync();
  }

  private wire(wiring: Wiring): Container {
    const container = containerFor(wiring);
    for (const shared of [Embedder, QueryEmbedder, Progress])
      container.rebind<object>(shared).toConstantValue(this.workspace.get<object>(shared));
    return container;
  }
}
