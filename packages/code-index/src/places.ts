import type { UnpackedSymbol } from './packed-syntax.js';
import type { IndexedFile, IndexedSymbol } from './records.js';

/** Orders files, chunks or symbols by path, then by position in the file. */
export function byPlace(a: { id: number }, b: { id: number }): number {
  return a.id - b.id;
}

/** A symbol in a view. It is spelled out, since a spread takes ten times as long. */
export function placed({ definition, usedAtHome }: UnpackedSymbol, id: number, file: IndexedFile): IndexedSymbol {
  const { name, kind, container, startLine, endLine, nameLine, signature, doc } = definition;
  const { exported, local, declaration, supertypes } = definition;
  return {
    name,
    kind,
    container,
    startLine,
    endLine,
    nameLine,
    signature,
    doc,
    exported,
    local,
    declaration,
    supertypes,
    usedAtHome,
    id,
    file,
  };
}
