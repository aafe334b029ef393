// Lets the engine ask the language servers of an editor that is its client.
import type { LanguageFeatures, PlaceQuestion, Point } from '@germane/engine';
import { type Connection, onRequest, sendRequest } from './rpc.js';

const PLACES = 'germane/places';
const HOVER = 'germane/hover';
const DIAGNOSTICS = 'germane/diagnostics';

/** The server's end. */
export function remoteLanguages(connection: Connection): LanguageFeatures {
  return {
    places: (question, at, signal) => sendRequest(connection, PLACES, [question, at], { signal }),
    hover: (at, signal) => sendRequest(connection, HOVER, at, { signal }),
    diagnostics: (path, signal) => sendRequest(connection, DIAGNOSTICS, path, { signal }),
  };
}

/** The client's end. */
export function serveLanguages(connection: Connection, languages: LanguageFeatures): void {
  onRequest<[PlaceQuestion, Point]>(connection, PLACES, ([question, at], signal) =>
    languages.places(question, at, signal),
  );
  onRequest<Point>(connection, HOVER, (at, signal) => languages.hover(at, signal));
  onRequest<string>(connection, DIAGNOSTICS, (path, signal) => languages.diagnostics(path, signal));
}
