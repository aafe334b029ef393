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
  /** A type from another package is visible only through an import. */
  readonly importsEveryType?: true;
  /** A file with no imports or exports defines names for all others. */
  readonly scriptsAreGlobal?: true;
  /** Whatever a file imports can be imported from it in turn. */
  readonly passesOnImports?: true;
  /** What joins a module to its submodules, where an expression can name those. */
  readonly pathSeparator?: string;
  /** A qualified name needs no import, and may lead on from modules into types. */
  readonly pathsReachTypes?: true;
  /** A file states its package, and a qualified name spells that whatever the folders are. */
  readonly declaresPackages?: true;
  /** A qualified name may start from the file's own package, or from one around it. */
  readonly packagesNest?: true;
  /** Even so, an import always starts from the root. */
  readonly importsAreAbsolute?: true;
  /** An include brings in all that the other file includes, and what it only declares may be defined anywhere. */
  readonly hasHeaders?: true;
  /** `import a.b` binds `a`. */
  readonly importBindsHead?: true;
  /** A method can use its object's members by their bare names. */
  readonly hasImplicitSelf?: true;
  /** Code directly in a class can use the names that the class defines. */
  readonly classBodyIsScope?: true;
  /** A type's members may be written outside it, even in other files. */
  readonly membersStandApart?: true;
  /** The workspace can add methods to a library's types. */
  readonly extendsLibraryTypes?: true;
  /** A function can be declared so that it is called as a member of another type. */
  readonly hasExtensionFunctions?: true;
  /** A type can take in methods that it uses to implement its other supertypes. */
  readonly hasMixins?: true;
  /** `super` in a method calls the inherited method of the same name. */
  readonly superCallsNamesake?: true;
  /** An argument may be converted to a type that it does not extend. */
  readonly convertsArguments?: true;
  /** An object has no members but those that its type declares or inherits. */
  readonly declaresEveryMember?: true;
  /** Types of one name and package are one type. */
  readonly typesReopen?: true;
  /** A type implements an interface by having its methods, and embeds other types instead of extending them. */
  readonly isStructural?: true;
  /** Naming a function calls it. */
  readonly callsNeedNoParentheses?: true;
  /** It reads a method `getSize()` of its family as `size`. */
  readonly readsGetters?: true;
  /** What a collection gives where it may have no element. */
  readonly optionalType?: string;
  /** A type whose name ends so may be used without that ending. */
  readonly optionalSuffix?: string;
  /** A field and a method of one name have nothing to do with each other. */
  readonly keepsFieldsApart?: true;
  /** A definition is used by its container and its name, as `var.region` is, from any file in its folder. */
  readonly namesAreAddresses?: true;
  /** Any file can use any definition, in upper or lower case. */
  readonly ignoresCase?: true;
  /** A file can use what any other exports, with no import. */
  readonly filesShareNames?: true;
  /** That holds for a file that declares itself part of a library, whose imports it shares. */
  readonly partsShareNames?: true;
  /** A file is a component: its own default export, which a template can also name by the file's name. */
  readonly isComponent?: true;
  /** A type and its objects may each have a method of one name. */
  readonly keepsStaticsApart?: true;
  /** Macros or templates hold code that the parse does not see. */
  readonly isParsedInPart?: true;
  /** Broken text can stall the grammar, so it is always parsed in a thread that can be stopped. */
  readonly mayStall?: true;
  /** What a rename must refuse as a new name, where the language's server accepts any word. */
  readonly keywords?: ReadonlySet<string>;
  /** Which wrong calls still run: those with too many arguments, or all. */
  readonly ignoresArguments?: 'extra' | 'any';
  /** An override may leave out the last parameters of the method that it replaces. */
  readonly overrideMayTakeFewer?: true;
  /** A literal must name every field that its type requires. */
  readonly literalsAreComplete?: true;
  /** Matches the first line of a `match` or `switch` that must handle every variant. */
  readonly exhaustiveMatch?: RegExp;
  /** A line that may define any name without spelling it, such as a macro's call at the top of a file. */
  readonly definesUnseen?: RegExp;
  /** What can still use a definition that is not exported. Absent where exports are only a convention. */
  readonly unexportedScope?: 'file' | 'module' | 'package';
}

/** A system of modules and manifests that Germane can read. Several languages may share one. */
export type Ecosystem = 'javascript' | 'python' | 'go' | 'rust' | 'jvm' | 'csharp' | 'php' | 'c' | 'ruby';

/** Looks for a workspace's file on behalf of the file that imports it. Of several, each gives the nearest. */
export interface FileSearch {
  beside(path: string): string | undefined;
  /** In the importer's folder, or in one above it. */
  above(...paths: string[]): string | undefined;
  /** All that fit, directly in a folder that is given from the importer's. */
  inFolder(folder: string, fitting: RegExp): string[];
  atRoot(path: string): string | undefined;
  endingWith(tails: readonly string[], fits?: (path: string) => boolean): string | undefined;
  inPackage(name: string): string | undefined;
}

export function code(id: string, name: string, files: string): LanguageRecord {
  return { id, name, kind: 'code', files };
}
