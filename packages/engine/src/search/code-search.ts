import type { IndexView } from '@germane/code-index';
import { didYouMean, GermaneError, linesIn, type Warned } from '@germane/core';
import { warned } from '@germane/core/internal';
import { Views } from '@germane/indexer/internal';
import { bestWindow, type ChunkHit, fileFilter, needsVectors, searchChunks } from '@germane/search';
import { languages } from '@germane/syntax';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { NamedFiles } from '../input/named-files.js';
import { gatedWords, positiveInteger } from '../input/user-input.js';
import type { SearchOptions } from '../options.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { Configuration } from '../settings/configuration.js';
import { exactMatches } from './exact-search.js';
import { type SearchResult, symbolAt } from './search-result.js';
import { SemanticSearch } from './semantic-search.js';

export interface SearchAnswer extends Warned {
  readonly results: readonly SearchResult[];
}

const DEFAULT_LIMIT = { ranked: 10, exact: 200 };
const PREVIEW_LINES = 5;

@injectable()
export class CodeSearch {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly views: Views,
    private readonly others: OtherRepositories,
    private readonly semanticSearch: SemanticSearch,
    private readonly configuration: Configuration,
  ) {}

  async search({ query: written, limit: asked, path, language, exact, signal }: SearchOptions): Promise<SearchAnswer> {
    const { text: query, warnings: aboutQuery } = await gatedWords('query', written);
    const limit = positiveInteger('limit', asked) ?? DEFAULT_LIMIT[exact ? 'exact' : 'ranked'];
    const admits = await fileFilter({ path: path && this.fromRoot(path), language: language && languageId(language) });
    const wantsMeaning = !exact && needsVectors(query);
    if (wantsMeaning) this.semanticSearch.prepare();
    return this.views.updateAndRead(await this.recent.snapshot({ signal }), signal, (own, update) =>
      this.others.joinedWith(own, signal, async ({ view, nearest, warnings: aboutOthers }) => {
        const warnings = [...this.configuration.warnings, ...aboutQuery, ...aboutOthers];
        if (!view.files.some(admits))
          warnings.push(path || language ? 'No indexed file passes the filter.' : 'The workspace has no text files.');
        const near = wantsMeaning ? await nearest(query) : undefined;
        const neighbours = near?.neighbours ?? [];
        const found = exact
          ? exactMatches(view, query.split('\n').filter(Boolean), admits)
          : searchChunks(view, query, { limit, admits, neighbours }).map((hit) => resultOf(hit, query, view));
        if (found.length > limit) warnings.push(`Only ${limit} of the ${found.length} lines are shown.`);
        const results = found.slice(0, limit);
        const guessed = encodingWarnings(results.map((result) => view.file(result.path)));
        return { results, ...warned([...warnings, ...(near?.warnings ?? []), ...update.warnings, ...guessed]) };
      }),
    );
  }

  /** A glob with no folder in it, such as `*.py`, matches in every folder. */
  private fromRoot(pattern: string): string {
    return this.others.pathOf(pattern) ?? this.files.patternFromRoot(pattern);
  }
}

function resultOf({ chunk, score, reason }: ChunkHit, query: string, view: IndexView): SearchResult {
  const { file, startLine, endLine } = chunk;
  const { path, repository } = file;
  const preview = bestWindow(view, { ...chunk, path }, query, PREVIEW_LINES);
  const { startLine: line } = bestWindow(view, { ...preview, path }, query, 1);
  // A chunk may hold several definitions. The result is named after the one that matches.
  const symbol = symbolAt(view, file, line) ?? chunk.symbol;
  const snippet = linesIn(view.lines(path), chunk).join('\n');
  return {
    path,
    repository,
    startLine,
    endLine,
    symbol,
    score: Number(score.toPrecision(3)),
    reason,
    snippet,
    preview,
    line,
  };
}

function languageId(written: string): string {
  const wanted = written.toLowerCase().replace(/^golang$/, 'go');
  const found = languages.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (found) return found.id;
  const ids = languages.map(({ id }) => id);
  throw new GermaneError(
    'usage',
    `There is no language called "${written}".`,
    didYouMean(wanted, ids) ?? `Choose from ${ids.join(', ')}.`,
  );
}
