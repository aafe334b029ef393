import type { IndexView } from '@germane/code-index';
import { type ChangedFile, Codebase, type RequestBase } from '@germane/context-sources';
import { formatRange, GermaneError, INTENTS, type Pack, REVIEW_MODES, type Snapshot, uniqueBy } from '@germane/core';
import { needsVectors } from '@germane/search';
import { type Change, History } from '@germane/workspace';
import { injectable } from 'inversify';
import { Changes } from '../changes.js';
import { RecentFiles } from '../host/recent-files.js';
import { Views } from '../indexing/views.js';
import { NamedFiles } from '../input/named-files.js';
import { parseTarget, select } from '../input/target.js';
import { checkChoice, gatedLog, gatedWords } from '../input/user-input.js';
import { Keeper } from '../memory/keeper.js';
import { PastRequests, type Subject } from '../memory/past-requests.js';
import type { AskOptions, EditOptions, PackOptions, ReviewOptions } from '../options.js';
import { Semantics } from '../search/semantics.js';
import { Servers } from '../servers/servers.js';
import { Configuration } from '../settings/configuration.js';
import { type Packed, Packer } from './packer.js';

export interface OpenReview {
  readonly change: Change;
  readonly files: readonly ChangedFile[];
  readonly code: Codebase;
  /** Packs all of `files`, or a part. */
  pack(part: readonly ChangedFile[], budget?: number): Promise<Packed>;
  /** Logs a pack that is put to use. Trials stay out of the log. */
  record(pack: Pack): Pack;
}

type Recorder = (pack: Pack, subject: Subject) => Pack;

/** Turns what a user asks for into a request over the right snapshot, and has it packed. */
@injectable()
export class Requests {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly changes: Changes,
    private readonly history: History,
    private readonly views: Views,
    private readonly semantics: Semantics,
    private readonly servers: Servers,
    private readonly packer: Packer,
    private readonly keeper: Keeper,
    private readonly pastRequests: PastRequests,
    private readonly configuration: Configuration,
  ) {}

  async edit(options: EditOptions): Promise<Pack> {
    const { intent = 'edit', signal } = options;
    checkChoice('intent', intent, INTENTS);
    const warnings = new Set(this.configuration.warnings);
    const instruction = await gatedWords('instruction', options.instruction, warnings);
    const target = parseTarget(options.target, (path) => this.files.exists(path));
    if (!options.without?.includes('similar')) this.semantics.prepare();
    const snapshot = await this.recent.snapshot({ signal });
    const path = await this.files.admitted(target.path, snapshot);
    if (snapshot.commit && !options.without?.includes('history')) this.history.prepare(snapshot.commit);
    const examples = this.configuration.settings['context.semanticSearchMaxResults'];
    const precise = options.precise ?? intent === 'fix';
    return this.over(snapshot, { ...options, precise }, warnings, async (view, base, record) => {
      const selection = select(target, this.files.indexed(path, view), view);
      const goal = { task: 'edit', intent, instruction } as const;
      const request = { ...base, ...goal, ...selection, examples, code: new Codebase(snapshot, view) };
      const title = `${path}:${formatRange(selection.range)} ${instruction}`;
      return record(await this.packer.pack(request, goal, options, warnings), { task: 'edit', title });
    });
  }

  review(options: ReviewOptions): Promise<Pack> {
    return this.reviewing(options, 'prose', async ({ files, pack, record }) => record((await pack(files)).pack));
  }

  /** Keeps the change and its snapshot open while `use` runs. */
  async reviewing<T>(
    options: ReviewOptions,
    reply: 'prose' | 'findings',
    use: (review: OpenReview) => Promise<T>,
  ): Promise<T> {
    const { change: spec = { kind: 'uncommitted' }, mode = 'full', signal } = options;
    checkChoice('mode', mode, REVIEW_MODES);
    const change = await this.changes.read(spec, signal);
    const warnings = new Set([...this.configuration.warnings, ...change.warnings]);
    const history = this.changes.historyBefore(change, warnings, signal);
    return this.over(change.after, options, warnings, async (view, base, record) => {
      const files = await this.changes.examine(change, view, warnings);
      const removed = files.flatMap(({ contracts }) =>
        contracts.filter(({ now }) => now === undefined).map(({ symbol }) => symbol),
      );
      const code = new Codebase(change.after, view, removed);
      const pack: OpenReview['pack'] = (part, budget = options.budget) => {
        const description = part === files ? change.description : `a part of ${change.description}`;
        return this.packer.fit(
          { ...base, task: 'review', change: { files: part, whole: files, history }, code },
          { task: 'review', mode, reply, change: description, message: change.message },
          { ...options, budget },
          warnings,
        );
      };
      return use({
        change,
        files,
        code,
        pack,
        record: (used) => record(used, { task: 'review', title: change.description }),
      });
    });
  }

  async ask(options: AskOptions): Promise<Pack> {
    const warnings = new Set(this.configuration.warnings);
    const goal = { task: 'ask', question: await gatedWords('question', options.question, warnings) } as const;
    if (needsVectors(goal.question)) this.semantics.prepare();
    const snapshot = await this.recent.snapshot({ signal: options.signal });
    return this.over(snapshot, options, warnings, async (view, base, record) => {
      const pack = await this.packer.pack(
        { ...base, ...goal, code: new Codebase(snapshot, view) },
        goal,
        options,
        warnings,
      );
      return record(pack, { ...goal, title: goal.question });
    });
  }

  /** Prepares what every kind of request has. */
  private async over<T>(
    snapshot: Snapshot,
    options: PackOptions,
    warnings: Set<string>,
    pack: (view: IndexView, base: Omit<RequestBase, 'code'>, record: Recorder) => Promise<T>,
  ): Promise<T> {
    const { attach = [], browser, signal } = options;
    this.packer.check(options);
    checkPort(browser);
    const { kept, taken } = await this.keeper.lend(options, warnings);
    const record: Recorder = (used, subject) =>
      this.pastRequests[options.record === false ? 'hold' : 'record'](used, { ...subject, ...taken() });
    const attached = await Promise.all(attach.map((path) => this.files.attached(path)));
    const attachments = uniqueBy(attached, ({ path }) => path);
    const log = options.log === undefined ? undefined : await gatedLog(options.log, warnings);
    return this.views.read(snapshot, signal, (view, update) => {
      for (const warning of update.warnings) warnings.add(warning);
      const base: Omit<RequestBase, 'code'> = {
        kept,
        browser,
        warn: (message) => warnings.add(message),
        attachments,
        log,
        signal,
        servers: this.servers.over(snapshot, view, {
          servers: options.precise ? 'always' : undefined,
          signal,
          warnings,
        }),
        neighbours: (text) => this.semantics.neighbours(view, text, warnings, signal),
      };
      return pack(view, base, record);
    });
  }
}

function checkPort(port: number | undefined): void {
  if (port === undefined || (Number.isInteger(port) && port >= 1 && port <= 65_535)) return;
  throw new GermaneError('usage', `${port} is not a port.`, "Give the browser's remote debugging port, such as 9222.");
}
