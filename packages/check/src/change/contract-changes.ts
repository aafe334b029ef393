import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Definition, groupBy, linesIn, qualifiedName } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';

/** A definition that code elsewhere may rely on, and that is now different or gone. */
export interface ContractChange {
  /** The definition as it is, or as it was if it is gone. */
  readonly symbol: IndexedSymbol;
  readonly was: string;
  /** Absent if it is gone. */
  readonly now?: string;
}

interface Version<D extends Definition> {
  readonly file: IndexedFile;
  readonly lines: readonly string[];
  readonly definitions: readonly D[];
}

/** Kinds whose first lines hold a value or a list of parents, which can change without breaking a use. */
const HAS_NO_PARAMETERS = new Set(['constant', 'variable', 'class', 'struct', 'enum', 'interface', 'module']);

/** Compares two versions of a file. A renamed file has lost every definition, as far as its importers can tell. */
export function contractChanges(
  before: Version<Definition>,
  after: Version<IndexedSymbol> | undefined,
): ContractChange[] {
  const identityOf = identityIn(before.file);
  const old = groupBy(
    before.definitions.filter(({ local, kind }) => !local && kind !== 'extension'),
    identityOf,
  );
  const current = groupBy(after?.file.path === before.file.path ? after.definitions : [], identityOf);
  return [...old].flatMap(([name, overloads]): ContractChange[] => {
    const survivors = (current.get(name) ?? []).map((symbol) => ({
      symbol,
      text: signatureOf(symbol, after?.lines ?? []),
    }));
    const previous = overloads.map((definition) => ({ definition, text: signatureOf(definition, before.lines) }));
    const lost = previous.find(({ text }) => !survivors.some((survivor) => isSame(survivor.text, text)));
    if (!lost) return [];
    if (survivors.length === 0) return [{ symbol: { ...lost.definition, id: -1, file: before.file }, was: lost.text }];
    const successor =
      survivors.find(({ text }) => !previous.some((earlier) => isSame(earlier.text, text))) ?? survivors[0];
    if (!successor || HAS_NO_PARAMETERS.has(lost.definition.kind)) return [];
    return [{ symbol: successor.symbol, was: lost.text, now: successor.text }];
  });
}

export function identityIn({ language }: IndexedFile): (definition: Definition) => string {
  const { keepsFieldsApart } = recordOf(language);
  return (definition) =>
    `${qualifiedName(definition)}${keepsFieldsApart && definition.kind === 'field' ? ' field' : ''}`;
}

function signatureOf({ signature }: Definition, lines: readonly string[]): string {
  return linesIn(lines, signature)
    .map((line) => line.trim())
    .join(' ');
}

/** Layout, comments, trailing commas and a body on the same line are no part of a contract. */
export function isSame(a: string, b: string): boolean {
  const essence = (text: string): string =>
    text
      .replace(/\/\*.*?\*\/|\s(\/\/|#)\s[^()]*$/g, '')
      .replace(/\s+/g, '')
      .replace(/,(?=[)\]>}])|[{;,:]$|(?<=\))(\{|=>(?![^=]*=>)).*$/g, '');
  return essence(a) === essence(b);
}
