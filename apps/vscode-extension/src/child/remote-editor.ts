import type { Editor, LanguageFeatures } from '@germane/engine';
import type { Connection } from 'vscode-languageserver/node';
import type { EditorState } from '../protocol.js';
import { ask } from './ask.js';

/** The editor, as the engine sees it across the connection. */
export class RemoteEditor implements Editor {
  /** As the latest call gave it. */
  state?: EditorState;
  readonly languages: LanguageFeatures;

  constructor(connection: Connection) {
    this.languages = {
      places: async (question, at, signal) =>
        (await ask(connection, 'germane/places', { question, at }, signal)) ?? undefined,
      hover: async (at, signal) => (await ask(connection, 'germane/hover', { at }, signal)) ?? undefined,
      diagnostics: async (path, signal) =>
        (await ask(connection, 'germane/diagnostics', { path }, signal)) ?? undefined,
    };
  }

  buffers(): ReadonlyMap<string, string> {
    return new Map(this.state?.buffers);
  }

  isTrusted(): boolean {
    return this.state?.isTrusted ?? false;
  }
}
