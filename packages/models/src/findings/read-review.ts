import { findingsBlock } from './block.js';
import { type Claim, claimOf } from './claim.js';

export interface ReviewReply {
  /** The reply less its findings. */
  readonly prose: string;
  /** Undefined where the reply has no block of findings, which is not the same as an empty one. */
  readonly claims?: readonly Claim[];
}

/** Each finding starts with one of these keys. Inside a string, the quotes would be escaped. */
const START_OF_FINDING = /(?=\{\s*["'](?:file|path|line|severity|title)["']\s*:)/;

/** Reads a review as models write it. One broken finding never costs the others. */
export async function readReview(reply: string): Promise<ReviewReply> {
  const block = findingsBlock(reply);
  if (!block) return { prose: reply };
  const { jsonrepair } = await import('jsonrepair');
  const mended = (json: string): unknown => attempt(() => JSON.parse(jsonrepair(json)));
  const pieces = block.json.split(START_OF_FINDING).filter((piece) => START_OF_FINDING.exec(piece)?.index === 0);
  const value =
    attempt(() => JSON.parse(block.json)) ??
    (pieces.length > 0 ? pieces.map((piece) => mended(closed(piece)) ?? piece) : (mended(block.json) ?? [block.json]));
  const { findings = value, summary } = (Array.isArray(value) ? {} : value) as {
    findings?: unknown;
    summary?: unknown;
  };
  const prose = reply.slice(0, block.start) + (typeof summary === 'string' ? summary : '') + reply.slice(block.end);
  return { prose: prose.trimEnd(), claims: [findings].flat().filter(Boolean).map(claimOf) };
}

/** Drops the brackets of the list around a finding. */
function closed(piece: string): string {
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
