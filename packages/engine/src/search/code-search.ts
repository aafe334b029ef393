import type { IndexedChunk, IndexView } from '@germane/code-index';
import {
  didYouMean,
  GermaneError,
  hasLine,
  type LineRange,
  linesIn,
  qualifiedName,
  type Span,
  type Warned,
} from '@germane/core';
import { warned } from '@germane/core/internal';
import { Views } from '@germane/indexer/internal';
import { bestWindow, fileFilter, needsVectors, searchChunks } from '@germane/search';
import { languages } from '@germane/syntax';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { NamedFiles } from '../input/named-files.js';
import { gatedWords, positiveInteger } from '../input/user-input.js';
import type { SearchOptions } from '../options.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { Configuration } from '../settings/configuration.js';
import { SemanticSearch } from './semantic-search.js';

export interface SearchResult extends Span {
  /** The root of the other repository that it is in, which `path` starts with. */
  readonly repository?: string;
  readonly symbol?: string;
  /** From 0 to 1, where the best result has 1. */
  readonly score: number;
  readonly reason: string;
  readonly snippet: string;
  /** The few lines of the snippet that match best. */
  readonly preview: LineRange;
  /** The one line that matches best. */
  readonly line: number;
}

export interface SearchAnswer extends Warned {
  readonly results: readonly SearchResult[];
}

const DEFAULT_LIMIT = 10;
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

  async search({ query: written, limit: asked, path, language, signal }: SearchOptions): Promise<SearchAnswer> {
    const { text: query, warnings: aboutQuery } = await gatedWords('query', written);
    const limit = positiveInteger('limit', asked) ?? DEFAULT_LIMIT;
    const admits = await fileFilter({ path: path && this.fromRoot(path), language: language && languageId(language) });
    const wantsMeaning = needsVectors(query);
    if (wantsMeaning) this.semanticSearch.prepare();
    return this.views.updateAndRead(await this.recent.snapshot({ signal }), signal, (own, update) =>
      this.others.joinedWith(own, signal, async ({ view, nearest, warnings: aboutOthers }) => {
        const warnings = [...this.configuration.warnings, ...aboutQuery, ...aboutOthers];
        if (!view.files.some(admits))
          warnings.push(path || language ? 'No indexed file passes the filter.' : 'The workspace has no text files.');
        const near = wantsMeaning ? await nearest(query) : undefined;
        const neighbours = near?.neighbours ?? [];
        const results = searchChunks(view, query, { limit, admits, neighbours }).map(({ chunk, score, reason }) => {
          const { file, startLine, endLine } = chunk;
          const snippet = linesIn(view.lines(file.path), chunk).join('\n');
          const preview = bestWindow(view, { ...chunk, path: file.path }, query, PREVIEW_LINES);
          return {
            path: file.path,
            repository: file.repository,
            startLine,
            endLine,
            symbol: symbolAt(view, chunk, preview),
            score: Number(score.toPrecision(3)),
            reason,
            snippet,
            preview,
            line: bestWindow(view, { ...preview, path: file.path }, query, 1).startLine,
          };
        });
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

/** A chunk may hold several definitions. The result is named after the one that matches. */
function symbolAt(view: IndexView, chunk: IndexedChunk, preview: LineRange): string | undefined {
  const middle = Math.floor((preview.startLine + preview.endLine) / 2);
  const holder = view
    .symbolsOf(chunk.file)
    .findLast((symbol) => hasLine(symbol, middle) || (symbol.doc && hasLine(symbol.doc, middle)));
  return holder ? qualifiedName(holder) : chunk.symbol;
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
