import type { IndexedFile, IndexView } from '@germane/code-index';
import { hasLine, isType, memoize, qualifiedName } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { type Entities, type Entity, isTopLevel } from './entities.js';
import { GlobalNames } from './global-names.js';
import type { Headers } from './headers.js';
import type { Hierarchy } from './hierarchy.js';
import type { Members } from './members.js';
import type { Modules } from './modules.js';
import type { Overloads } from './overloads.js';
import { accepts } from './signatures.js';
import {
  entitiesIn,
  type Instance,
  libraryName,
  named,
  reachesWorkspace,
  UNKNOWN,
  type Usage,
  type Value,
  type Values,
} from './values.js';

/** A bare name, where it stands. */
interface Occurrence {
  readonly file: IndexedFile;
  readonly name: string;
  readonly line: number;
  readonly usage: Usage;
}

/** Finds what a bare name means on a line, from the innermost scope outwards. */
export class Names {
  private readonly globals: GlobalNames;

  constructor(
    private readonly view: IndexView,
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly overloads: Overloads,
    private readonly members: Members,
    private readonly modules: Modules,
    private readonly headers: Headers,
  ) {
    this.globals = new GlobalNames(view, entities);
  }

  lookUp(file: IndexedFile, name: string, line: number, usage: Usage): Values {
    const { optionalSuffix, namesAreAddresses, ignoresCase } = recordOf(file.language);
    if (ignoresCase) return this.globals.inAnyCase(file, name, usage);
    if (namesAreAddresses) {
      const folder = this.modules.moduleOf(file, { module: '.', names: [], startLine: 0, endLine: 0 });
      return folder.map((one) => (one.is === 'module' ? { ...one, address: name } : one));
    }
    const use = { file, name, line, usage };
    const withSuffix = (): Values | undefined =>
      optionalSuffix ? this.visible({ ...use, name: name + optionalSuffix }) : undefined;
    return this.visible(use) ?? withSuffix() ?? this.notVisible(use);
  }

  /** The object whose method holds a line. */
  self(file: IndexedFile, line: number): Value | undefined {
    for (let scope = this.entities.around(file, line); scope; scope = this.entities.parentOf(scope)) {
      const isOwner = holdsMembers(scope) || this.hierarchy.actsAsClass(scope);
      const owner = isOwner ? this.hierarchy.typeOf(scope)[0] : this.hierarchy.ownerOf(scope);
      if (owner) return owner.is === 'instance' ? { ...owner, role: 'self' } : owner;
      // The method of an object literal or an anonymous class has an object of its own.
      if (scope.kind === 'method') return undefined;
    }
    return undefined;
  }

  private visible(use: Occurrence): Values | undefined {
    const { file, name, line, usage } = use;
    const own = this.entities.named(file, name);
    const innermost = this.entities.around(file, line);
    for (let scope = innermost; scope; scope = this.entities.parentOf(scope)) {
      const nested = this.nearest(this.nestedIn(scope, own, usage, scope === innermost), use);
      const found = nested.length > 0 ? named(nested) : this.memberOfSelf(scope, use);
      if (found) return found;
    }
    const outermost = own.filter(
      (one) => (one.local && one.container === undefined && one.kind !== 'method') || this.entities.isImportable(one),
    );
    const defined = this.nearest(outermost, use);
    // A header may hold more overloads.
    const mayHaveMore =
      recordOf(file.language).hasHeaders && defined.every(({ kind, local }) => kind === 'function' && !local);
    if (defined.length > 0 && !mayHaveMore) return named(defined);
    const imported = this.modules.imported(file, name, line) ?? this.withoutImport(use);
    return imported && this.fitting(imported, usage);
  }

  private withoutImport({ file, name, line, usage }: Occurrence): Values | undefined {
    if (!recordOf(file.language).hasHeaders) return this.modules.inOpenModules(file, name);
    const included = this.headers.visibleIn(file, name, line, usage);
    return included.length > 0 ? named(included) : undefined;
  }

  /** The definitions in a scope that its code can name bare, apart from members of an implicit `this`. */
  private nestedIn(scope: Entity, all: readonly Entity[], { kind }: Usage, isInnermost: boolean): Entity[] {
    const { hasImplicitSelf, classBodyIsScope } = recordOf(scope.file.language);
    const isOpen = isTypeScope(scope)
      ? (classBodyIsScope && isInnermost) || (hasImplicitSelf && kind === 'type')
      : true;
    const seesMembers = isTypeScope(scope) || hasImplicitSelf;
    return all.filter(
      (one) =>
        isOpen &&
        this.entities.parentOf(one) === scope &&
        one.kind !== 'constructor' &&
        one.kind !== 'extension' &&
        (seesMembers || (one.kind !== 'method' && one.kind !== 'field')),
    );
  }

  private memberOfSelf(scope: Entity, { file, name, line, usage }: Occurrence): Values | undefined {
    // A type's own header cannot use what the type inherits.
    const isInHeader = isTypeScope(scope) && usage.kind === 'type' && line <= scope.signature.endLine;
    const self = isInHeader ? undefined : this.implicitSelfIn(scope);
    if (!self) return undefined;
    // An extension uses the type parameters of its type without declaring them.
    if (scope.kind === 'extension' && this.entities.factsOf(self.type).typeParameters?.includes(name)) return UNKNOWN;
    const innermost = this.entities.around(file, line) ?? scope;
    const isOnType = holdsMembers(innermost) ? undefined : this.entities.factsOf(innermost).isStatic === true;
    const found = this.members.declaredOn(self, name, { ...usage, isOnType });
    const members = entitiesIn(found ?? []);
    // A call that fits no method of an outer type more likely means something else than it is wrong.
    const isOuter = members.length > 0 && (this.self(file, line) as Instance | undefined)?.type !== self.type;
    if (isOuter && !members.some((one) => accepts(this.entities.factsOf(one), usage.arguments))) return undefined;
    return members.every(({ kind }) => kind !== 'constructor') ? found : undefined;
  }

  /** For a type, and for a member that is written apart from its type. */
  private implicitSelfIn(scope: Entity): Instance | undefined {
    if (!recordOf(scope.file.language).hasImplicitSelf) return undefined;
    const isApart = scope.container !== undefined && !this.entities.parentOf(scope);
    const [self] = holdsMembers(scope) ? this.hierarchy.typeOf(scope) : [isApart && this.hierarchy.ownerOf(scope)];
    return self && self.is === 'instance' ? { ...self, role: 'self' } : undefined;
  }

  /** A local definition is visible in the function around it, and the last one before the line hides the others. */
  private nearest(all: readonly Entity[], { file, line, usage }: Occurrence): readonly Entity[] {
    if (all.every(({ local }) => !local)) return this.overloads.fitting(all, usage);
    const { scopes } = this.view.syntax(file.path);
    const locals = all.filter(({ local, startLine, endLine }) => {
      const around = scopes.findLast((scope) => scope.startLine < startLine && endLine <= scope.endLine);
      return local && (!around || hasLine(around, line));
    });
    const local = locals.findLast(({ startLine }) => startLine <= line) ?? locals[0];
    return local ? [local] : all.filter((one) => !one.local);
  }

  /** An import brings in all that has a name, such as a type and a constant, or all overloads. */
  private fitting(values: Values, usage: Usage): Values {
    const kept = values.length > 1 ? this.overloads.fitting(entitiesIn(values), usage) : [];
    return kept.length === 0 ? values : values.filter((value) => value.is !== 'named' || kept.includes(value.entity));
  }

  /** A name that no scope has is a library's, unless the language lets a file use definitions without importing them. */
  private notVisible(use: Occurrence): Values {
    const { file, name, line, usage } = use;
    const { importsEveryName, importsEveryType, pathsReachTypes, needsReceiver, hasHeaders, grammar } = recordOf(
      file.language,
    );
    const { isComponent, filesShareNames } = recordOf(file.language);
    if (isComponent) return this.globals.inComponent(file, name);
    const shared = this.globals.sharedWith(file, name);
    if (shared.length > 0) return this.fitting(named(shared), usage);
    const mayStartPath = pathsReachTypes && usage.kind !== 'call';
    const outside = mayStartPath ? this.modules.pathThrough({ file, module: '', line }, name) : libraryName(name);
    const isCapitalised = /^\p{Lu}/u.test(name);
    if (outside.is === 'module' || ((importsEveryType || filesShareNames) && isCapitalised)) return [outside];
    if (importsEveryName && this.mayArriveUnseen(use)) return UNKNOWN;
    // Without a grammar, or in a macro, a local may have gone unnoticed.
    if ((!grammar || (hasHeaders && usage.kind === 'value')) && !isCapitalised) return UNKNOWN;
    const namesakes = this.entities.everywhere(name, file, importsEveryName ? this.isScript : undefined);
    const elsewhere = usage.kind === 'type' ? this.overloads.fitting(namesakes, usage) : namesakes;
    const global = elsewhere.filter(isTopLevel);
    if (global.length > 0) return importsEveryName ? UNKNOWN : this.soleType(global, usage);
    return (
      this.inheritedFromLibrary(use) ??
      (elsewhere.length > 0 && !importsEveryName && !needsReceiver ? UNKNOWN : [outside])
    );
  }

  /** A macro needs no import, and a wildcard import may lead through modules that could not be followed. */
  private mayArriveUnseen({ file, name }: Occurrence): boolean {
    const hasWildcard = this.view.syntax(file.path).imports.some(({ wildcard, reexport }) => wildcard && !reexport);
    const mayArrive = (one: Entity): boolean =>
      one.kind === 'macro' || (hasWildcard && (one.kind === 'module' || isTopLevel(one)));
    const mayHaveMacros = recordOf(file.language).pathsReachTypes;
    return (hasWildcard || mayHaveMacros === true) && this.entities.everywhere(name, file).some(mayArrive);
  }

  /** Where every file can name every type, the only one of a name is meant. */
  private soleType(global: readonly Entity[], usage: Usage): Values {
    const types = global.filter(holdsMembers);
    const identities = new Set(types.map((one) => `${one.file.package} ${qualifiedName(one)}`));
    return identities.size === 1 ? named(this.overloads.fitting(types, usage)) : UNKNOWN;
  }

  private inheritedFromLibrary({ file, name, line, usage }: Occurrence): Values | undefined {
    // With mixins, an object may have more of the workspace's methods than its class shows.
    const { hasImplicitSelf, hasMixins } = recordOf(file.language);
    const self = hasImplicitSelf && !hasMixins && usage.kind !== 'type' ? this.self(file, line) : undefined;
    // In an extension of a library's type, a bare name may be a member that another extension adds.
    if (self?.is === 'library' && !/^\p{Lu}/u.test(name)) return this.members.of(self, name, usage, file);
    if (self?.is !== 'instance' || /^\p{Lu}/u.test(name)) return undefined;
    // A library's field matters only where it may hold the workspace's objects, as `widget` does in `State<Page>`.
    const extendsLibrary = this.hierarchy
      .ancestorsOf(self.type)
      .some((one) => one.is === 'library' && (usage.kind === 'call' || reachesWorkspace([one])));
    return extendsLibrary ? this.members.fromOutside(self, name, usage) : undefined;
  }

  /** A JavaScript file that imports and exports nothing defines global names. */
  private readonly isScript = memoize(({ path, language }: IndexedFile): boolean => {
    if (!recordOf(language).scriptsAreGlobal || this.view.syntax(path).imports.length > 0) return false;
    return !this.view.lines(path).some((line) => /^(?:export|module\.exports)\b/.test(line));
  });
}

function isTypeScope({ kind }: Entity): boolean {
  return isType(kind) || kind === 'extension';
}

function holdsMembers(scope: Entity): boolean {
  return isTypeScope(scope) || scope.kind === 'module';
}
