import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { hasLine, isCallable, linesIn, memoize, namesIn, uniqueBy, wordsOf } from '@germane/core';
import { isComment } from '@germane/core/internal';
import type { NameResolver } from '@germane/symbols';
import { keyOf } from '../keywords.js';
import type { Passage } from '../questions/passages.js';
import { overridesRunBy } from '../questions/walk.js';
import type { LinkSignal } from './weights.js';

export interface FileLine {
  readonly file: IndexedFile;
  readonly line: number;
}

export interface Link {
  readonly kind: LinkSignal;
  readonly to: FileLine;
  /** From 0 to 1. It falls with the number of places that its name ties together. */
  readonly strength: number;
}

export const LINK_KINDS: readonly LinkSignal[] = ['callee', 'used', 'caller', 'sameField', 'sameName'];

const MIN_CHANCE = 0.3;
/** A name that more files use, or that more chunks hold, ties nothing together. */
const MAX_FILES_USING = 30;
const MAX_CHUNKS_HOLDING = 60;

/** Where a reader of some code would look next, outside tests. */
export class Links {
  constructor(
    private readonly view: IndexView,
    private readonly names: NameResolver,
  ) {}

  readonly from = memoize((passage: Passage): Link[] => {
    const { file, definition } = passage;
    const symbol = this.view
      .symbolsOf(file)
      .find(({ name, nameLine }) => name === definition?.name && nameLine === definition.nameLine);
    const links = [...this.toUsed(passage), ...(symbol ? this.toUsersOf(symbol) : []), ...this.bySharedNames(passage)];
    return links.filter(({ to }) => to.file.role !== 'test');
  });

  private toUsed(passage: Passage): Link[] {
    const { file } = passage;
    const uses = this.view.referencesOn(file, (line) => hasLine(passage, line));
    return uniqueBy(uses, ({ qualifier, name }) => `${qualifier} ${name}`)
      .flatMap((use) => [...this.names.resolve(file, use), ...overridesRunBy(this.names, file, use)])
      .filter(({ chance }) => chance >= MIN_CHANCE)
      .flatMap(({ symbol, chance }): Link | Link[] => {
        if (symbol.kind === 'field') return this.throughField(symbol);
        const strength = chance / Math.max(1, this.filesUsing(symbol));
        return { kind: isCallable(symbol.kind) ? 'callee' : 'used', to: nameOf(symbol), strength };
      });
  }

  /** What one method puts in a field, another takes out. */
  private readonly throughField = memoize((field: IndexedSymbol): Link[] =>
    dividedAmong('sameField', [nameOf(field), ...this.names.usesIn(field.file, field)]),
  );

  private readonly toUsersOf = memoize((symbol: IndexedSymbol): Link[] => {
    if (this.filesUsing(symbol) > MAX_FILES_USING) return [];
    const uses = this.names
      .filesThatMayUse(symbol)
      .filter(({ role }) => role === 'source')
      .flatMap((file) => this.names.usesIn(file, symbol))
      .filter(({ kind, chance }) => kind !== 'import' && chance >= MIN_CHANCE);
    return dividedAmong('caller', uses);
  });

  /** Namesakes share the files that use their name. */
  private filesUsing({ name }: IndexedSymbol): number {
    return this.view.countUsing(name) / this.view.countNamed(name);
  }

  /** The graph does not see an event's name, a column or a key of JSON. A rare name, in any spelling, ties those. */
  private bySharedNames(passage: Passage): Link[] {
    const code = linesIn(this.view.lines(passage.file.path), passage).filter((text) => !isComment(text));
    const compounds = namesIn(code.join('\n')).filter((name) => wordsOf(name).length > 1);
    return [...new Set(compounds.map(keyOf))]
      .filter((key) => this.view.chunkTerms.frequency(key) <= MAX_CHUNKS_HOLDING)
      .flatMap(this.toHoldersOf)
      .filter(({ to }) => to.file !== passage.file);
  }

  /** To the first statement with the name in each chunk. */
  private readonly toHoldersOf = memoize((key: string): Link[] => {
    const chunks = this.view.chunkTerms.rowsWith(key).map((id) => this.view.chunk(id));
    const lines = chunks.flatMap(({ file, ...range }) => {
      const holdsName = (text: string, i: number): boolean =>
        namesIn(text).some((name) => keyOf(name) === key) &&
        isStatement(this.view, { file, line: range.startLine + i });
      const offset = file.role === 'test' ? -1 : linesIn(this.view.lines(file.path), range).findIndex(holdsName);
      return offset < 0 ? [] : { file, line: range.startLine + offset };
    });
    return dividedAmong('sameName', lines);
  });
}

/** A comment or an import mentions a name, and does nothing with it. */
export function isStatement(view: IndexView, { file: { path }, line }: FileLine): boolean {
  return !isComment(view.lines(path)[line - 1] ?? '') && !view.syntax(path).imports.some((one) => hasLine(one, line));
}

function dividedAmong(kind: LinkSignal, lines: readonly FileLine[]): Link[] {
  return lines.map((to) => ({ kind, to, strength: 1 / lines.length }));
}

function nameOf({ file, nameLine }: IndexedSymbol): FileLine {
  return { file, line: nameLine };
}
