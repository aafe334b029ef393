import { messageOf } from '@germane/core';
import type { Diagnostic, Extent, Outcome, Point, Server } from '@germane/lsp-bridge';
import type { LanguageFeatures, PlaceQuestion } from './editor.js';

type Work<T> = (server: Server) => Promise<T>;

export interface EditorServerOptions {
  /** The name of the engine's own server for the language. Queries use it to tell which files the server covers. */
  readonly name: string;
  readonly features: LanguageFeatures;
  /** Runs work with the engine's own server. */
  readonly own: <T>(work: Work<T>) => Promise<Outcome<T>>;
  /** Called for each file that nothing could check for errors, provided that some other file was checked. */
  readonly onUnchecked: (path: string) => void;
  readonly signal?: AbortSignal;
}

/** Runs work with the editor's language features and, if it has none for the work, again with the engine's own server. */
export async function withEditorServer<T>(options: EditorServerOptions, work: Work<T>): Promise<Outcome<T>> {
  if (options.features.arePutOff?.()) return { trouble: 'the language server has not been asked yet' };
  const server = new EditorServer(options);
  try {
    const value = await work(server);
    const [first] = server.unchecked.values();
    if (first && !server.hasChecked) return first;
    for (const path of server.unchecked.keys()) options.onUnchecked(path);
    return { value };
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof EditorFailed) return { trouble: error.message };
    if (!(error instanceof NoEditorServer)) throw error;
    return withEarlierTrouble(error.message, await options.own(work));
  }
}

/** The message is a clause that says what the editor could not do. */
class NoEditorServer extends Error {}
/** The editor's server failed. It may just be loading, so the engine starts no second one to compete with it. */
class EditorFailed extends Error {}

class EditorServer implements Server {
  readonly name: string;
  readonly unchecked = new Map<string, Outcome<never>>();
  hasChecked = false;

  constructor(private readonly options: EditorServerOptions) {
    this.name = options.name;
  }

  /** The editor decides what is open. */
  open(): Promise<void> {
    return Promise.resolve();
  }

  imagine(): never {
    throw new NoEditorServer('the editor knows only files that exist');
  }

  rename(): never {
    throw new NoEditorServer('the editor lends no renames');
  }

  definition(at: Point): Promise<Extent[]> {
    return this.places('definition', at);
  }

  typeDefinition(at: Point): Promise<Extent[]> {
    return this.places('typeDefinition', at);
  }

  references(at: Point): Promise<Extent[]> {
    return this.places('references', at);
  }

  /** An editor does not say whether any server searched, so an empty answer is treated as unknown. */
  async implementations(at: Point): Promise<Extent[] | undefined> {
    const found = await this.places('implementations', at);
    return found.length > 0 ? found : undefined;
  }

  async hover(at: Point): Promise<string | undefined> {
    const { features, signal } = this.options;
    return (await answered(features.hover(at, signal))) || undefined;
  }

  /** An editor checks only the files that it shows, so each of the others goes to the engine's own server. */
  async diagnostics(path: string): Promise<Diagnostic[]> {
    const { features, own, signal } = this.options;
    const fromEditor = await features.diagnostics(path, signal).catch(failed);
    const outcome = fromEditor ? { value: fromEditor } : await own((server) => server.diagnostics(path));
    if ('value' in outcome) {
      this.hasChecked = true;
      return outcome.value;
    }
    this.unchecked.set(path, withEarlierTrouble(`the editor has not checked ${path}`, outcome));
    return [];
  }

  private places(question: PlaceQuestion, at: Point): Promise<Extent[]> {
    const { features, signal } = this.options;
    return answered(features.places(question, at, signal));
  }
}

async function answered<T>(question: Promise<T | undefined>): Promise<T> {
  const answer = await question.catch(failed);
  if (answer === undefined) throw new NoEditorServer('the editor has no server for this language');
  return answer;
}

function failed(error: unknown): never {
  throw new EditorFailed(`the editor could not answer (${messageOf(error)})`);
}

function withEarlierTrouble<T>(trouble: string, outcome: Outcome<T>): Outcome<T> {
  return 'value' in outcome ? outcome : { ...outcome, trouble: `${trouble}, and ${outcome.trouble}` };
}
