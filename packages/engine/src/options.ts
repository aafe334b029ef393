import type { ChangeSpec, ChatModel, Intent, PolicyName, PromptFormat, ReviewMode, Span } from '@germane/core';
import type { Settings } from '@germane/core/settings';
import type { ContainerModule } from 'inversify';
import type { Editor } from './editor/editor.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface EngineOptions {
  /** Paths in requests are relative to this. The root is the nearest folder at or above it that has a `.git`. */
  readonly directory: string;
  /** Other repositories to read, beside those in the setting `context.otherRepositories`. */
  readonly with?: readonly string[];
  /** Defaults to the process's own. */
  readonly env?: Environment;
  /** These beat the environment and both settings files. */
  readonly settings?: Partial<Settings>;
  /** Loaded after the engine's own: each may add a `ContextSource`, or rebind a port. */
  readonly modules?: readonly ContainerModule[];
  /** The engine will serve many requests, so language servers are kept warm and every pack may use them. */
  readonly resident?: boolean;
  /** Leaves an edit that a crash interrupted for `undo` to take back. By default, opening the engine rolls it back. */
  readonly toUndo?: boolean;
  /** The editor that hosts the engine. */
  readonly editor?: Editor;
  /** Receives notes on what the engine is doing. */
  readonly log?: (message: string) => void;
}

export interface Cancellable {
  readonly signal?: AbortSignal;
}

export interface PackOptions extends Cancellable {
  /** In tokens. By default, room for the subject and some thousands more. */
  readonly budget?: number;
  /** Lowers the budget, given or not, to at most this, so that there is room for what follows the prompt. */
  readonly ceiling?: number;
  /** Whose window and tokenizer the budget follows: an id as in the setting `model.id`, `none`, or a model of your own. */
  readonly model?: string | ChatModel;
  readonly policy?: PolicyName;
  readonly format?: PromptFormat;
  /** For a reader with a system prompt of its own: there is one message, and sections that show nothing share a line. */
  readonly forAgent?: boolean;
  /** Ids of sources to switch off. */
  readonly without?: readonly string[];
  /** Files to show whole, or parts of them, written as an edit's target is. They may lie outside the workspace. */
  readonly attach?: readonly string[];
  /** Start the language servers if need be, and wait for them. The intent `fix` implies it. */
  readonly precise?: boolean;
  /** Terminal output: a stack trace, or what a compiler or a test run printed. */
  readonly log?: string | Uint8Array;
  /** The remote debugging port of a Chromium on this machine, whose page and errors to add. */
  readonly browser?: number;
  /** `false` keeps the request out of the log. */
  readonly record?: boolean;
}

export interface EditOptions extends PackOptions {
  /** `FILE`, `FILE:LINE`, `FILE:FIRST-LAST` or `FILE#Class.method`. A `FILE` that does not exist is to be created. */
  readonly target: string;
  /** More targets for the same instruction. */
  readonly also?: readonly string[];
  readonly instruction: string;
  readonly intent?: Intent;
}

export interface ReviewOptions extends PackOptions {
  /** Defaults to all uncommitted work. */
  readonly change?: ChangeSpec;
  readonly mode?: ReviewMode;
  /** Only the changed files that one of these files, folders or globs matches. If any is left out, an answer is not `complete`. */
  readonly paths?: readonly string[];
  /** What its author says the change is for, such as a pull request's text. */
  readonly description?: string;
  /** What to look at most, in words. */
  readonly focus?: string;
}

export interface CheckOptions extends Cancellable {
  /** Defaults to all uncommitted work. */
  readonly change?: ChangeSpec;
  /** Adds the errors that a language server newly reports. */
  readonly precise?: boolean;
  /** The most places, and the most tests. Defaults to 10. */
  readonly limit?: number;
}

export interface AskOptions extends PackOptions {
  readonly question: string;
  /** Brings its last turns. Building a pack stores none. */
  readonly conversation?: string;
}

export interface SearchOptions extends Cancellable {
  readonly query: string;
  readonly limit?: number;
  /** A file, a folder or a glob. */
  readonly path?: string;
  readonly language?: string;
  /** Finds every line that holds the query as it is written, or any one of its lines, instead of ranking code. */
  readonly exact?: boolean;
}

export interface ExploreOptions extends Cancellable {
  /** Texts or regular expressions. A name is found in any spelling, and a text without capitals in any case. */
  readonly find: readonly string[];
  /** What the code is wanted for. With it, the code that is linked to the matches comes too. */
  readonly task?: string;
  /** The file, folder or glob that `find` keeps to. */
  readonly path?: string;
  /** Lines that the caller has. They are left out, and their links are followed. */
  readonly seen?: readonly Span[];
}

export interface OutlineOptions extends Cancellable {
  readonly path?: string;
  readonly budget?: number;
}

export interface IndexOptions extends Cancellable {
  readonly rebuild?: boolean;
  readonly optimize?: boolean;
  /** Embed only this share of the chunks, for the team's store. `index` counts from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
}
