import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { platform } from '@germane/workspace';
import type { Location, LocationLink, Range } from 'vscode-languageserver-protocol/node';
import type { Extent } from './server.js';

export type Locations = Location | readonly (Location | LocationLink)[] | null;

/** Translates between our paths and positions and the protocol's. */
export class Uris {
  constructor(private readonly root: string) {}

  of(path: string): string {
    return pathToFileURL(resolve(this.root, path)).href;
  }

  /** Undefined for what is no file, such as a class in a jar. */
  pathOf(uri: string): string | undefined {
    return uri.startsWith('file:') ? platform.between(this.root, fileURLToPath(uri)) : undefined;
  }

  extentsOf(found: Locations): Extent[] {
    return [found ?? []].flat().flatMap((place) => {
      const [uri, range] = 'uri' in place ? [place.uri, place.range] : [place.targetUri, place.targetSelectionRange];
      const path = this.pathOf(uri);
      return path === undefined ? [] : [extentOf(path, range)];
    });
  }
}

export function extentOf(path: string, { start, end }: Range): Extent {
  return {
    path,
    start: { line: start.line + 1, column: start.character },
    end: { line: end.line + 1, column: end.character },
  };
}
