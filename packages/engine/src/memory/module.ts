import { join } from 'node:path';
import { Folders } from '@germane/core';
import { Conversations, Library, Pins, RequestLog, UserDatabase } from '@germane/memory';
import { ContainerModule } from 'inversify';
import { Canvas } from './canvas.js';
import { ConversationMemory } from './conversation-memory.js';
import { DocumentFiles } from './document-files.js';
import { Keeper } from './keeper.js';
import { Knowledge } from './knowledge.js';
import { PassageVectors } from './passage-vectors.js';
import { PastRequests } from './past-requests.js';
import { QueryEmbedder } from './query-embedder.js';

export const memoryModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(UserDatabase)
    .toResolvedValue(({ workspaceData }: Folders) => new UserDatabase(join(workspaceData, 'memory.db')), [Folders])
    .onDeactivation((database) => database.close());
  for (const Store of [Pins, Library, Conversations, RequestLog])
    bind<object>(Store).toResolvedValue((database: UserDatabase) => new Store(database), [UserDatabase]);

  bind(QueryEmbedder).toSelf();
  bind(PassageVectors).toSelf();
  bind(DocumentFiles).toSelf();
  bind(Keeper).toSelf();
  bind(Canvas).toSelf();
  bind(Knowledge).toSelf();
  bind(ConversationMemory).toSelf();
  bind(PastRequests).toSelf();
});
