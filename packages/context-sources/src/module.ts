import { ContainerModule } from 'inversify';
import { AskDefinitions } from './ask/definitions.js';
import { Flow } from './ask/flow.js';
import { AskHistory } from './ask/history.js';
import { Overview } from './ask/overview/overview.js';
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
import { Types } from './precise/types.js';
import { ReviewDefinitions } from './review/definitions.js';
import { DiffSource } from './review/diff.js';
import { ReviewHistory } from './review/history.js';
import { ReviewReferences } from './review/references.js';
import { ReviewSimilar } from './review/similar.js';
import { ReviewTests } from './review/tests.js';
import { Canvas } from './stored/canvas.js';
import { Knowledge } from './stored/knowledge.js';
import { OlderMemories } from './stored/memories.js';
import { RecentTurns } from './stored/recent.js';

/** Sources start in this order, so those that wait for another process come before those that use the CPU. */
const SOURCES = [
  SelectionSource,
  Metadata,
  EditHistory,
  Types,
  EditSimilar,
  EditDefinitions,
  EditReferences,
  EditTests,
  DependenciesSource,

  DiffSource,
  ReviewReferences,
  ReviewDefinitions,
  ReviewSimilar,
  ReviewTests,
  ReviewHistory,

  AskHistory,
  Overview,
  Flow,
  AskSimilar,
  AskDefinitions,

  Diagnostics,
  Instructions,
  Attachments,
  Log,
  Browser,

  Canvas,
  Knowledge,
  RecentTurns,
  OlderMemories,
];

export const contextSourcesModule: ContainerModule = new ContainerModule(({ bind }) => {
  for (const source of SOURCES) bind<ContextSource>(ContextSource).to(source);
});

/** These read only through the workspace gate. Any other source may bring text from anywhere. */
export function isBuiltIn(source: ContextSource): boolean {
  return SOURCES.some((own) => source.constructor === own);
}
