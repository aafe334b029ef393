import { join } from 'node:path';
import { Folders } from '@germane/core';
import { Conversations, Pins, RequestLog, UserDatabase } from '@germane/memory';
import { DocumentStore } from '@germane/memory/internal';
import { ContainerModule } from 'inversify';
import { Canvas } from './canvas.js';
import { ConversationMemory } from './conversation-memory.js';
import { DocumentFiles } from './document-files.js';
import { Knowledge } from './knowledge.js';
import { PassageVectors } from './passage-vectors.js';
import { PastRequests } from './past-requests.js';
import { QueryEmbedder } from './query-embedder.js';
import { StoredDataReader } from './stored-data-reader.js';

export const memoryModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(UserDatabase)
    .toResolvedValue(({ workspaceData }: Folders) => new UserDatabase(join(workspaceData, 'memory.db')), [Folders])
    .onDeactivation((database) => database.close());
  for (const Store of [Pins, DocumentStore, Conversations, RequestLog])
    bind<object>(Store).toResolvedValue((database: UserDatabase) => new Store(database), [UserDatabase]);

  bind(QueryEmbedder).toSelf();
  bind(PassageVectors).toSelf();
  bind(DocumentFiles).toSelf();
  bind(StoredDataReader).toSelf();
  bind(Canvas).toSelf();
  bind(Knowledge).toSelf();
  bind(ConversationMemory).toSelf();
  bind(PastRequests).toSelf();
});
