import { messageOf } from '@germane/core';
import type { Diagnostic, Extent, Outcome, Point, Server } from '@germane/lsp-bridge';
import type { LanguageFeatures, PlaceQuestion } from './editor.js';

type Work<T> = (server: Server) => Promise<T>;

export interface Lending {
  /** That of the engine's own server for the language, since queries tell by it which files a server can judge. */
  readonly name: string;
  readonly features: LanguageFeatures;
  /** Runs work with the engine's own server. */
  readonly own: <T>(work: Work<T>) => Promise<Outcome<T>>;
  /** Receives each file that nothing could check, where others were checked. */
  readonly onUnchecked: (path: string) => void;
  readonly signal?: AbortSignal;
}

/** Runs work with the editor's language features and, if it has none for the work, again with the engine's own server. */
export async function withLentServer<T>(lending: Lending, work: Work<T>): Promise<Outcome<T>> {
  const server = new LentServer(lending);
  try {
    const value = await work(server);
    const [first] = server.unchecked.values();
    if (first && !server.hasChecked) return first;
    for (const path of server.unchecked.keys()) lending.onUnchecked(path);
    return { value };
  } catch (error) {
    lending.signal?.throwIfAborted();
    if (error instanceof Failed) return { trouble: error.message };
    if (!(error instanceof Unserved)) throw error;
    return besides(error.message, await lending.own(work));
  }
}

/** The message is a clause that says what the editor could not do. */
class Unserved extends Error {}
/** The editor has a server, which may only be loading. A second one would slow it down. */
class Failed extends Error {}

class LentServer implements Server {
  readonly name: string;
  readonly unchecked = new Map<string, Outcome<never>>();
  hasChecked = false;

  constructor(private readonly lending: Lending) {
    this.name = lending.name;
  }

  /** The editor decides what is open. */
  open(): Promise<void> {
    return Promise.resolve();
  }

  imagine(): never {
    throw new Unserved('the editor knows only files that exist');
  }

  rename(): never {
    throw new Unserved('the editor lends no renames');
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

  /** An editor does not say whether anything searched, so finding none proves nothing. */
  async implementations(at: Point): Promise<Extent[] | undefined> {
    const found = await this.places('implementations', at);
    return found.length > 0 ? found : undefined;
  }

  async hover(at: Point): Promise<string | undefined> {
    const { features, signal } = this.lending;
    return (await answered(features.hover(at, signal))) || undefined;
  }

  /** An editor checks only the files that it shows, so each of the others goes to the engine's own server. */
  async diagnostics(path: string): Promise<Diagnostic[]> {
    const { features, own, signal } = this.lending;
    const lent = await features.diagnostics(path, signal).catch(failed);
    const outcome = lent ? { value: lent } : await own((server) => server.diagnostics(path));
    if ('value' in outcome) {
      this.hasChecked = true;
      return outcome.value;
    }
    this.unchecked.set(path, besides(`the editor has not checked ${path}`, outcome));
    return [];
  }

  private places(question: PlaceQuestion, at: Point): Promise<Extent[]> {
    const { features, signal } = this.lending;
    return answered(features.places(question, at, signal));
  }
}

async function answered<T>(question: Promise<T | undefined>): Promise<T> {
  const answer = await question.catch(failed);
  if (answer === undefined) throw new Unserved('the editor has no server for this language');
  return answer;
}

function failed(error: unknown): never {
  throw new Failed(`the editor could not answer (${messageOf(error)})`);
}

function besides<T>(trouble: string, outcome: Outcome<T>): Outcome<T> {
  return 'value' in outcome ? outcome : { ...outcome, trouble: `${trouble}, and ${outcome.trouble}` };
}
