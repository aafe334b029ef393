import type { UnpackedSymbol } from './packed-syntax.js';
import type { IndexedFile, IndexedSymbol } from './records.js';

/** Orders files, chunks or symbols by path, then by position in the file. */
export function byPlace(a: { id: number }, b: { id: number }): number {
  return a.id - b.id;
}

/** Lists each field, since an object spread takes ten times as long. */
export function indexedSymbol(
  { definition, usedAtHome }: UnpackedSymbol,
  id: number,
  file: IndexedFile,
): IndexedSymbol {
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
