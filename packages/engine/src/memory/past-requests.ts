import {
  type Finding,
  type Finish,
  type GermaneError,
  Logger,
  type Lookups,
  messageOf,
  type Pack,
  shortened,
} from '@germane/core';
import { type LogEntry, type LogSummary, type NewEntry, RequestLog } from '@germane/memory';
import { readReview } from '@germane/models';
import { maskText } from '@germane/workspace';
import { injectable } from 'inversify';
import { positiveInteger } from '../input/user-input.js';
import { Configuration } from '../settings/configuration.js';
import { notStored } from './not-stored.js';

export type Subject = Pick<NewEntry, 'task' | 'title' | 'question'>;

export interface LoggedRequest extends LogEntry {
  /** A review's `answer`, taken apart. A finding counts as anchored if the prompt showed its file. */
  readonly review?: { readonly text: string; readonly findings: readonly Finding[] };
}

type EntryFields = Omit<NewEntry, 'at' | 'pack'>;

const DEFAULT_LIMIT = 1000;
const MAX_TITLE_LENGTH = 160;

/** The log of requests, each with its exact prompt, its receipt and any answer. */
@injectable()
export class PastRequests {
  private readonly unlogged = new WeakMap<Pack, EntryFields>();

  constructor(
    private readonly log: RequestLog,
    private readonly configuration: Configuration,
    private readonly logger: Logger,
  ) {}

  /** The newest first. */
  async list({ limit }: { limit?: number } = {}): Promise<LogSummary[]> {
    return this.log.list(positiveInteger('limit', limit) ?? DEFAULT_LIMIT);
  }

  async get(id: number): Promise<LoggedRequest> {
    const entry = this.log.get(id);
    if (!entry) throw noEntry(id);
    if (entry.task !== 'review' || !entry.answer) return entry;
    const { prose, claims } = await readReview(entry.answer);
    const isShown = (file?: string): boolean => entry.pack.items.some(({ path }) => path && path === file);
    const findings = claims?.map((claim) => ({ ...claim, anchored: claim.line !== undefined && isShown(claim.file) }));
    return findings ? { ...entry, review: { text: prose, findings } } : entry;
  }

  async remove(id: number): Promise<void> {
    if (this.log.remove(id) === 0) throw noEntry(id);
  }

  /** Returns how many entries there were. */
  async clear(): Promise<number> {
    return this.log.remove();
  }

  /** Adds a model's answer to an entry. It never throws, since a failure to log must not cost the user the answer. */
  async answered(
    id: number,
    { model, answer, finish }: { model: string; answer: string; finish?: Finish },
  ): Promise<void> {
    const [name, reply] = await Promise.all([maskText(model), maskText(answer.replace(/\r\n?/g, '\n').trim())]);
    try {
      this.log.answer(id, name.text, reply.text, finish);
    } catch (error) {
      this.logger.debug(`log: the answer was not kept: ${messageOf(error)}`);
    }
  }

  /** Notes why an entry got no whole answer. Like `answered`, it never throws. */
  async failed(id: number, failure: string): Promise<void> {
    const { text } = await maskText(failure);
    try {
      this.log.fail(id, text);
    } catch (error) {
      this.logger.debug(`log: the failure was not kept: ${messageOf(error)}`);
    }
  }

  /** Adds a model's look-ups to an entry. If that fails, it returns a warning. */
  lookedUp(id: number, lookups: Lookups): string | undefined {
    try {
      this.log.setLookups(id, lookups);
      return undefined;
    } catch (error) {
      return `The look-ups were not logged. ${messageOf(error)}`;
    }
  }

  /**
   * Logs a pack that was built with `record: false`.
   * @deprecated To try several budgets and log one pack, use `engine.gather`.
   */
  keep(pack: Pack): Pack {
    const fields = this.unlogged.get(pack);
    return fields && this.unlogged.delete(pack) ? this.record(pack, fields) : pack;
  }

  /** Logs nothing, but lets `keep` do so later. */
  hold(pack: Pack, fields: EntryFields): Pack {
    this.unlogged.set(pack, fields);
    return pack;
  }

  /** Gives the pack its `logId`, or a warning that says why it has none. */
  record(pack: Pack, fields: EntryFields): Pack {
    const { 'log.enabled': isEnabled, 'log.maxEntries': keep } = this.configuration.settings;
    if (!isEnabled) return pack;
    const started = performance.now();
    const title = shortened(fields.title.replace(/\s+/g, ' '), MAX_TITLE_LENGTH);
    const entry = { ...fields, title, at: new Date().toISOString(), pack };
    try {
      return { ...pack, logId: this.log.add(entry, keep) };
    } catch (error) {
      const cause = messageOf(error);
      const isKnown = pack.warnings.some((warning) => warning.includes(cause));
      return isKnown ? pack : { ...pack, warnings: [...pack.warnings, `The request was not logged. ${cause}`] };
    } finally {
      this.logger.debug(`log: ${(performance.now() - started).toFixed(1)} ms`);
    }
  }
}

function noEntry(id: number): GermaneError {
  return notStored(`The log has no request ${id}.`, 'Run `germane log` to see what it has.');
}
