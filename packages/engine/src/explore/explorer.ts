import { Codebase } from '@germane/context-sources';
import { leadCandidates, MAX_LINE_LENGTH } from '@germane/context-sources/internal';
import { GermaneError, groupBy, hasLine, type Layout, type Span, splitLines, uniqueBy } from '@germane/core';
import { Views } from '@germane/indexer/internal';
import { printOutline } from '@germane/prompt-builder';
import { fileFilter } from '@germane/search';
import { findLines, type Match, rankLeads } from '@germane/search/internal';
import { fitToBudget, loadTokenizer, type Policy } from '@germane/token-budgeter';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { NamedFiles } from '../input/named-files.js';
import { type GatedText, gatedWords, masked, positiveInteger } from '../input/user-input.js';
import type { ExploreOptions } from '../options.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { Configuration } from '../settings/configuration.js';
import { excerptsOf } from './excerpts.js';
import type { FitExploration, Found } from './exploration.js';
import { lastInSeries } from './series.js';

const FOR_TASK: Policy = { passes: [{ by: 'value' }] };
/** What the code around the matches may take where no task says which of them matter. */
const AROUND_TOKENS = 350;

/** Does the work of a grep and of the reads that follow it. */
@injectable()
export class Explorer {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly views: Views,
    private readonly others: OtherRepositories,
    private readonly configuration: Configuration,
  ) {}

  async gather<T>(options: ExploreOptions, use: (fit: FitExploration) => Promise<T>): Promise<T> {
    const { path, seen = [], signal } = options;
    const task = options.task ? await gatedWords('task', options.task) : undefined;
    const texts = await textsToFind(options.find);
    const admits = await fileFilter({ path: path && (this.others.pathOf(path) ?? this.files.patternFromRoot(path)) });
    const tokenizer = await loadTokenizer();
    const snapshot = await this.recent.snapshot({ signal });
    return this.views.updateAndRead(snapshot, signal, (own, update) =>
      this.others.joinedWith(own, signal, (joined) => {
        const { view } = joined;
        const files = view.files.filter(admits);
        const warnings = [this.configuration, task, ...texts, joined, update].flatMap((one) => one?.warnings ?? []);
        if (path && files.length === 0) warnings.push('No indexed file passes the filter.');
        const found = texts.map(({ text }) => ({ text, lines: findLines(view, files, text) }));
        const matches = found.map(({ lines }) => lines);
        const code = new Codebase(snapshot, view);
        const leads = rankLeads(view, code.internals.names, { task: task?.text, matches, seen });
        const candidates = leadCandidates(code, leads, seen);
        const series = lastInSeries(view.files, matches.flat());
        const measure = (layout: Layout): number => tokenizer.count(printOutline(layout));
        return use((room) => {
          const budget = positiveInteger('budget', room) ?? room;
          const policy = task ? FOR_TASK : asGrep(budget);
          const { layout } = fitToBudget(candidates, { budget, policy, tokenizer, measure });
          const excerpts = excerptsOf(code, layout, matches.flat());
          return {
            excerpts,
            found: found.map(({ text, lines }) => tallied(text, lines, [...excerpts, ...seen])),
            lastInSeries: series,
            warnings: [...warnings, ...encodingWarnings(excerpts.map((one) => view.file(one.path)))],
          };
        });
      }),
    );
  }
}

/** A search is by line, so a text of several lines is sought as each of them. Spaces at either end count. */
async function textsToFind(written: readonly string[]): Promise<GatedText[]> {
  if (written.includes('')) throw new GermaneError('usage', 'A text to find is empty.', 'Leave it out.');
  const texts = await Promise.all(written.map((text) => masked('text to find', text)));
  const lines = texts.flatMap(({ text, warnings }) => splitLines(text).map((line) => ({ text: line, warnings })));
  return uniqueBy(lines, ({ text }) => text).filter(({ text }) => text !== '');
}

/** Every match gets its line before any gets the code around it. */
function asGrep(budget: number): Policy {
  return { passes: [{ by: 'least' }, { by: 'value', share: AROUND_TOKENS / budget }] };
}

function tallied(text: string, lines: readonly Match[], shown: readonly Span[]): Found {
  const shownIn = groupBy(shown, ({ path }) => path);
  const unshown = lines
    .filter(
      ({ file, line, column }) =>
        column >= MAX_LINE_LENGTH - 1 || !shownIn.get(file.path)?.some((span) => hasLine(span, line)),
    )
    .sort((a, b) => Number(a.file.kind !== 'code') - Number(b.file.kind !== 'code'))
    .map(({ file, line }) => ({ path: file.path, line }));
  return { text, total: lines.length, unshown };
}
