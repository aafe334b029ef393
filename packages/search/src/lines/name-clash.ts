import type { IndexedFile, IndexView } from '@germane/code-index';
import { namesIn } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { keyOf } from '../keywords.js';
import type { ChangedName } from './vocabulary.js';
import { RELATED_LINES } from './weights.js';

/**
 * Whether the name of a changed definition means another definition on this line. Never true of a member, since a method
 * of the same name may override the changed one.
 */
export function isNameClash(
  view: IndexView,
  resolver: NameResolver,
  file: IndexedFile,
  line: number,
  changed: ChangedName,
): boolean {
  const changedPath = changed.hunk.span.path;
  const own = view.symbolsNamed(changed.name).filter((symbol) => symbol.file.path === changedPath);
  if (own.some(({ container, declaration }) => container !== undefined || declaration)) return false;

  const isSameName = (name: string): boolean => keyOf(name) === keyOf(changed.name);
  const written = namesIn(view.lines(file.path)[line - 1] ?? '').filter(isSameName);
  const around = view
    .symbolsOf(file)
    .filter((symbol) => symbol.startLine <= line && line <= symbol.endLine && isSameName(symbol.name));
  const names = written.length > 0 ? written : around.map(({ name }) => name);
  const uses = view.referencesOn(file, (other) => other === line);
  return (
    names.length > 0 &&
    names.every((name) => {
      const [meaning] = resolver.resolve(file, uses.find((use) => use.name === name) ?? { name, kind: 'value' });
      return (
        meaning !== undefined &&
        meaning.chance >= RELATED_LINES.minChanceOfOtherMeaning &&
        meaning.symbol.file.path !== changedPath &&
        !meaning.symbol.declaration
      );
    })
  );
}
