import { Folders } from '@germane/core';
import { ContainerModule } from 'inversify';
import { Indexer } from './indexer.js';
import { IndexerChoice, ONE_SHOT } from './indexer-choice.js';
import { ParseCache } from './parse-cache.js';
import { Progress } from './progress.js';
import { VectorIndexer } from './vector-indexer.js';
import { Views } from './views/views.js';

export const indexerModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Progress)
    .toSelf()
    .onDeactivation((progress) => progress.end());
  bind(IndexerChoice).toConstantValue(ONE_SHOT);
  bind(ParseCache)
    .toResolvedValue(
      (folders: Folders, { maxParseBytes }: IndexerChoice) => new ParseCache(folders, maxParseBytes),
      [Folders, IndexerChoice],
    )
    .onDeactivation((cache) => cache.close());
  bind(Indexer)
    .toSelf()
    .onDeactivation((indexer) => indexer.close());
  bind(Views)
    .toSelf()
    .onDeactivation((views) => views.close());
  bind(VectorIndexer)
    .toSelf()
    .onDeactivation((vectors) => vectors.close());
});
