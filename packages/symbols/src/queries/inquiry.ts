import type { IndexedFile, IndexView } from '@germane/code-index';
import type { Definition, SourceFile } from '@germane/core';
import type { Outcome, Point, Server } from '@germane/lsp-bridge';
import type { Libraries } from '../libraries/libraries.js';
import type { NameResolver } from '../name-resolver.js';

/** What a symbol query reads: one snapshot's index, its names and its language servers. */
export interface Surroundings {
  readonly view: IndexView;
  readonly names: NameResolver;
  readonly servers: LanguageServers;
  /** Without it, only a language server can say where a library defines a name. */
  readonly libraries?: Libraries;
}

/** The language servers of one request, and the gate for what they say. */
export interface LanguageServers {
  /** False where the request does without them, so that `use` always gives the reason. */
  readonly areOn: boolean;
  use<T>(language: string, work: (server: Server) => Promise<T>): Promise<Outcome<T>>;
  /** An indexed file's lines as a server sees them. They are for finding columns, and must never be shown. */
  unmaskedLines(path: string): readonly string[];
  /** Masks a server's words, and in them the values that are masked in the given files. */
  mask(text: string, paths: readonly string[]): Promise<string>;
  /** A file that a server points to and the index lacks. Undefined where the gate withholds it. */
  read(path: string): Promise<SourceFile | undefined>;
}

/** A definition, local or not, with its file. */
export interface Defined extends Definition {
  readonly file: IndexedFile;
}

/** A line on which a name is used. */
export interface Site {
  readonly file: IndexedFile;
  readonly line: number;
  readonly qualifier?: string;
}

/** What a query is about. */
export interface Subject {
  readonly name: string;
  readonly language: string;
  /** The main one first, then overloads and prototypes. Empty for a library's symbol, or a parameter. */
  readonly definitions: readonly Defined[];
  /** What stands before the name, for a subject without definitions: `io` for `io.Writer`. */
  readonly qualifier?: string;
  readonly site?: Site;
}

/** A server, and where in its files the subject is. */
export interface ServerPosition {
  readonly server: Server;
  readonly at: Point;
  /** Where the server says that the subject is defined. */
  readonly homes: readonly Point[];
}

/** One query in progress. */
export interface Inquiry extends Surroundings {
  readonly subject: Subject;
  /** Absent where the index answers alone. */
  readonly lsp?: ServerPosition;
  /** @deprecated The same as `lsp`. */
  readonly witness?: ServerPosition;
  /** Sentences that say what the answer may lack. */
  readonly gaps: Set<string>;
}

/** A server says so; types and imports say so; or only the name matches. The surest first. */
export const CONFIDENCES = ['confirmed', 'likely', 'name-only'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export interface Line {
  readonly path: string;
  readonly line: number;
}

export interface Hit extends Line {
  readonly confidence: Confidence;
  /** The call is to this member of an interface or a base class, and so may reach the subject or another version. */
  readonly dispatch?: string;
  /** The name that is defined on the line, where the hit is that definition and the index knows it. */
  readonly name?: string;
}

export function keyOf({ path, line }: Line): string {
  return `${path}:${line}`;
}

export function hitOn({ file, nameLine, name }: Defined, confidence: Confidence): Hit {
  return { path: file.path, line: nameLine, name, confidence };
}

export function confirmed({ path, line }: Line): Hit {
  return { path, line, confidence: 'confirmed' };
}

export function startOf({ path, start }: { path: string; start: Omit<Point, 'path'> }): Point {
  return { path, ...start };
}

export function definitionsIn(view: IndexView, file: IndexedFile): Defined[] {
  return view.syntax(file.path).definitions.map((definition) => ({ ...definition, file }));
}

/** The definitions whose name stands on a line. */
export function definedOn(view: IndexView, { path, line }: Line): Defined[] {
  const file = view.file(path);
  const found = view.syntax(path).definitions.filter(({ nameLine }) => nameLine === line);
  return file ? found.map((definition) => ({ ...definition, file })) : [];
}

export function isSame(a: Defined, b: Defined): boolean {
  return a.file === b.file && a.nameLine === b.nameLine && a.name === b.name;
}
