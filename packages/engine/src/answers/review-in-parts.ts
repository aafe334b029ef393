import { type ChangedFile, partsOf } from '@germane/context-sources';
import { GermaneError, type Pack, sumOf } from '@germane/core';
import { anchorFindings, type Claim, ProseStream, readReview } from '@germane/models';
import { loadTokenizer } from '@germane/token-budgeter';
import type { OpenReview } from '../packs/requests.js';
import type { Answer } from './answer.js';
import type { Exchange, Reply } from './exchange.js';

interface Part {
  readonly files: readonly ChangedFile[];
  readonly pack: Pack;
  /** The prompt shows every line of these files' diffs. */
  readonly isWhole: boolean;
}

interface Reviewed extends Part, Reply {
  readonly prose: string;
  readonly claims?: readonly Claim[];
}

/** Of a part's budget, what the diff may take. The rest is for instructions and for the code that explains it. */
const DIFF_SHARE = 0.5;
const SMALLEST_CAPACITY = 64;

/** Reviews a change in as many prompts as it takes to show all of it. */
export async function reviewInParts(
  review: OpenReview,
  exchange: Exchange,
): Promise<Omit<Answer, 'model' | 'warnings'>> {
  const done: Reviewed[] = [];
  let isAbandoned = false;
  let pending = await plan(review, review.files);
  for (let part = pending.shift(); part; part = pending.shift()) {
    const pack = review.record(part.pack);
    exchange.emit({ kind: 'pack', pack, part: done.length + 1, parts: done.length + 1 + pending.length });
    try {
      done.push(await reviewPart({ ...part, pack }, exchange, done.length > 0));
    } catch (error) {
      const rest = [part, ...pending].flatMap(({ files }) => files);
      try {
        pending = await exchange.shrunkAfter(error, pack, (budget) => plan(review, rest, budget));
      } catch (failure) {
        // The parts that were answered have been paid for, and their findings stand.
        if (done.length === 0 || !(failure instanceof GermaneError)) throw failure;
        exchange.warnings.add(`${failure.message} Not reviewed, or not wholly: ${pathsOf(rest)}. ${failure.remedy}`);
        isAbandoned = true;
        break;
      }
    }
  }
  for (const gap of gapsIn(review, done)) exchange.warnings.add(gap);
  return {
    text: done
      .map(({ prose }) => prose)
      .filter(Boolean)
      .join('\n\n'),
    finish: isAbandoned ? 'broken' : (done.find(({ finish }) => finish !== 'stop')?.finish ?? 'stop'),
    complete: !isAbandoned && done.every(({ finish, claims, isWhole }) => finish === 'stop' && claims && isWhole),
    usage: { promptTokens: totalOf(done, 'promptTokens'), replyTokens: totalOf(done, 'replyTokens') },
    packs: done.map(({ pack }) => pack),
    findings: await anchorFindings(
      done.flatMap(({ claims = [] }) => claims),
      review.change,
    ),
  };
}

/** Only a packed prompt shows whether a diff fits, so a part that does not is divided again, more finely. */
async function plan(
  review: OpenReview,
  files: readonly ChangedFile[],
  budget?: number,
  most?: number,
): Promise<Part[]> {
  const whole = { files, ...(await review.pack(files, budget)) };
  if (whole.isWhole) return [whole];
  const { count } = await loadTokenizer();
  for (let capacity = most ?? whole.pack.prompt.budget * DIFF_SHARE; capacity >= SMALLEST_CAPACITY; capacity /= 2) {
    const smaller = partsOf(files, review.code, { capacity, count });
    if (smaller.length < 2) continue;
    const parts: Part[] = [];
    for (const some of smaller) parts.push(...(await plan(review, some, budget, capacity / 2)));
    return parts;
  }
  return [whole];
}

async function reviewPart(part: Part, exchange: Exchange, isLater: boolean): Promise<Reviewed> {
  const stream = new ProseStream();
  if (isLater) exchange.say('\n\n');
  const reply = await exchange.send(part.pack, (text) => stream.take(text));
  const { prose, claims } = await readReview(reply.text);
  exchange.say(stream.rest(prose));
  return { ...part, ...reply, prose: prose.trim(), claims };
}

function gapsIn({ files }: OpenReview, done: readonly Reviewed[]): string[] {
  const unread = done.filter(({ claims }) => !claims).flatMap((part) => part.files);
  const whose = done.length > 1 ? ` for ${pathsOf(unread)}` : '';
  return [
    ...files.flatMap(({ diff }) => (diff.withheld ? `${diff.path} was not reviewed, since it ${diff.withheld}.` : [])),
    ...(unread.length > 0 ? [`The reply${whose} has no list of findings, so only its text is shown.`] : []),
  ];
}

function pathsOf(files: readonly ChangedFile[]): string {
  return [...new Set(files.map(({ diff }) => diff.path))].join(', ');
}

function totalOf(replies: readonly Reply[], kind: keyof Reply['usage']): number | undefined {
  return sumOf(replies, ({ usage }) => usage[kind] ?? 0) || undefined;
}
