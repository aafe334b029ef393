import 'reflect-metadata';
import type { Attachment } from '@germane/context-sources';
import type { ChatModel, FileDiff, Pack, Warned } from '@germane/core';
import type { Settings } from '@germane/core/settings';
import type { Outcome, Proposal } from '@germane/edits';
import { type IndexProgress, Progress } from '@germane/indexer';
import type { SymbolAnswer } from '@germane/symbols';
import { Workspace } from '@germane/workspace';
import type { Container, ServiceIdentifier } from 'inversify';
import type { Observable } from 'rxjs';
import type { AnswerEvent, AnswerRequest } from './answers/answer.js';
import { Answers } from './answers/answers.js';
import { Models } from './answers/models.js';
import { type CheckReport, Checks } from './checks/checks.js';
import { NewBreaks } from './checks/new-breaks.js';
import { containerWithData, wiringFor } from './container.js';
import type { Diagnosis } from './doctor/diagnosis.js';
import { Doctor } from './doctor/doctor.js';
import { type ApplyOptions, Editing, type ProposeOptions } from './edits/editing.js';
import type { FitExploration } from './explore/exploration.js';
import { Explorer } from './explore/explorer.js';
import { Places } from './host/places.js';
import { Indexing, type IndexReport } from './indexing/indexing.js';
import { NamedCode } from './input/named-code.js';
import { Canvas } from './memory/canvas.js';
import { ConversationMemory } from './memory/conversation-memory.js';
import { Knowledge } from './memory/knowledge.js';
import { PastRequests } from './memory/past-requests.js';
import type {
  AskOptions,
  Cancellable,
  CheckOptions,
  EditOptions,
  EngineOptions,
  ExploreOptions,
  IndexOptions,
  OutlineOptions,
  PackOptions,
  ReviewOptions,
  SearchOptions,
} from './options.js';
import { type FitOutline, type Outline, Outlines } from './outline/outlines.js';
import { type Gathered, Requests } from './packs/requests.js';
import { WarmUp } from './packs/warm-up.js';
import { CodeSearch, type SearchAnswer } from './search/code-search.js';
import { Consent, type Trust } from './servers/consent.js';
import { Configuration } from './settings/configuration.js';
import type { Renaming } from './symbols/renaming.js';
import type { RenameOptions, SymbolOptions } from './symbols/symbol-options.js';
import { Symbols } from './symbols/symbols.js';

/** Germane over one workspace. Plain data goes in and comes out, and every request sees the files as they are now. */
export class Engine {
  private warmingUp?: WarmUp;

  private constructor(
    private readonly container: Container,
    private readonly shared?: Engine,
  ) {}

  /** Reads the settings, and rolls back an edit that a crash interrupted. There is no init step. */
  static async open(options: EngineOptions): Promise<Engine> {
    const container = containerWithData(await wiringFor(options), options);
    await container.loadAsync(...(options.modules ?? []));
    return new Engine(container);
  }

  /** @internal The facade over services that are already wired, some of which may be those of a `shared` engine. */
  static over(container: Container, shared?: Engine): Engine {
    return new Engine(container, shared);
  }

  /** The effective settings, as they were when the engine opened. */
  get settings(): Settings {
    return this.container.get(Configuration).settings;
  }

  /** The absolute path of the workspace. */
  get root(): string {
    return this.container.get(Places).root;
  }

  /** Reports parsing and embedding, whichever request causes them. */
  get progress(): Observable<IndexProgress> {
    return this.container.get(Progress).events;
  }

  get canvas(): Omit<Canvas, 'read'> {
    return this.container.get(Canvas);
  }

  get knowledge(): Knowledge {
    return this.container.get(Knowledge);
  }

  get memory(): ConversationMemory {
    return this.container.get(ConversationMemory);
  }

  get log(): Omit<PastRequests, 'record' | 'hold' | 'lookedUp'> {
    return this.container.get(PastRequests);
  }

  /** Tells what a stretch of work broke from what was broken before it. */
  get newBreaks(): NewBreaks {
    return this.serve(NewBreaks);
  }

  edit(options: EditOptions): Promise<Pack> {
    return this.pack({ ...options, task: 'edit' });
  }

  review(options: ReviewOptions = {}): Promise<Pack> {
    return this.pack({ ...options, task: 'review' });
  }

  /** What a change broke or forgot, and the tests that reach it. It needs no model. */
  check(options: CheckOptions = {}): Promise<CheckReport> {
    return this.serve(Checks).run(options);
  }

  ask(options: AskOptions): Promise<Pack> {
    return this.pack({ ...options, task: 'ask' });
  }

  /** `edit`, `review` or `ask`, as the request's `task` says. */
  pack(request: AnswerRequest): Promise<Pack> {
    return this.gather(request, async ({ fit, record }) => record(await fit()));
  }

  /** Runs the request's sources once, and lets `use` fit what they found to any number of budgets. */
  gather<T>(request: AnswerRequest, use: (gathered: Gathered) => Promise<T>): Promise<T> {
    return this.serve(Requests).gather(request, use);
  }

  /** Builds the prompt, sends it to a model and streams the answer. It starts on subscription, and ends with `done`. */
  answer(request: AnswerRequest): Observable<AnswerEvent> {
    return this.serve(Answers).stream(request);
  }

  /** The model that would answer, if one is named or configured. It may ask the user's server for the window. */
  model({
    model,
    signal,
  }: Pick<PackOptions, 'model' | 'signal'> = {}): Promise<Pick<ChatModel, 'id' | 'window'> | undefined> {
    return this.container.get(Models).configured(model, signal);
  }

  /** Writes all the edits in a model's reply, or none. */
  apply(options: ApplyOptions): Promise<Outcome> {
    return this.container.get(Editing).apply(options);
  }

  /** What `apply` would make of each file, unmasked, for an editor to apply itself. */
  propose(options: ProposeOptions): Promise<Proposal> {
    return this.container.get(Editing).propose(options);
  }

  /** Takes back the last `apply` or rename, unless one of its files has changed since. */
  undo(): Promise<Outcome> {
    return this.container.get(Editing).undo();
  }

  /** A file's masked text, and the lines that the target names in it. */
  read(target: string): Promise<Attachment> {
    return this.container.get(NamedCode).read(target);
  }

  /** Rejects as a request with this attachment would. */
  async checkAttachment(path: string): Promise<void> {
    await this.container.get(NamedCode).read(path);
  }

  /** The change that `review` would be about, masked. */
  async diff({ change = { kind: 'uncommitted' }, signal }: Pick<ReviewOptions, 'change' | 'signal'> = {}): Promise<{
    readonly description: string;
    readonly files: readonly FileDiff[];
  }> {
    const { description, files } = await this.container.get(Workspace).appliedChange(change, signal);
    return { description, files };
  }

  search(options: SearchOptions): Promise<SearchAnswer> {
    return this.serve(CodeSearch).search(options);
  }

  /** Greps, and opens the code around and between the matches. `use` can fit that to any number of budgets. */
  explore<T>(options: ExploreOptions, use: (fit: FitExploration) => Promise<T>): Promise<T> {
    return this.serve(Explorer).gather(options, use);
  }

  symbol(options: SymbolOptions): Promise<SymbolAnswer & Warned> {
    return this.serve(Symbols).find(options);
  }

  rename(options: RenameOptions): Promise<Renaming> {
    return this.serve(Symbols).rename(options);
  }

  /** Stores whether language servers may run this workspace's code. Call it only with the user's consent. */
  trust(trusted: boolean): Trust {
    return this.container.get(Consent).set(trusted);
  }

  outline(options: OutlineOptions = {}): Promise<Outline> {
    return this.gatherOutline(options, (fit) => fit());
  }

  /** As `gather`, for an outline. */
  gatherOutline<T>(options: OutlineOptions, use: (fit: FitOutline) => Promise<T>): Promise<T> {
    return this.container.get(Outlines).gather(options, use);
  }

  /** Brings the index fully up to date, vectors included. Other requests are answered meanwhile. */
  index(options: IndexOptions = {}): Promise<IndexReport> {
    return this.container.get(Indexing).update(options);
  }

  stats(options: Cancellable = {}): Promise<IndexReport> {
    return this.container.get(Indexing).stats(options);
  }

  /** Indexes now and after every change, for as long as there is a subscriber. */
  watch(): Observable<IndexReport> {
    return this.container.get(Indexing).watch();
  }

  /**
   * Runs sample requests for some seconds, so that a resident host's first requests are as quick as its later ones.
   * Call it after indexing. It runs once, changes no answer, and the next pack, search or symbol query ends it.
   */
  warmUp({ signal }: Cancellable = {}): Promise<void> {
    this.warmingUp ??= this.container.get(WarmUp);
    return this.warmingUp.start(signal);
  }

  /** What works and what is missing or, given a path, why it is or is not indexed. */
  doctor(path?: string): Promise<Diagnosis> {
    return this.container.get(Doctor).examine(path);
  }

  /** Closes every database and ends every child process. */
  async dispose(): Promise<void> {
    await this.warmingUp?.cancel();
    await this.container.unbindAllAsync();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  /** Gets the service for a user's request, and stops any warm-up, which would slow that request down. */
  private serve<T>(service: ServiceIdentifier<T>): T {
    (this.shared ?? this).warmingUp?.stop();
    return this.container.get(service);
  }
}
