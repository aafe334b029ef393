import type { IndexedFile, IndexView } from '@germane/code-index';
import { memoize, type Reference } from '@germane/core';
import { NameResolver, sharedFolders } from '@germane/symbols';
import { type CodeGraph, type Entity, type Resolution, Spellings } from '@germane/symbols/internal';
import { BareCode } from '../text/bare-code.js';
import { hasWord } from '../text/words.js';
import { type ChangedFile, isAdded } from './changed-file.js';
import { type Revision, revisionsOf, type Version, versionOf } from './revisions.js';

/** A line that may use a definition, with what the graph makes of it. */
export interface Site extends Resolution {
  readonly file: IndexedFile;
  readonly use: Reference;
  readonly isImport?: true;
}

const MAX_NEAR_FILES = 400;

/** A change and the workspace after it, with the look-ups that proofs and clues share. */
export class ExaminedChange {
  readonly names: NameResolver;
  readonly graph: CodeGraph;
  readonly revisions: readonly Revision[];
  private readonly byPath: ReadonlyMap<string, ChangedFile>;

  constructor(
    readonly view: IndexView,
    readonly files: readonly ChangedFile[],
  ) {
    this.names = NameResolver.of(view);
    this.graph = this.names.graph;
    this.byPath = new Map(files.map((changed) => [changed.diff.path, changed]));
    this.revisions = files.flatMap((changed) => revisionsOf(changed, this.graph));
  }

  changed(path: string): ChangedFile | undefined {
    return this.byPath.get(path);
  }

  isAdded(path: string, line: number): boolean {
    const changed = this.byPath.get(path);
    return changed !== undefined && isAdded(changed, line);
  }

  lineOf({ path }: IndexedFile, line: number): string {
    return this.view.lines(path)[line - 1] ?? '';
  }

  versionOf(entity: Entity): Version<Entity> {
    return versionOf(entity, this.graph.entities.factsOf(entity), this.view.lines(entity.file.path));
  }

  readonly bareCode = memoize((lines: readonly string[]) => new BareCode(lines));

  readonly codeOf = memoize(({ path }: IndexedFile) => this.bareCode(this.view.lines(path)));

  /** Every use and import of a name that the definition goes by, whatever it means there. */
  readonly sitesOf = memoize((entity: Entity): Site[] => this.sitesIn(this.names, entity));

  /** Those that certainly mean the definition. */
  usesOf(entity: Entity): Site[] {
    return this.sitesOf(entity).filter(({ targets }) => targets.includes(entity));
  }

  sitesIn(resolver: NameResolver, entity: Entity): Site[] {
    return this.sitesSpelled(new Spellings(entity, this.view, resolver.imports, resolver.graph).byFile, resolver);
  }

  /** The sites in the nearest files. That is enough for a guess, where a proof must read all. */
  nearSitesOf(entity: Entity): Site[] {
    return this.sitesSpelled(this.nearSpellingsOf(entity), this.names);
  }

  /** The nearest files that may use a definition, each with the names that it goes by there. */
  readonly nearSpellingsOf = memoize((entity: Entity): Spellings['byFile'] => {
    const nearness = memoize((file: IndexedFile) => sharedFolders(file, entity.file));
    const nearest = (files: IndexedFile[]): IndexedFile[] =>
      files.sort((a, b) => nearness(b) - nearness(a)).slice(0, MAX_NEAR_FILES);
    return new Spellings(entity, this.view, this.names.imports, this.graph, nearest).byFile;
  });

  private sitesSpelled(spellings: Spellings['byFile'], resolver: NameResolver): Site[] {
    return [...spellings].flatMap(([file, names]) => [
      ...this.importsOf(file, names).map((use) => ({ ...this.siteAt(file, use, resolver), isImport: true as const })),
      ...this.referencesTo(file, names).map((use) => this.siteAt(file, use, resolver)),
    ]);
  }

  referencesTo(file: IndexedFile, names: ReadonlySet<string>): Reference[] {
    return [...names].flatMap((name) => this.view.referencesNamed(file, name));
  }

  siteAt(file: IndexedFile, use: Reference, { graph } = this.names): Site {
    const { targets, isInDoubt, receivers } = graph.resolve(file, use);
    return { file, use, targets, isInDoubt, receivers };
  }

  private importsOf(file: IndexedFile, wanted: ReadonlySet<string>): Reference[] {
    return this.view.syntax(file.path).imports.flatMap(({ names, startLine, endLine }) =>
      names
        .map(({ name, alias = name }) => alias)
        .filter((name) => wanted.has(name))
        .map((name): Reference => {
          const lines = this.view.lines(file.path).slice(startLine - 1, endLine);
          const offset = lines.findIndex((text) => hasWord(text, name));
          return { name, kind: 'value', line: startLine + Math.max(0, offset) };
        }),
    );
  }
}
