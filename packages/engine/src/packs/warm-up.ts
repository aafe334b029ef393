import { setImmediate } from 'node:timers/promises';
import { type IndexedSymbol, type IndexView, plainWords } from '@germane/code-index';
import {
  Codebase,
  ContextSource,
  examineFiles,
  isBuiltIn,
  type Kept,
  type Request,
  type RequestBase,
} from '@germane/context-sources';
import {
  abortable,
  batchesOf,
  type FileDiff,
  isCallable,
  lineCount,
  lineRange,
  linesIn,
  type Snapshot,
} from '@germane/core';
import { Views } from '@germane/indexer/internal';
import { buildPrompt, type Goal } from '@germane/prompt-builder';
import { bestWindow, searchChunks } from '@germane/search';
import { loadTokenizer, policyNamed } from '@germane/token-budgeter';
import { injectable, multiInject } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { SemanticSearch } from '../search/semantic-search.js';
import { Servers } from '../servers/servers.js';
import { gather } from './gather.js';
import { fitForModel } from './model-budget.js';
import { ReviewInputs } from './review-inputs.js';

/** More rounds than this make later requests no quicker. */
const ROUNDS = 8;
const MIN_LINES = 6;
const MAX_FILES_TRIED = 20;
const WORDS = 10;
const BUDGET = 4000;

const NOTHING_KEPT: Kept = {
  pins: async () => [],
  hasKnowledge: () => false,
  passages: async () => [],
  recentTurns: () => [],
  recall: () => [],
};

/**
 * Runs sample requests about the workspace's own functions, and throws the answers away. Until V8 has optimized the rankers
 * and the index's common terms are in memory, a request takes several times as long: a resident host's first `ask` on Vite
 * keeps the main thread busy for 0.19 s after this, and for 1.05 s without it. It asks no endpoint, language server or
 * added source, and logs nothing.
 */
@injectable()
export class WarmUp {
  private readonly sources: readonly ContextSource[];
  private readonly cancelled = new AbortController();
  private isStopped = false;
  private done?: Promise<void>;

  constructor(
    @multiInject(ContextSource) sources: readonly ContextSource[],
    private readonly recent: RecentFiles,
    private readonly views: Views,
    private readonly reviewInputs: ReviewInputs,
    private readonly servers: Servers,
    private readonly semanticSearch: SemanticSearch,
  ) {
    this.sources = sources.filter(isBuiltIn);
  }

  /** It runs once. Later calls return the first one's promise. */
  start(signal?: AbortSignal): Promise<void> {
    this.done ??= this.run(AbortSignal.any([this.cancelled.signal, ...(signal ? [signal] : [])]));
    return this.done;
  }

  /** Ends it after its current step. Any indexing that it has begun goes on, since the next request needs that too. */
  stop(): void {
    this.isStopped = true;
  }

  async cancel(): Promise<void> {
    this.cancelled.abort();
    await Promise.allSettled([this.done]);
  }

  private async run(signal: AbortSignal): Promise<void> {
    this.semanticSearch.prepare();
    const snapshot = await abortable(this.recent.snapshot({ signal }), signal);
    await this.views.updateAndRead(snapshot, signal, async (view) => {
      for (const step of functionsAcross(view).flatMap((subject) => this.stepsAbout(subject, snapshot, view, signal))) {
        await setImmediate();
        signal.throwIfAborted();
        if (this.isStopped) return;
        await step();
      }
    });
  }

  private stepsAbout(subject: IndexedSymbol, after: Snapshot, view: IndexView, signal: AbortSignal): (() => unknown)[] {
    const { file, startLine } = subject;
    const range = lineRange(startLine, startLine + MIN_LINES - 1);
    const words = plainWords(linesIn(view.lines(file.path), range).join('\n'))
      .split(' ')
      .slice(0, WORDS)
      .join(' ');
    const base: RequestBase = {
      code: new Codebase(after, view),
      servers: this.servers.over(after, view, { servers: 'never' }),
      kept: NOTHING_KEPT,
      attachments: [],
      neighbours: async () => [],
      warn: () => undefined,
      signal,
    };
    const ask = { task: 'ask', question: words } as const;
    const edit = { task: 'edit', intent: 'edit', instruction: words } as const;
    const search = (): void => {
      for (const { chunk } of searchChunks(view, words, { limit: 10, admits: () => true, neighbours: [] }))
        bestWindow(view, { ...chunk, path: chunk.file.path }, words, MIN_LINES);
    };
    const review = async (): Promise<void> => {
      const files = await examineFiles([additionTo(subject, view)], view, async () => view.syntax(file.path));
      const history = this.reviewInputs.historyBefore({ after }, signal).then(({ commits }) => commits);
      const goal = { task: 'review', mode: 'full', change: '' } as const;
      await this.pack({ ...base, task: 'review', change: { files, history } }, goal);
    };
    return [
      search,
      () => this.pack({ ...base, ...ask }, ask),
      () => this.pack({ ...base, ...edit, file, range, examples: 3 }, edit),
      review,
    ];
  }

  private async pack(request: Request, goal: Goal): Promise<void> {
    const sources = await gather(this.sources, request);
    await fitForModel(
      sources.flatMap(({ candidates }) => candidates),
      {
        budget: { extra: BUDGET, most: Number.MAX_SAFE_INTEGER },
        policy: policyNamed('value', request.task),
        tokenizer: await loadTokenizer(),
        render: (layout) => buildPrompt({ goal, sources, format: 'markdown' }, layout),
      },
    );
  }
}

/** Up to `ROUNDS` functions, from files spread evenly over the workspace. */
function functionsAcross(view: IndexView): IndexedSymbol[] {
  const files = view.files.filter(({ role, kind, definitions }) => role === 'source' && kind === 'code' && definitions);
  const stride = Math.ceil(files.length / ROUNDS) || 1;
  const isSubject = (symbol: IndexedSymbol): boolean => isCallable(symbol.kind) && lineCount(symbol) >= MIN_LINES;
  return batchesOf(files, stride).flatMap((some) => {
    const home = some.slice(0, MAX_FILES_TRIED).find((file) => view.symbolsOf(file).some(isSubject));
    return (home && view.symbolsOf(home).find(isSubject)) ?? [];
  });
}

/** A diff that adds the first lines of the function's body. */
function additionTo({ file: { path }, startLine }: IndexedSymbol, view: IndexView): FileDiff {
  const texts = linesIn(view.lines(path), lineRange(startLine + 1, startLine + MIN_LINES - 2));
  const lines = texts.map((text, i) => ({
    kind: 'added' as const,
    text,
    oldLine: startLine + 1,
    newLine: startLine + 1 + i,
  }));
  return { path, change: 'modified', hunks: [{ lines }], masks: [] };
}
