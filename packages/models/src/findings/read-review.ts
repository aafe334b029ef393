import { SEVERITIES, type Severity } from '@germane/core';
import { type Block, findingsBlocks } from './block.js';
import { type Claim, claimsIn, isFinding, type StatedClaim } from './claim.js';
import { worstLabelIn } from './severity.js';

export interface ReviewReply {
  /** The reply without its findings. */
  readonly prose: string;
  /** Undefined where the reply has no block of findings, which is not the same as an empty one. */
  readonly claims?: readonly Claim[];
  /** Why `claims` may miss or understate what the model found. It completes the sentence "The reply …". */
  readonly doubt?: string;
}

/** The start of an object that is not a field's value. It cannot match inside a string, where quotes are escaped. */
const START_OF_OBJECT = /(?=\{\s*["']\w+["']\s*:)(?<!:\s*)/;
/** Some servers leave out the tag that opens a model's reasoning. */
const END_OF_REASONING = /^<\/think>[ \t]*\r?$/m;

/** Splits a review into prose and findings. A malformed finding does not affect the others. */
export async function readReview(whole: string): Promise<ReviewReply> {
  const reply = whole.split(END_OF_REASONING).at(-1) ?? whole;
  const blocks = findingsBlocks(reply);
  if (blocks.length === 0) return { prose: reply };
  const values = await Promise.all(blocks.map(({ json }) => parsed(json)));
  const later = blocks.map(({ end }, i) => summaryOf(values[i]) + reply.slice(end, blocks[i + 1]?.start));
  const prose = [reply.slice(0, blocks[0]?.start), ...later].join('').trimEnd();
  const stated = values.flatMap(claimsIn);
  // An empty list beside prose is a verdict only under the name that the prompt asks for. Otherwise it may be an example.
  if (stated.length === 0 && prose.trim() && !blocks.some(({ json }) => /\bfindings\b/i.test(json)))
    return { prose: reply };
  const claims = stated.map((claim) => ({ ...claim, severity: claim.severity ?? 'medium' }));
  return { prose, claims, doubt: doubtAbout(stated, blocks, worstLabelIn(reply, prose)) };
}

function doubtAbout(claims: readonly StatedClaim[], blocks: readonly Block[], label?: Severity): string | undefined {
  const unrated = claims.find(({ severity }) => !severity);
  if (unrated) return `gives no known severity for "${unrated.title}", which is shown as medium`;
  if (blocks.some(hasOpenList)) return 'ends inside its list of findings';
  if (!label) return undefined;
  const isListed = claims.some(({ severity = 'info' }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(label));
  return isListed ? undefined : `calls something ${label}, but its list of findings has nothing so severe`;
}

function hasOpenList({ json }: Block): boolean {
  const outsideStrings = json.replace(/"(?:\\.|[^"\\])*"/gs, '');
  return outsideStrings.split('[').length > outsideStrings.split(']').length;
}

/** Invalid JSON is repaired one finding at a time, and what cannot be repaired stays text. */
async function parsed(json: string): Promise<unknown> {
  const { jsonrepair } = await import('jsonrepair');
  const repaired = (text: string): unknown => attempt(() => JSON.parse(jsonrepair(text)));
  const pieces = json.split(START_OF_OBJECT).filter((piece) => piece.startsWith('{') && !/\[\s*$/.test(piece));
  return (
    attempt(() => JSON.parse(json)) ??
    (pieces.length > 0 ? pieces.map((piece) => repaired(withoutListEnd(piece)) ?? piece) : (repaired(json) ?? [json]))
  );
}

function summaryOf(value: unknown): string {
  const { summary } = value as { summary?: unknown };
  return typeof summary === 'string' && !isFinding(value) ? summary : '';
}

/** Drops the brackets of the list around a finding. */
function withoutListEnd(piece: string): string {
  let end = piece.length;
  while (/[\s,\]}]/.test(piece.charAt(end - 1))) end--;
  return `${piece.slice(0, end)}}`;
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
