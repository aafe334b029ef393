import { type Candidate, groupBy, hasLine, overlaps, qualifiedName, uniqueBy } from '@germane/core';
import type { Use } from '@germane/symbols';
import type { Collection, EditRequest } from '../context-source.js';
import { checkedUses } from '../precise/references.js';
import { lineRenderings } from '../renderings.js';
import { EDIT } from '../weights.js';
import { EditSource, NEW_FILE } from './edit-source.js';
import { usersOfState } from './shared-state.js';
import { subjectSymbols } from './subject-symbols.js';

const MAX_SITES = 8;

/** Where the code that the selection defines is used, and what else uses the state that it touches. */
export class EditReferences extends EditSource {
  readonly id = 'references';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const { code, file, range } = request;
    if (request.isNew) return NEW_FILE;
    const symbols = subjectSymbols(request);
    const ofState = usersOfState(request);
    if (symbols.length + ofState.length === 0) return { none: 'the selection is in no definition' };
    const found = await Promise.all(symbols.map((symbol) => checkedUses(request, symbol)));
    const ofSubject = symbols.flatMap((symbol, i) => {
      const isOutside = (use: Use): boolean =>
        use.file !== file || !(hasLine(range, use.line) || hasLine(symbol, use.line));
      const uses = (found[i] ?? []).filter(
        (use) => use.kind !== 'import' && use.chance >= EDIT.minChanceOfUse && isOutside(use),
      );
      const sites = uniqueBy(
        uses.filter((use) => use.file.role !== 'test'),
        (use) => `${use.file.path}:${use.line}`,
      );
      const first = overlaps(symbol.signature, range) ? EDIT.firstUse : EDIT.firstUseOfBody;
      return spreadOverFiles(sites)
        .slice(0, MAX_SITES)
        .map(
          (use, rank): Candidate => ({
            source: this.id,
            priority: 'found',
            relevance: (first * use.chance) / (1 + rank) / symbols.length,
            reason: `${use.kind === 'call' ? 'calls' : 'uses'} ${qualifiedName(symbol)} on line ${use.line}, one of ${sites.length} found`,
            note: `${use.kind === 'call' ? 'calls' : 'uses'} ${symbol.name}`,
            listing: code.listing(use.file),
            renderings: lineRenderings(code, use.file, use.line, 2),
          }),
        );
    });
    return [...ofState, ...ofSubject];
  }
}

/** The surest first, and one from each file before a second from any. */
function spreadOverFiles(uses: readonly Use[]): Use[] {
  return [...groupBy(uses, ({ file }) => file).values()]
    .flatMap((inFile) =>
      inFile.map((use, i) => ({ use, merit: (use.chance * (use.file.role === 'source' ? 1 : 0.5)) / (1 + i) })),
    )
    .sort((a, b) => b.merit - a.merit)
    .map(({ use }) => use);
}
