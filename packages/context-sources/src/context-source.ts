import type { ChangedFile } from '@germane/check/internal';
import type { IndexedFile } from '@germane/code-index';
import {
  type Candidate,
  type Intent,
  type LineRange,
  type Neighbour,
  type SourceFile,
  type Task,
  type Warning,
} from '@germane/core';
import type { LanguageServers } from '@germane/symbols';
import type { Libraries } from '@germane/symbols/internal';
import type { Commit } from '@germane/workspace';
import type { Codebase } from './codebase.js';
import type { StoredData } from './stored/stored-data.js';

/** Proposes candidates for a request. It knows nothing of the budget. */
export abstract class ContextSource<T extends Task = Task> {
  /** Names its section of the prompt. Sources of different tasks may share an id. */
  abstract readonly id: string;
  abstract readonly tasks: readonly T[];
  abstract collect(request: RequestFor<T>): Promise<Collection>;

  /** Set by a source that waits for another process. Work in this process is bounded by count instead. */
  readonly deadlineMs?: number;

  /** Where this is false, the source does not run and has no section in the prompt. */
  isWanted(_request: Request): boolean {
    return true;
  }
}

/** The texts complete "None: …" and "Unavailable: …". */
export type Collection = readonly Candidate[] | { readonly none: string } | { readonly unavailable: string };

export type Request = EditRequest | ReviewRequest | AskRequest;
export type RequestFor<T extends Task> = Extract<Request, { readonly task: T }>;

/** Every text in a request has been masked. */
export interface RequestBase {
  /** Read it as a `CodeReader`. */
  readonly code: Codebase;
  readonly attachments: readonly Attachment[];
  /** Terminal output. */
  readonly log?: string;
  /** The vectors nearest to a text's. Empty, with a warning of its own, where vectors cannot answer. */
  readonly neighbours: (text: string) => Promise<readonly Neighbour[]>;
  readonly servers: LanguageServers;
  /** For Germane's own sources. It may change in any release. */
  readonly libraries?: Libraries;
  readonly kept: StoredData;
  /** The remote debugging port of a browser on this machine. */
  readonly browser?: number;
  /** Warns the user, and not the model. A repeated warning is shown once. */
  readonly warn: (warning: Warning) => void;
  readonly signal?: AbortSignal;
}

/** `text` is that of the whole file. */
export interface Attachment extends SourceFile {
  /** The lines that the user named, if not all. */
  readonly range?: LineRange;
}

export interface EditRequest extends RequestBase, Selection {
  readonly task: 'edit';
  /** The further targets of the same instruction. */
  readonly also?: readonly Selection[];
  readonly instruction: string;
  readonly intent: Intent;
  /** How many whole examples of similar code to show at most. */
  readonly examples: number;
}

export interface Selection {
  readonly file: IndexedFile;
  readonly range: LineRange;
  /** The line that the user named, where the range is the symbol around it. */
  readonly cursor?: number;
  /** The file is to be created, so it has no lines and is not among the indexed files. */
  readonly isNew?: boolean;
}

export interface ReviewRequest extends RequestBase {
  readonly task: 'review';
  readonly change: ChangeUnderReview;
}

interface ChangeUnderReview {
  readonly files: readonly ChangedFile[];
  /** The whole change, where `files` are one part of it. */
  readonly whole?: readonly ChangedFile[];
  /** The commits before it, the newest first. Undefined where there is no history. */
  readonly history: Promise<readonly Commit[] | undefined>;
}

export interface AskRequest extends RequestBase {
  readonly task: 'ask';
  readonly question: string;
}
