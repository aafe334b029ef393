import type { Grammar, ImportClause, LineDialect } from './grammar.js';

export interface Language {
  readonly id: string;
  readonly name: string;
  readonly kind: 'code' | 'prose' | 'data';
}

/** All that Germane knows of a language, apart from its query file. */
export interface LanguageRecord extends Language, Traits {
  /** With spaces between: extensions (`.ts`), whole names in lower case (`makefile`) and interpreters (`#!node`). */
  readonly files: string;
  readonly grammar?: Grammar;
  /** For code with no grammar. */
  readonly lines?: LineDialect;
}

/** The rules of a language that matter after its files are parsed. */
export interface Traits {
  /** Languages of one family can name each other's definitions. By default a language is a family of its own. */
  readonly family?: string;
  readonly ecosystem?: Ecosystem;
  /** The files that an import means, where no manifest has a say. */
  readonly findModule?: (imported: ImportClause, find: FileSearch) => readonly (string | undefined)[];
  /** A bare name from another file is visible only through an import or a shared package. */
  readonly importsEveryName?: true;
  /** A bare name is never a member: there is no implicit `this`, and no literal that names fields. */
  readonly needsReceiver?: true;
  /** A field and a method of one name have nothing to do with each other. */
  readonly keepsFieldsApart?: true;
  /** Macros or templates hold code that the parse does not see. */
  readonly isParsedInPart?: true;
  /** Broken text can stall the grammar, so it is always parsed in a thread that can be stopped. */
  readonly mayStall?: true;
  /** What a rename must refuse as a new name, where the language's server accepts any word. */
  readonly keywords?: ReadonlySet<string>;
}

/** A system of modules and manifests that Germane can read. Several languages may share one. */
export type Ecosystem = 'javascript' | 'python' | 'go' | 'rust' | 'jvm' | 'csharp' | 'php' | 'c' | 'ruby';

/** Looks for a workspace's file on behalf of the file that imports it. Of several, each gives the nearest. */
export interface FileSearch {
  beside(path: string): string | undefined;
  /** In the importer's folder, or in one above it. */
  above(...paths: string[]): string | undefined;
  atRoot(path: string): string | undefined;
  endingWith(tails: readonly string[], fits?: (path: string) => boolean): string | undefined;
  inPackage(name: string): string | undefined;
}

export function code(id: string, name: string, files: string): LanguageRecord {
  return { id, name, kind: 'code', files };
}
