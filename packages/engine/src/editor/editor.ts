import type { Diagnostic, Extent, Point } from '@germane/lsp-bridge';

export type { Diagnostic, Extent, Point };

/** What an editor provides to the engine that runs inside it. */
export interface Editor {
  /** The text of each file with unsaved changes, by path from the root. */
  buffers(): ReadonlyMap<string, string>;
  /** Whether the user trusts the folder that is open. While they do not, the engine starts no language server. */
  isTrusted?(): boolean;
  /** Asked before any server of the engine's own. */
  readonly languages?: LanguageFeatures;
}

export type PlaceQuestion = 'definition' | 'typeDefinition' | 'references' | 'implementations';

/**
 * What the editor's own language servers know. Each resolves to undefined where the editor has no server to ask, which
 * is not the same as an empty answer, and rejects where its server cannot answer now. The engine masks the answers.
 */
export interface LanguageFeatures {
  /** True during a request that must wait for no server, since the editor will make it again with them. */
  arePutOff?(): boolean;
  places(question: PlaceQuestion, at: Point, signal?: AbortSignal): Promise<Extent[] | undefined>;
  /** In Markdown. */
  hover(at: Point, signal?: AbortSignal): Promise<string | undefined>;
  diagnostics(path: string, signal?: AbortSignal): Promise<Diagnostic[] | undefined>;
}
