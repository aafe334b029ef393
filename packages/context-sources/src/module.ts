import { ContainerModule } from 'inversify';
import { AskDefinitions } from './ask/definitions.js';
import { AskSimilar } from './ask/similar.js';
import { Browser } from './browser/browser.js';
import { Attachments } from './common/attachments.js';
import { Diagnostics } from './common/diagnostics.js';
import { Instructions } from './common/instructions.js';
import { Log } from './common/log.js';
import { ContextSource } from './context-source.js';
import { EditDefinitions } from './edit/definitions.js';
import { DependenciesSource } from './edit/dependencies.js';
import { EditHistory } from './edit/history.js';
import { Metadata } from './edit/metadata.js';
import { EditReferences } from './edit/references.js';
import { SelectionSource } from './edit/selection.js';
import { EditSimilar } from './edit/similar.js';
import { EditTests } from './edit/tests.js';
import { Canvas } from './kept/canvas.js';
import { Knowledge } from './kept/knowledge.js';
import { OlderMemories } from './kept/memories.js';
import { RecentTurns } from './kept/recent.js';
import { Types } from './precise/types.js';
import { ReviewDefinitions } from './review/definitions.js';
import { DiffSource } from './review/diff.js';
import { ReviewHistory } from './review/history.js';
import { ReviewReferences } from './review/references.js';
import { ReviewSimilar } from './review/similar.js';
import { ReviewTests } from './review/tests.js';

/** Sources start in this order, so those that wait for another process stand before those that compute. */
export const contextSourcesModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(ContextSource).to(SelectionSource);
  bind(ContextSource).to(Metadata);
  bind(ContextSource).to(EditHistory);
  bind(ContextSource).to(Types);
  bind(ContextSource).to(EditSimilar);
  bind(ContextSource).to(EditDefinitions);
  bind(ContextSource).to(EditReferences);
  bind(ContextSource).to(EditTests);
  bind(ContextSource).to(DependenciesSource);

  bind(ContextSource).to(DiffSource);
  bind(ContextSource).to(ReviewReferences);
  bind(ContextSource).to(ReviewDefinitions);
  bind(ContextSource).to(ReviewSimilar);
  bind(ContextSource).to(ReviewTests);
  bind(ContextSource).to(ReviewHistory);

  bind(ContextSource).to(AskSimilar);
  bind(ContextSource).to(AskDefinitions);

  bind(ContextSource).to(Diagnostics);
  bind(ContextSource).to(Instructions);
  bind(ContextSource).to(Attachments);
  bind(ContextSource).to(Log);
  bind(ContextSource).to(Browser);

  bind(ContextSource).to(Canvas);
  bind(ContextSource).to(Knowledge);
  bind(ContextSource).to(RecentTurns);
  bind(ContextSource).to(OlderMemories);
});
