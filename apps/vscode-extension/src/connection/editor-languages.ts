import type { Diagnostic, Extent, LanguageFeatures, PlaceQuestion, Point } from '@germane/engine';
import * as vscode from 'vscode';
import { OWN_DIAGNOSTICS } from './own-diagnostics.js';
import type { Paths } from './paths.js';

const PROVIDERS: Record<PlaceQuestion, string> = {
  definition: 'vscode.executeDefinitionProvider',
  typeDefinition: 'vscode.executeTypeDefinitionProvider',
  references: 'vscode.executeReferenceProvider',
  implementations: 'vscode.executeImplementationProvider',
};

/** TypeScript puts this in a hover until it has loaded the project. */
const STILL_LOADING = '(loading...)';

/** Answers the engine with whatever language extensions the user has. */
export class EditorLanguages implements LanguageFeatures {
  /** Whether a language has providers, by file extension. A no is not cached, since a provider may register later. */
  private readonly providersFound = new Map<string, Promise<boolean>>();

  constructor(private readonly paths: Paths) {}

  async places(question: PlaceQuestion, at: Point): Promise<Extent[] | undefined> {
    const found = await this.askProviders<vscode.Location | vscode.LocationLink>(PROVIDERS[question], at);
    return found?.flatMap((place) => {
      const [uri, range] =
        'uri' in place ? [place.uri, place.range] : [place.targetUri, place.targetSelectionRange ?? place.targetRange];
      return uri.scheme === 'file' ? extentOf(this.paths.fromRoot(uri.fsPath), range) : [];
    });
  }

  async hover(at: Point): Promise<string | undefined> {
    const hovers = await this.askProviders<vscode.Hover>('vscode.executeHoverProvider', at);
    const text = hovers
      ?.flatMap(({ contents }) => contents.map((part) => (typeof part === 'string' ? part : part.value)))
      .join('\n');
    if (text?.includes(STILL_LOADING)) throw new Error('its language server is still loading');
    return text;
  }

  /** Many servers check only visible files, so for any other file an empty list proves nothing. */
  async diagnostics(path: string): Promise<Diagnostic[] | undefined> {
    const uri = this.uriOf(path);
    const all = vscode.languages.getDiagnostics(uri).filter(({ source }) => source !== OWN_DIAGNOSTICS);
    const isInView = vscode.window.visibleTextEditors.some(
      ({ document }) => document.uri.toString() === uri.toString(),
    );
    if (all.length === 0 && !(isInView && (await this.hasProviders(path)))) return undefined;
    return all
      .filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning)
      .map(({ range, severity, message, code }) => ({
        ...extentOf(path, range),
        severity: severity === vscode.DiagnosticSeverity.Error ? 'error' : 'warning',
        message,
        code: (typeof code === 'object' ? code.value : code)?.toString(),
      }));
  }

  private async askProviders<T>(command: string, { path, line, column }: Point): Promise<T[] | undefined> {
    if (!(await this.hasProviders(path))) return undefined;
    const position = new vscode.Position(line - 1, column);
    return (await vscode.commands.executeCommand<T[] | undefined>(command, this.uriOf(path), position)) ?? [];
  }

  /** VS Code does not say whether a language has providers. So this assumes that it has if a file's symbols can be listed. */
  private async hasProviders(path: string): Promise<boolean> {
    const extension = path.slice(path.search(/[^./]*$/));
    const known = this.providersFound.get(extension) ?? this.hasSymbols(path);
    this.providersFound.set(extension, known);
    if (!(await known)) this.providersFound.delete(extension);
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
