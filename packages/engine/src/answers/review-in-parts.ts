import { type ChangedFile, partsOf } from '@germane/context-sources';
import { type FileDiff, GermaneError, type Pack } from '@germane/core';
import { anchorFindings, ProseStream, readReview } from '@germane/models';
import { loadTokenizer } from '@germane/token-budgeter';
import type { OpenReview } from '../packs/requests.js';
import { type Outcome, type PromptSender, totalUsage } from './prompt-sender.js';
import { neverShown } from './unread-files.js';
import { type ReviewedPart, reviewGaps } from './verdict.js';

interface Part {
  readonly files: readonly ChangedFile[];
  readonly pack: Pack;
  /** The prompt shows every line of these files' diffs. */
  readonly isWhole: boolean;
}

/** The share of a part's budget that the diff may take. The rest is for instructions and for the code that explains it. */
const DIFF_SHARE = 0.5;
const SMALLEST_CAPACITY = 64;

/** Reviews a change in as many prompts as it takes to show all of it. */
export async function reviewInParts(review: OpenReview, sender: PromptSender): Promise<Outcome> {
  const done: ReviewedPart[] = [];
  let unanswered: FileDiff[] = [];
  let pending = await divide(review, review.files);
  for (let part = pending.shift(); part; part = pending.shift()) {
    const pack = review.record(part.pack);
    sender.emit({ kind: 'pack', pack, part: done.length + 1, parts: done.length + 1 + pending.length });
    try {
      done.push(await reviewPart({ ...part, pack }, sender, done.length > 0));
    } catch (error) {
      const rest = [part, ...pending].flatMap(({ files }) => files);
      try {
        pending = await sender.repackAfter(error, pack, (budget) => divide(review, rest, budget));
      } catch (failure) {
        // The parts that were answered have been paid for, so their findings are kept.
        if (done.length === 0 || !(failure instanceof GermaneError)) throw failure;
        sender.warnings.push(failure);
        unanswered = diffsOf(rest);
        break;
      }
    }
  }
  const changed = diffsOf(review.files);
  for (const { path, withheld } of neverShown(changed))
    sender.warnings.push(`${path} was not reviewed, since it ${withheld}.`);
  return {
    text: done
      .map(({ prose }) => prose)
      .filter(Boolean)
      .join('\n\n'),
    finish: unanswered.length > 0 ? 'broken' : (done.find(({ finish }) => finish !== 'stop')?.finish ?? 'stop'),
    gaps: [...(review.limitation ? [review.limitation] : []), ...reviewGaps(changed, done, unanswered)],
    usage: totalUsage(done),
    packs: done.map(({ pack }) => pack),
    findings: await anchorFindings(
      done.flatMap(({ claims = [] }) => claims),
      review.change,
    ),
  };
}

/** Divides files into parts that each fit a prompt. Only packing shows whether one does, so it recurses with half the capacity. */
async function divide(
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
    for (const some of smaller) parts.push(...(await divide(review, some, budget, capacity / 2)));
    return parts;
  }
  return [whole];
}

async function reviewPart(part: Part, sender: PromptSender, isLater: boolean): Promise<ReviewedPart> {
  const stream = new ProseStream();
  if (isLater) sender.emitText('\n\n');
  const reply = await sender.send(part.pack, (text) => stream.take(text));
  const { prose, ...findings } = await readReview(reply.text);
  sender.emitText(stream.rest(prose));
  // Findings from before a look-up count, but they are not the model's verdict.
  const hasVerdict = reply.conclusion === reply.text || (await readReview(reply.conclusion)).claims;
  const doubt = hasVerdict ? findings.doubt : 'has no list of findings after its last look-up';
  return { ...part, ...reply, ...findings, doubt, diffs: diffsOf(part.files), prose: prose.trim() };
}

function diffsOf(files: readonly ChangedFile[]): FileDiff[] {
  return files.map(({ diff }) => diff);
}
