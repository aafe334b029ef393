import type { Diagnostic, Extent, LanguageFeatures, PlaceQuestion, Point } from '@germane/engine';
import * as vscode from 'vscode';
import type { Paths } from './paths.js';

const PROVIDERS: Record<PlaceQuestion, string> = {
  definition: 'vscode.executeDefinitionProvider',
  typeDefinition: 'vscode.executeTypeDefinitionProvider',
  references: 'vscode.executeReferenceProvider',
  implementations: 'vscode.executeImplementationProvider',
};

/** How TypeScript marks what it says before it has read the project. */
const STILL_LOADING = '(loading...)';

/** Answers the engine with whatever language extensions the user has. */
export class EditorLanguages implements LanguageFeatures {
  /** By file extension. An answer of no is not kept, since a provider may yet arrive. */
  private readonly served = new Map<string, Promise<boolean>>();

  constructor(private readonly paths: Paths) {}

  async places(question: PlaceQuestion, at: Point): Promise<Extent[] | undefined> {
    const found = await this.provided<vscode.Location | vscode.LocationLink>(PROVIDERS[question], at);
    return found?.flatMap((place) => {
      const [uri, range] =
        'uri' in place ? [place.uri, place.range] : [place.targetUri, place.targetSelectionRange ?? place.targetRange];
      return uri.scheme === 'file' ? extentOf(this.paths.fromRoot(uri.fsPath), range) : [];
    });
  }

  async hover(at: Point): Promise<string | undefined> {
    const hovers = await this.provided<vscode.Hover>('vscode.executeHoverProvider', at);
    const text = hovers
      ?.flatMap(({ contents }) => contents.map((part) => (typeof part === 'string' ? part : part.value)))
      .join('\n');
    if (text?.includes(STILL_LOADING)) throw new Error('its language server is still loading');
    return text;
  }

  /** Many servers check only the files that are in view, so silence about any other means nothing. */
  async diagnostics(path: string): Promise<Diagnostic[] | undefined> {
    const uri = this.uriOf(path);
    const all = vscode.languages.getDiagnostics(uri);
    const isInView = vscode.window.visibleTextEditors.some(
      ({ document }) => document.uri.toString() === uri.toString(),
    );
    if (all.length === 0 && !(isInView && (await this.isServed(path)))) return undefined;
    return all
      .filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning)
      .map(({ range, severity, message, code }) => ({
        ...extentOf(path, range),
        severity: severity === vscode.DiagnosticSeverity.Error ? 'error' : 'warning',
        message,
        code: (typeof code === 'object' ? code.value : code)?.toString(),
      }));
  }

  private async provided<T>(command: string, { path, line, column }: Point): Promise<T[] | undefined> {
    if (!(await this.isServed(path))) return undefined;
    const position = new vscode.Position(line - 1, column);
    return (await vscode.commands.executeCommand<T[] | undefined>(command, this.uriOf(path), position)) ?? [];
  }

  /** VS Code does not say whether a language has providers. One that lists a file's symbols is taken for the sign. */
  private async isServed(path: string): Promise<boolean> {
    const kind = path.slice(path.search(/[^./]*$/));
    const known = this.served.get(kind) ?? this.hasSymbols(path);
    this.served.set(kind, known);
    if (!(await known)) this.served.delete(kind);
    return known;
  }

  private hasSymbols(path: string): Promise<boolean> {
    const symbols = vscode.commands.executeCommand<unknown[]>('vscode.executeDocumentSymbolProvider', this.uriOf(path));
    return Promise.resolve(symbols).then(
      (found) => Boolean(found?.length),
      () => false,
    );
  }

  private uriOf(path: string): vscode.Uri {
    return vscode.Uri.file(this.paths.inEditor(path));
  }
}

function extentOf(path: string, { start, end }: vscode.Range): Extent {
  return {
    path,
    start: { line: start.line + 1, column: start.character },
    end: { line: end.line + 1, column: end.character },
  };
}
