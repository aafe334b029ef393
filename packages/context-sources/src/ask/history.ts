import { type Candidate, counted, formatRange, qualifiedName, shortened, uniqueBy } from '@germane/core';
import { bestWindow } from '@germane/search';
import type { DefinitionHit } from '@germane/search/internal';
import { History } from '@germane/workspace';
import type { AuthoringCommit } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { NO_COMMITS } from '../common/commits.js';
import { type AskRequest, type Collection, ContextSource, type Request } from '../context-source.js';
import { ASK } from '../weights.js';
import { codeForQuestion } from './question-code.js';
import { asksWhy } from './routes.js';

const MAX_PLACES = 2;
const LINES_PER_PLACE = 8;
const COMMITS_PER_PLACE = 3;
const MAX_MESSAGE = 700;
const TRAILER = /^(?:[\w-]+-by|change-id): .*$/gim;

/** For a question that asks why: the commits that wrote the lines which match best, with their messages. */
@injectable()
export class AskHistory extends ContextSource<'ask'> {
  readonly id = 'history';
  readonly tasks = ['ask'] as const;
  override readonly deadlineMs = 5000;

  constructor(private readonly history: History) {
    super();
  }

  override isWanted(request: Request): boolean {
    // With a log or a page, "why" asks for the cause of a fault, and not for anyone's reasons.
    return request.task === 'ask' && asksWhy(request.question) && !request.log && request.browser === undefined;
  }

  async collect(request: AskRequest): Promise<Collection> {
    const { code, question, signal } = request;
    const { commit: tip } = code.snapshot;
    if (!tip) return NO_COMMITS;
    const hits = (await codeForQuestion(request)).slice(0, MAX_PLACES);
    const places = hits.filter(({ chance }) => chance >= ASK.minShareForHistory * (hits[0]?.chance ?? 0));
    const found = await Promise.all(
      places.map(async (hit) => {
        const { path } = hit.file;
        const best = hit.passages.reduce((a, b) => (b.chance > a.chance ? b : a));
        const range = bestWindow(code.internals.view, { ...best, path }, question, LINES_PER_PLACE);
        const file = { path, text: `${code.lines(path).join('\n')}\n` };
        const commits = await this.history.authorsOf(tip, file, range, COMMITS_PER_PLACE, signal);
        return commits.map((commit, rank) => ({ commit, hit, rank, place: `${path}:${formatRange(range)}` }));
      }),
    );
    const candidates = uniqueBy(found.flat(), ({ commit }) => commit.id).map(candidateOf);
    return candidates.length > 0 ? candidates : { none: 'no commit in this clone wrote the lines that match best' };
  }
}

function candidateOf(found: { commit: AuthoringCommit; hit: DefinitionHit; rank: number; place: string }): Candidate {
  const { commit, hit, rank, place } = found;
  const message = shortened(commit.message.replace(TRAILER, '').trim(), MAX_MESSAGE);
  const [subject = ''] = message.split('\n');
  const within = hit.definition ? `, in ${qualifiedName(hit.definition)}` : '';
  const reason = `${commit.date} ${commit.id.slice(0, 7)} wrote ${counted(commit.lines, 'line')} of ${place}${within}`;
  return {
    source: 'history',
    priority: 'found',
    relevance: (ASK.commit * Math.sqrt(hit.chance)) / (1 + rank),
    reason,
    note: reason,
    renderings: [
      { detail: 'full', worth: 1, text: message },
      ...(subject === message ? [] : [{ detail: 'excerpt', worth: 0.35, text: subject } as const]),
    ],
  };
}
