import type { IndexedFile, IndexView } from '@germane/code-index';
import { type Import, isCallable, isType } from '@germane/core';
import { type Expression, WHOLE_MODULE } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import { defaultNamesOf } from '../default-names.js';
import type { ImportGraph } from '../import-graph.js';
import { familyOf } from '../language-rules.js';
import type { CodeGraph } from './code-graph.js';
import type { Entity } from './entities.js';

/** A definition is followed through no more names than this. */
const MAX_NAMES = 40;

/**
 * For each file that may use a definition, the names that it may use it by: its own, an import's alias, a renamed export,
 * a wrapper's, and for a constructor those of its type. They are only candidates, for the graph to resolve.
 */
export class Spellings {
  readonly byFile = new Map<IndexedFile, Set<string>>();
  private readonly followed = new Set<string>();

  /** `choose` may leave out some of the files that use a name. */
  constructor(
    private readonly subject: Entity,
    private readonly view: IndexView,
    private readonly imports: ImportGraph,
    private readonly graph: CodeGraph,
    private readonly choose: (files: IndexedFile[]) => IndexedFile[] = (files) => files,
  ) {
    const owner = subject.kind === 'constructor' ? graph.hierarchy.ownerTypeOf(subject) : undefined;
    if (owner) this.followDefinition(owner);
    else this.followDefinition(subject);
    if (subject.kind === 'method' && /^get\p{Lu}/u.test(subject.name)) this.followGetter(subject.name);
    if (recordOf(subject.file.language).superCallsNamesake && isCallable(subject.kind))
      for (const { file } of graph.entities.everywhere(subject.name, subject.file)) this.addName(file, 'super');
  }

  private followDefinition({ name, file, local, container }: Entity): void {
    this.addName(file, name);
    // A member called `default` is no default export.
    if (name === 'default' && container) for (const user of this.usersOf(name)) this.addName(user, name);
    else if (!local) this.followExport(file, name);
    if (recordOf(file.language).ignoresCase) this.followInAnyCase(file, name.toLowerCase());
    if (name === 'default' && recordOf(file.language).isComponent)
      for (const tag of defaultNamesOf(file.path)) this.followExport(file, tag);
  }

  private followGetter(getter: string): void {
    const name = getter.charAt(3).toLowerCase() + getter.slice(4);
    for (const file of this.usersOf(name)) if (recordOf(file.language).readsGetters) this.addName(file, name);
  }

  private followInAnyCase({ language }: IndexedFile, lowerCase: string): void {
    for (const file of this.view.files.filter((one) => one.language === language))
      for (const name of this.view.namesReferredTo(file))
        if (name.toLowerCase() === lowerCase) this.addName(file, name);
  }

  /** A name that other files may import from `from`. */
  private followExport(from: IndexedFile, name: string): void {
    const key = name === 'default' ? `${name} ${from.path}` : name;
    if (this.followed.has(key) || this.followed.size >= MAX_NAMES) return;
    this.followed.add(key);
    const { optionalSuffix = '' } = recordOf(from.language);
    const short = optionalSuffix && name.endsWith(optionalSuffix) ? [name.slice(0, -optionalSuffix.length)] : [];
    for (const written of [name, ...short])
      for (const file of this.usersOf(written)) this.followInto(file, written, from);
    if (name === 'default') for (const file of this.usersOf(WHOLE_MODULE)) this.followInto(file, name, from);
  }

  private usersOf(name: string): IndexedFile[] {
    const family = familyOf(this.subject.file.language);
    const files = this.view.filesUsing(name).filter(({ language }) => familyOf(language) === family);
    return name === 'default' || name === WHOLE_MODULE ? files : this.choose(files);
  }

  private followInto(file: IndexedFile, name: string, from: IndexedFile): void {
    if (name !== 'default') this.addName(file, name);
    // A member is never imported, though a class's static one may be.
    if (this.subject.kind === 'method' && recordOf(file.language).needsReceiver && this.followed.size === 1) return;
    const isMeant = (statement: Import): boolean =>
      name !== 'default' || this.imports.targetsOf(file.path, statement).includes(from.path);
    for (const statement of this.view.syntax(file.path).imports) {
      if (name === 'default' && statement.names.length === 0 && isMeant(statement))
        this.followAliases(file, statement.module);
      const taken = statement.names.filter((one) => one.name === name).map((one) => one.alias ?? name);
      const locals = name === 'default' && statement.alias ? [...taken, statement.alias] : taken;
      if ((locals.length === 0 && !(name === 'default' && statement.reexport)) || !isMeant(statement)) continue;
      if (statement.wildcard) this.followExport(file, name);
      for (const local of locals) {
        this.addName(file, local);
        if (statement.reexport || recordOf(file.language).passesOnImports || this.isExportedBy(file, local))
          this.followExport(file, local);
      }
    }
  }

  /** JavaScript's `export { a }` passes on an import. */
  private isExportedBy(file: IndexedFile, local: string): boolean {
    return (
      !this.followed.has(local) &&
      this.view.lines(file.path).some((line) => /^\s*export\s*\{|^\s*[\w$]+,?$/.test(line) && line.includes(local))
    );
  }

  private addName(file: IndexedFile, name: string): void {
    const names = this.byFile.get(file) ?? new Set<string>();
    if (names.has(name)) return;
    this.byFile.set(file, names.add(name));
    if (this.subject.kind === 'constructor') this.followConstruction(file, name, names);
    else if (isType(this.subject.kind)) for (const keyword of this.keywordsForType()) names.add(keyword);
    const mayBeAliased =
      this.subject.kind === 'function' || this.subject.kind === 'constructor' || this.subject.container === undefined;
    if (mayBeAliased && recordOf(file.language).needsReceiver) this.followAliases(file, name);
  }

  /** The exports, variables and keys of objects that a file makes stand for a name, or for a module that it loads. */
  private followAliases(file: IndexedFile, name: string): void {
    const { facts, definitions } = this.view.syntax(file.path);
    const followKeys = (node: Expression | undefined): void => {
      for (const key of keysFor(node, name)) this.followExport(file, key);
    };
    for (const { name: exported, of } of facts?.exports ?? []) {
      if (standsFor(of, name)) this.followExport(file, exported);
      followKeys(of);
    }
    if (!isCallable(this.subject.kind) && !isType(this.subject.kind) && this.subject.kind !== 'constant') return;
    definitions.forEach((alias, index) => {
      const type = facts?.definitions[index]?.type;
      const isVariable = alias.kind === 'variable' || alias.kind === 'constant' || alias.kind === 'field';
      if (isVariable && standsFor(type, name)) this.followDefinition({ ...alias, file, index });
      if (isCallable(this.subject.kind)) followKeys(type);
    });
  }

  /** C#'s `new()` names no type, and `this(…)` or `base(…)` may call the constructor in a class's header. */
  private keywordsForType(): string[] {
    const { grammar } = recordOf(this.subject.file.language);
    if (!grammar?.overloadsByType) return [];
    return this.graph.entities.factsOf(this.subject).parameters
      ? ['new', ...(grammar.ownNames?.keys() ?? [])]
      : ['new'];
  }

  /** A constructor also runs through `super(…)`, `Type.new` and the subtypes that inherit it. */
  private followConstruction(file: IndexedFile, typeName: string, names: Set<string>): void {
    const { grammar } = recordOf(file.language);
    for (const name of [this.subject.name, 'new', ...(grammar?.ownNames?.keys() ?? [])]) names.add(name);
    for (const type of this.graph.entities.all(file)) {
      const inherits =
        type.supertypes?.includes(typeName) && this.graph.memberOf(type, this.subject.name).includes(this.subject);
      if (inherits) this.followDefinition(type);
    }
  }
}

const NAMING: ReadonlySet<Expression['kind']> = new Set(['name', 'defined', 'member', 'imported']);

/** Whether an expression is a name or a module, or wraps it, as `memo(Avatar)` and `lazy(() => import('./a'))` do. */
function standsFor(node: Expression | undefined, name: string): boolean {
  if (node?.kind === 'call') return standsFor(node.items[0], name);
  if (node?.kind === 'builtIn') return node.items[0]?.kind !== 'name' && standsFor(node.items[0], name);
  return node !== undefined && NAMING.has(node.kind) && node.name === name;
}

/** The keys under which an object holds a name, also where the object is an argument: `start`, for `{ start: run }`. */
function keysFor(node: Expression | undefined, name: string): string[] {
  if (node?.kind === 'call') return node.items.flatMap((item) => keysFor(item, name));
  const fields = node?.kind === 'record' ? node.items : [];
  return fields.filter(({ of }) => standsFor(of, name)).map((field) => field.name);
}
