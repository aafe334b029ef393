import type { IndexedSymbol } from '@germane/code-index';
import { hasLine } from '@germane/core';
import { inquire, subjectOf, type Use, usesOf } from '@germane/symbols';
import type { EditRequest } from '../context-source.js';

/** The uses of a definition, checked by its language server where one answers, and otherwise as the index has them. */
export async function checkedUses({ code, servers }: EditRequest, symbol: IndexedSymbol): Promise<Use[]> {
  const indexed = code.usesOf(symbol);
  if (!servers.areOn) return indexed;
  const where = { ...code.internals, servers };
  const { value } = await inquire([subjectOf(symbol, where)], where, async (inquiry) =>
    inquiry.lsp ? usesOf(inquiry) : undefined,
  );
  if (!value) return indexed;
  return value.flatMap(({ path, line, confidence, isCall }): Use[] => {
    const file = code.file(path);
    if (!file) return [];
    if (confidence !== 'confirmed') return indexed.filter((use) => use.file === file && use.line === line);
    const isImport = code.syntax(path).imports.some((imported) => hasLine(imported, line));
    return [{ file, line, kind: isImport ? 'import' : isCall ? 'call' : 'value', chance: 1 }];
  });
}
