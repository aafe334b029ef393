import type { Logger } from '@germane/core';
import {
  DiagnosticSeverity,
  type FullDocumentDiagnosticReport,
  type Hover,
  type PublishDiagnosticsParams,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver-protocol/node';
import type { ServerDefinition } from './catalog.js';
import type { Connection } from './connection.js';
import type { Documents } from './documents.js';
import { ErrorResponse } from './errors.js';
import type { Diagnostic, Extent, Point, Replacement, Server, WorkingFiles } from './server.js';
import { extentOf, type Locations, type Uris } from './uris.js';

type Report = Pick<FullDocumentDiagnosticReport, 'items'>;

/** What a session uses of a running server. */
interface ConnectedServer {
  readonly definition: ServerDefinition;
  readonly connection: Connection;
  readonly documents: Documents;
  readonly uris: Uris;
  readonly answersDiagnostics: boolean;
  readonly logger?: Logger;
  notification<T>(test: (method: string, params: T) => boolean, signal?: AbortSignal): Promise<T>;
}

/** One request's questions to a running server. */
export class Session implements Server {
  readonly name: string;

  constructor(
    private readonly server: ConnectedServer,
    private readonly files: WorkingFiles,
    private readonly signal?: AbortSignal,
  ) {
    this.name = server.definition.id;
  }

  async open(paths: readonly string[]): Promise<void> {
    const opened = paths.filter((path) => this.server.documents.open(path, this.files));
    // Any request about a file waits for its parse.
    if (this.server.definition.parsesApart) await Promise.all(opened.map((path) => this.about(path, 'documentSymbol')));
  }

  imagine(path: string, language: string, text: string): void {
    this.server.documents.imagine(path, language, text);
  }

  /** Some servers answer with an error when they find nothing, so the next three methods treat an error as no result. */
  definition(at: Point): Promise<Extent[]> {
    return this.places('definition', at).catch(onErrorResponse([]));
  }

  typeDefinition(at: Point): Promise<Extent[]> {
    return this.places('typeDefinition', at).catch(onErrorResponse([]));
  }

  async hover(at: Point): Promise<string | undefined> {
    const hover = await this.at<Hover | null>(at, 'hover').catch(onErrorResponse(null));
    const parts = [hover?.contents ?? []].flat().map((part) => {
      if (typeof part === 'string') return part;
      return 'language' in part ? `\`\`\`${part.language}\n${part.value}\n\`\`\`` : part.value;
    });
    return parts.join('\n').trim() || undefined;
  }

  references(at: Point): Promise<Extent[]> {
    return this.places('references', at, { context: { includeDeclaration: false } });
  }

  implementations(at: Point): Promise<Extent[] | undefined> {
    return this.places('implementation', at).catch((error: unknown) => {
      if (error instanceof ErrorResponse && error.isUnsupported) return undefined;
      throw error;
    });
  }

  async rename(at: Point, newName: string): Promise<Replacement[] | { refused: string }> {
    try {
      return this.replacementsIn((await this.at<WorkspaceEdit | null>(at, 'rename', { newName })) ?? {});
    } catch (error) {
      if (error instanceof ErrorResponse) return { refused: error.message };
      throw error;
    }
  }

  async diagnostics(path: string): Promise<Diagnostic[]> {
    const { items } = await (this.server.answersDiagnostics
      ? this.about<Report>(path, 'diagnostic')
      : this.published(path));
    return (items ?? [])
      .filter(({ severity }) => !severity || severity <= DiagnosticSeverity.Warning)
      .map(({ range, severity, message, code }) => ({
        ...extentOf(path, range),
        severity: severity === DiagnosticSeverity.Warning ? 'warning' : 'error',
        message: typeof message === 'string' ? message : (message as { value: string }).value,
        code: code?.toString(),
      }));
  }

  /** What was published earlier may predate a change to another file, so the server is made to publish again. */
  private async published(path: string): Promise<Report> {
    const { documents, uris, definition } = this.server;
    const version = documents.reopen(path, this.files);
    const { diagnostics } = await this.server.notification<PublishDiagnosticsParams>(
      (method, params) =>
        method === 'textDocument/publishDiagnostics' &&
        uris.pathOf(params.uri) === path &&
        (params.version ?? (definition.parsesApart ? 0 : version)) >= version,
      this.signal,
    );
    return { items: diagnostics };
  }

  private replacementsIn({ changes = {}, documentChanges }: WorkspaceEdit): Replacement[] {
    const byUri = documentChanges?.map((change): [string, TextDocumentEdit['edits']] => {
      if ('kind' in change) throw new ErrorResponse('it would have to move a file');
      return [change.textDocument.uri, change.edits];
    });
    return (byUri ?? Object.entries(changes)).flatMap(([uri, edits]) =>
      (edits as TextEdit[]).map(({ range, newText }) => ({
        ...extentOf(this.server.uris.pathOf(uri) ?? uri, range),
        text: newText,
      })),
    );
  }

  private async places(method: string, at: Point, more?: object): Promise<Extent[]> {
    return this.server.uris.extentsOf(await this.at<Locations>(at, method, more));
  }

  private at<T>({ path, line, column }: Point, method: string, more?: object): Promise<T> {
    return this.about(path, method, { position: { line: line - 1, character: column }, ...more });
  }

  private async about<T>(path: string, method: string, more?: object): Promise<T> {
    const { connection, documents, uris, logger } = this.server;
    documents.open(path, this.files);
    const [name, started] = [`textDocument/${method}`, performance.now()];
    const answer = await connection.request<T>(name, { textDocument: { uri: uris.of(path) }, ...more }, this.signal);
    logger?.debug(`server ${this.name}: ${name} took ${(performance.now() - started).toFixed(1)} ms`);
    return answer;
  }
}

function onErrorResponse<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof ErrorResponse) return fallback;
    throw error;
  };
}
