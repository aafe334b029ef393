export {
  type CodeReader,
  type Collection,
  ContextSource,
  type Request,
  type RequestFor,
} from '@germane/context-sources';
export {
  type Action,
  type Candidate,
  type ChangeSpec,
  type ChatModel,
  Embedder,
  type Finding,
  GermaneError,
  type Lookup,
  type Lookups,
  type Neighbour,
  type Pack,
  type Place,
  type ReachingTest,
  type ReceiptItem,
  type ReplyPart,
  type ToolSpec,
  type ToolUse,
  type VectorEntry,
  VectorStore,
  type Warned,
  type Warning,
} from '@germane/core';
export type { Outcome as Applied, Proposal, ProposedFile, Splice } from '@germane/edits';
export type { IndexProgress } from '@germane/indexer';
export type { ConversationSummary, KnowledgeDocument, LogEntry, LogSummary, Turn } from '@germane/memory';
export type { Leftover, Resolved, SourceContext, SymbolAnswer } from '@germane/symbols';
export { type VectorLocation, VectorStores } from '@germane/vector-store';
export { ContainerModule } from 'inversify';
export type * from './answers/answer.js';
export type * from './answers/toolbox.js';
export type { CheckReport } from './checks/checks.js';
export type { Check, Diagnosis } from './doctor/diagnosis.js';
export type * from './editor/editor.js';
export type { ApplyOptions, ProposeOptions } from './edits/editing.js';
export { Engine } from './engine.js';
export type { Excerpt, Exploration, FitExploration, Found } from './explore/exploration.js';
export type { IndexReport } from './indexing/indexing.js';
export type { Pin } from './memory/canvas.js';
export type { AddedTurn, ExchangeOptions, TurnOptions } from './memory/conversation-memory.js';
export type { AddedDocuments } from './memory/knowledge.js';
export type * from './options.js';
export type { FitOutline, Outline } from './outline/outlines.js';
export type { Gathered } from './packs/requests.js';
export type { SearchAnswer } from './search/code-search.js';
export type { SearchResult } from './search/search-result.js';
export type { Trust } from './servers/consent.js';
export { SettingsEditor, type SettingsReport } from './settings/settings-editor.js';
export type { RenamedFile, Renaming } from './symbols/renaming.js';
export type * from './symbols/symbol-options.js';
