export { type Collection, ContextSource, type Request, type RequestFor } from '@germane/context-sources';
export {
  type Candidate,
  type ChangeSpec,
  type ChatModel,
  Embedder,
  type Finding,
  GermaneError,
  type Neighbour,
  type Pack,
  type ReceiptItem,
  type ReplyPart,
  type VectorEntry,
  VectorStore,
} from '@germane/core';
export type { Outcome as Applied, Proposal, ProposedFile, Splice } from '@germane/edits';
export type { IndexProgress } from '@germane/indexer';
export type { ConversationSummary, KnowledgeDocument, LogEntry, LogSummary, Turn } from '@germane/memory';
export type { Leftover, Resolved, SourceContext, SymbolAnswer } from '@germane/symbols';
export { type VectorLocation, VectorStores } from '@germane/vector-store';
export { ContainerModule } from 'inversify';
export type * from './answers/answer.js';
export type { SearchAnswer, SearchResult } from './code-search.js';
export type { Check, Diagnosis } from './doctor.js';
export type { ApplyOptions, ProposeOptions } from './editing.js';
export type * from './editor/editor.js';
export { Engine } from './engine.js';
export type { Pin } from './memory/canvas.js';
export type { AddedTurn, ExchangeOptions, TurnOptions } from './memory/conversation-memory.js';
export type { AddedDocuments } from './memory/knowledge.js';
export type * from './options.js';
export type { Outline } from './outlines.js';
export type { RenamedFile, Renaming } from './renaming.js';
export type { Trust } from './servers/consent.js';
export { SettingsEditor, type SettingsReport } from './settings/settings-editor.js';
export type * from './symbol-options.js';
export type { IndexReport } from './upkeep.js';
