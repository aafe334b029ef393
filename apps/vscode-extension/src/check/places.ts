import { lineRange, type Place } from '@germane/core';
import * as vscode from 'vscode';
import { OWN_DIAGNOSTICS } from '../connection/own-diagnostics.js';
import type { Paths } from '../connection/paths.js';
import { type Basis, followPlace } from '../places/basis.js';

export interface LocatedPlace {
  readonly place: Place;
  readonly location: vscode.Location;
  readonly cause: vscode.Location;
}

/** A check's places where they are now. One whose line the user has changed is left out, since that may be its cure. */
export function locatePlaces(places: readonly Place[], basis: Basis, paths: Paths): LocatedPlace[] {
  const open = new Map(vscode.workspace.textDocuments.map((document) => [document.uri.toString(), document]));
  const locate = ({ path, line }: Place['cause']): { location: vscode.Location; isSame: boolean } => {
    const uri = vscode.Uri.file(paths.inEditor(path));
    const document = open.get(uri.toString());
    if (!document) return { location: new vscode.Location(uri, new vscode.Position(line - 1, 0)), isSame: true };
    const { range, state } = followPlace({ path, ...lineRange(line) }, document.getText(), basis);
    const text = document.lineAt(Math.min(range.startLine, document.lineCount) - 1);
    const code = text.range.with(text.range.start.with({ character: text.firstNonWhitespaceCharacterIndex }));
    return { location: new vscode.Location(uri, code), isSame: state === 'same' };
  };
  // Many places share one cause.
  const causes = new Map<string, vscode.Location>();
  return places.flatMap((place) => {
    const { location, isSame } = locate(place);
    const key = `${place.cause.path}:${place.cause.line}`;
    const cause = causes.get(key) ?? locate(place.cause).location;
    causes.set(key, cause);
    return isSame ? { place, location, cause } : [];
  });
}

export function diagnosticOf({ place, location, cause }: LocatedPlace): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(location.range, place.reason, vscode.DiagnosticSeverity.Error), {
    source: OWN_DIAGNOSTICS,
    relatedInformation: [new vscode.DiagnosticRelatedInformation(cause, 'The change that causes it')],
  });
}
