import { ChangeCheck, DEFAULT_PLACES } from '@germane/check/internal';
import type { IndexView } from '@germane/code-index';
import { type ChangedFile, Codebase, type Request, type RequestBase, type Selection } from '@germane/context-sources';
import {
  formatRange,
  GermaneError,
  INTENTS,
  memoizeWeakly,
  type Pack,
  REVIEW_MODES,
  type Snapshot,
  type Warning,
} from '@germane/core';
import { Views } from '@germane/indexer/internal';
import { needsVectors } from '@germane/search';
import { Libraries } from '@germane/symbols/internal';
import { type Change, History, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import type { AnswerRequest } from '../answers/answer.js';
import { unreadFiles } from '../answers/unread-files.js';
import { RecentFiles } from '../host/recent-files.js';
import { EditTargets } from '../input/edit-targets.js';
import { NamedCode } from '../input/named-code.js';
import { NamedFiles } from '../input/named-files.js';
import { checkChoice, gatedLog, gatedWords } from '../input/user-input.js';
import { InstalledLibraries } from '../libraries/installed-libraries.js';
import { PastRequests, type Subject } from '../memory/past-requests.js';
import { StoredDataReader } from '../memory/stored-data-reader.js';
import type { AskOptions, EditOptions, PackOptions, ReviewOptions } from '../options.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { type Nearest, SemanticSearch } from '../search/semantic-search.js';
import { Servers } from '../servers/servers.js';
import { Configuration } from '../settings/configuration.js';
import { type Fit, type Packed, Packer } from './packer.js';
import { ReviewInputs } from './review-inputs.js';
import { describeScope, scopeOf } from './review-scope.js';

/** A request whose sources have run. Use it only until the function that received it ends. */
export interface Gathered {
  /** Builds a prompt within this budget, by default the request's own. It runs no source and logs nothing. */
  fit(budget?: number): Promise<Pack>;
  /** Logs the pack that is put to use, and returns it with its `logId`. */
  record(pack: Pack): Pack;
}

export interface OpenReview extends Pick<Gathered, 'record'> {
  readonly change: Change;
  /** Those that the path filter admits. */
  readonly files: readonly ChangedFile[];
  /** Says which files the path filter left out, if any. */
  readonly limitation?: string;
  readonly code: Codebase;
  /** Packs all of `files`, or a part. */
  pack(part: readonly ChangedFile[], budget?: number): Promise<Packed>;
}

/** What every kind of request has while its view of the index is open. */
interface OpenRequest {
  readonly view: IndexView;
  readonly base: Omit<RequestBase, 'code'>;
  gather(request: Request): Promise<Fit>;
  record(pack: Pack, subject: Subject): Pack;
}

type Use<T> = (gathered: Gathered) => Promise<T>;

/** Turns what a user asks for into a request over the right snapshot, and gathers its candidates. */
@injectable()
export class Requests {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly targets: EditTargets,
    private readonly namedCode: NamedCode,
    private readonly workspace: Workspace,
    private readonly reviewInputs: ReviewInputs,
    private readonly history: History,
    private readonly views: Views,
    private readonly semanticSearch: SemanticSearch,
    private readonly others: OtherRepositories,
    private readonly servers: Servers,
    private readonly installed: InstalledLibraries,
    private readonly packer: Packer,
    private readonly storedData: StoredDataReader,
    private readonly pastRequests: PastRequests,
    private readonly configuration: Configuration,
  ) {}

  gather<T>(request: AnswerRequest, use: Use<T>): Promise<T> {
    if (request.task === 'edit') return this.edit(request, use);
    if (request.task !== 'review') return this.ask(request, use);
    return this.reviewing(request, 'prose', ({ files, pack, record }) =>
      use({ fit: async (budget) => (await pack(files, budget)).pack, record }),
    );
  }

  private async edit<T>(options: EditOptions, use: Use<T>): Promise<T> {
    const { intent = 'edit', signal } = options;
    checkChoice('intent', intent, INTENTS);
    const { text: instruction, warnings } = await gatedWords('instruction', options.instruction);
    const written = this.targets.parse([options.target, ...(options.also ?? [])]);
    if (!options.without?.includes('similar')) this.semanticSearch.prepare();
    const snapshot = await this.recent.snapshot({ signal });
    const targets = await this.targets.admit(written, intent, snapshot);
    const notices = targets.flatMap(({ path, isNew }) =>
      isNew ? `${path} does not exist, so the prompt asks to create it.` : [],
    );
    if (snapshot.commit && !options.without?.includes('history')) this.history.prepare(snapshot.commit);
    const examples = this.configuration.settings['context.semanticSearchMaxResults'];
    const precise = options.precise ?? intent === 'fix';
    return this.open(
      snapshot,
      { ...options, precise },
      [...warnings, ...notices],
      async ({ view, base, gather, record }) => {
        const [selection, ...also] = this.targets.select(targets, view) as [Selection, ...Selection[]];
        const goal = { task: 'edit', intent, instruction } as const;
        const fit = await gather({
          ...base,
          ...goal,
          ...selection,
          also,
          examples,
          code: new Codebase(snapshot, view),
        });
        const title = `${selection.file.path}:${formatRange(selection.range)} ${instruction}`;
        return use({
          fit: async (budget) => (await fit(goal, budget)).pack,
          record: (pack) => record(pack, { task: 'edit', title }),
        });
      },
    );
  }

  /** Keeps the change and its snapshot open while `use` runs. */
  async reviewing<T>(
    options: ReviewOptions,
    reply: 'prose' | 'findings',
    use: (review: OpenReview) => Promise<T>,
  ): Promise<T> {
    const { change: spec = { kind: 'uncommitted' }, mode = 'full', signal } = options;
    checkChoice('mode', mode, REVIEW_MODES);
    const [description, focus] = await Promise.all(
      (['description', 'focus'] as const).map((what) =>
        options[what]?.trim() ? gatedWords(what, options[what]) : undefined,
      ),
    );
    const change = await this.workspace.appliedChange(spec, signal);
    const scope = await scopeOf(change.files, options.paths?.map((path) => this.files.patternFromRoot(path)) ?? []);
    const limitation = describeScope(scope);
    const pastCommits = this.reviewInputs.historyBefore(change, signal);
    const changeWarnings = [
      ...change.warnings,
      ...unreadFiles(scope.admitted),
      ...(limitation ? [limitation] : []),
      ...(description?.warnings ?? []),
      ...(focus?.warnings ?? []),
    ];
    const message = [description?.text, change.message].filter(Boolean).join('\n\n');
    return this.open(change.after, options, changeWarnings, async ({ view, base, gather, record }) => {
      const { files: whole, warnings } = await this.reviewInputs.examine(change, view);
      const admitted = whole.filter(({ diff }) => scope.admitted.includes(diff));
      // The check caches by the list's identity, and would otherwise rank the related lines twice.
      const files = admitted.length === whole.length ? whole : admitted;
      warnings.forEach(base.warn);
      const history = pastCommits.then(({ commits, warning }) => {
        if (warning) base.warn(warning);
        return commits;
      });
      const removed = whole.flatMap(({ contracts }) =>
        contracts.filter(({ now }) => now === undefined).map(({ symbol }) => symbol),
      );
      const code = new Codebase(change.after, view, removed);
      const gatherFor = memoizeWeakly((part: readonly ChangedFile[]) =>
        gather({ ...base, task: 'review', change: { files: part, whole, history }, code }),
      );
      const pack: OpenReview['pack'] = async (part, budget) => {
        const hasEveryFile = part.length === files.length && part.every((file, i) => file === files[i]);
        const name = part === files && !limitation ? change.description : `a part of ${change.description}`;
        const goal = { task: 'review', mode, reply, change: name, message, focus: focus?.text, limitation } as const;
        const fit = await gatherFor(hasEveryFile ? files : part);
        const [packed, check] = [await fit(goal, budget), await ChangeCheck.of(view, whole, history)];
        const found = hasEveryFile && {
          places: check
            .places()
            .filter(({ cause }) => files.some(({ diff }) => diff.path === cause.path))
            .slice(0, DEFAULT_PLACES),
          tests: check.tests(DEFAULT_PLACES),
        };
        return { ...packed, pack: { ...packed.pack, ...found } };
      };
      return use({
        change,
        files,
        limitation,
        code,
        pack,
        record: (used) => record(used, { task: 'review', title: change.description }),
      });
    });
  }

  private async ask<T>(options: AskOptions, use: Use<T>): Promise<T> {
    const { text: question, warnings } = await gatedWords('question', options.question);
    const goal = { task: 'ask', question } as const;
    if (needsVectors(question)) this.semanticSearch.prepare();
    const snapshot = await this.recent.snapshot({ signal: options.signal });
    return this.open(snapshot, options, warnings, ({ view, base, gather, record }) =>
      this.others.joinedWith(view, options.signal, async (joined) => {
        joined.warnings.forEach(base.warn);
        const neighbours = neighboursBy(joined.nearest, base.warn);
        const fit = await gather({ ...base, ...goal, neighbours, code: new Codebase(snapshot, joined.view) });
        return use({
          fit: async (budget) => (await fit(goal, budget)).pack,
          record: (pack) => record(pack, { ...goal, title: question }),
        });
      }),
    );
  }

  /** `earlier` are the warnings about the request's own input. */
  private async open<T>(
    snapshot: Snapshot,
    options: PackOptions,
    earlier: readonly Warning[],
    use: (request: OpenRequest) => Promise<T>,
  ): Promise<T> {
    const { attach = [], browser, signal } = options;
    this.packer.check(options);
    checkPort(browser);
    // Sources run side by side and report through `Request.warn`, so this is the one place that collects warnings.
    const warnings = [...this.configuration.warnings, ...earlier];
    const warn = (warning: Warning): void => void warnings.push(warning);
    const { kept, quoted } = await this.storedData.forRequest(options, warn);
    const attached = await this.namedCode.readAll(attach);
    const log = options.log === undefined ? undefined : await gatedLog(options.log);
    return this.views.updateAndRead(snapshot, signal, (view, update) => {
      warnings.push(...(log?.warnings ?? []), ...update.warnings);
      const base: OpenRequest['base'] = {
        kept,
        browser,
        warn,
        attachments: attached,
        log: log?.text,
        signal,
        servers: this.servers.over(snapshot, view, { servers: options.precise ? 'always' : undefined, signal, warn }),
        libraries: new Libraries(view, this.installed),
        neighbours: neighboursBy((text) => this.semanticSearch.nearest(view, text, signal), warn),
      };
      return use({
        view,
        base,
        gather: (request) => this.packer.gather(request, options, warnings),
        record: (pack, subject) =>
          this.pastRequests[options.record === false ? 'hold' : 'record'](pack, { ...subject, ...quoted() }),
      });
    });
  }
}

function neighboursBy(
  nearest: (text: string) => Promise<Nearest>,
  warn: RequestBase['warn'],
): RequestBase['neighbours'] {
  return async (text) => {
    const { neighbours, warnings } = await nearest(text);
    warnings.forEach(warn);
    return neighbours;
  };
}

function checkPort(port: number | undefined): void {
  if (port === undefined || (Number.isInteger(port) && port >= 1 && port <= 65_535)) return;
  throw new GermaneError('usage', `${port} is not a port.`, "Give the browser's remote debugging port, such as 9222.");
}
