import { folderOf } from '@germane/core';
import type { Point, Server } from '@germane/lsp-bridge';
import { moduleNameOf } from '../import-graph.js';
import { usesIn } from './hints.js';
import type { Subject, Surroundings } from './inquiry.js';

/** The methods of the interfaces in Go's library that programs implement most, for when no server can be asked. */
export const GO_INTERFACES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    error: 'Error',
    'context.Context': 'Deadline Done Err Value',
    'encoding.TextMarshaler': 'MarshalText',
    'encoding.TextUnmarshaler': 'UnmarshalText',
    'fmt.Stringer': 'String',
    'http.Flusher': 'Flush',
    'http.Handler': 'ServeHTTP',
    'http.ResponseWriter': 'Header Write WriteHeader',
    'http.RoundTripper': 'RoundTrip',
    'io.Closer': 'Close',
    'io.ReadCloser': 'Read Close',
    'io.ReadWriter': 'Read Write',
    'io.Reader': 'Read',
    'io.WriteCloser': 'Write Close',
    'io.Writer': 'Write',
    'json.Marshaler': 'MarshalJSON',
    'json.Unmarshaler': 'UnmarshalJSON',
    'sort.Interface': 'Len Less Swap',
  }).map(([name, methods]) => [name, methods.split(' ')]),
);

const GO_PATHS = new Map([
  ['http', 'net/http'],
  ['json', 'encoding/json'],
]);

/** A library's symbol, found through a use of it. Go's may have no use, as an interface is implemented without one. */
export function librarySubject(where: Surroundings, name: string, qualifiers: readonly string[]): Subject | undefined {
  const qualifier = qualifiers.at(-1);
  for (const file of where.view.filesUsing(name)) {
    const site = usesIn(where, file, name).find((use) => {
      const isMeant =
        !qualifier || [use.qualifier, moduleBehind(where, file.path, use.qualifier ?? name)].includes(qualifier);
      const binding = where.names.imports.bindingOf(file.path, use.qualifier ?? name);
      return isMeant && (binding ? binding.paths.length === 0 : where.view.symbolsNamed(name).length === 0);
    });
    if (site) return { name, language: file.language, definitions: [], qualifier: site.qualifier, site };
  }
  const isKnown =
    GO_INTERFACES.has([...qualifiers, name].slice(-2).join('.')) || GO_INTERFACES.has(qualifiers.slice(-2).join('.'));
  const isPlausible = /^[a-z]/.test(qualifiers[0] ?? '') && where.view.symbolsNamed(name).length === 0;
  const hasGo = where.view.files.some(({ language }) => language === 'go');
  if (!hasGo || !(isKnown || isPlausible)) return undefined;
  return {
    name,
    language: 'go',
    definitions: [],
    qualifier: qualifiers.join('/').replace(/\/(?=[A-Z])/, '.') || undefined,
  };
}

/** `io.Writer` for that, and `http.Handler` for `net/http.Handler`. */
export function shortNameOf({ name, qualifier }: Subject): string {
  return qualifier ? `${qualifier.slice(qualifier.lastIndexOf('/') + 1)}.${name}` : name;
}

/** Shows gopls a file that uses the subject, and returns the place of that use. */
export function showProbeFile(subject: Subject, { view }: Surroundings, server: Server): Point {
  const module = view.files
    .filter(({ path }) => /(^|\/)go\.mod$/.test(path))
    .sort((a, b) => a.path.length - b.path.length);
  const path = [folderOf(module[0]?.path ?? ''), 'germaneprobe/probe.go'].filter(Boolean).join('/');
  const library = subject.qualifier?.replace(/\.[A-Z].*/, '');
  const imports = library ? `import ${JSON.stringify(GO_PATHS.get(library) ?? library)}` : '';
  const use = `var _ = ${shortNameOf(subject)}`;
  server.imagine(path, 'go', `package germaneprobe\n${imports}\n${use}\n`);
  return { path, line: 3, column: use.length - subject.name.length };
}

/** `json` for `loads` after `from json import loads`, and for `js` after `import json as js`. */
function moduleBehind({ view }: Surroundings, path: string, local: string): string | undefined {
  const imported = view
    .syntax(path)
    .imports.find(({ names, alias }) => alias === local || names.some(({ name }) => name === local));
  return imported && moduleNameOf({ ...imported, names: [], alias: undefined });
}
