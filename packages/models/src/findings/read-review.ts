import { findingsBlocks } from './block.js';
import { type Claim, claimsIn, isFinding } from './claim.js';

export interface ReviewReply {
  /** The reply less its findings. */
  readonly prose: string;
  /** Undefined where the reply has no block of findings, which is not the same as an empty one. */
  readonly claims?: readonly Claim[];
}

/** An object that is not a field's value. Inside a string, the quotes would be escaped. */
const START_OF_OBJECT = /(?=\{\s*["']\w+["']\s*:)(?<!:\s*)/;
/** Some servers leave out the tag that opens a model's reasoning. */
const END_OF_REASONING = /^<\/think>[ \t]*\r?$/m;

/** Reads a review as models write it. One broken finding never costs the others. */
export async function readReview(whole: string): Promise<ReviewReply> {
  const reply = whole.split(END_OF_REASONING).at(-1) ?? whole;
  const blocks = findingsBlocks(reply);
  if (blocks.length === 0) return { prose: reply };
  const values = await Promise.all(blocks.map(({ json }) => parsed(json)));
  const prose = blocks.map(({ end }, i) => summaryOf(values[i]) + reply.slice(end, blocks[i + 1]?.start));
  return { prose: [reply.slice(0, blocks[0]?.start), ...prose].join('').trimEnd(), claims: values.flatMap(claimsIn) };
}

/** JSON that is broken is mended one finding at a time, and what cannot be mended stays text. */
async function parsed(json: string): Promise<unknown> {
  const { jsonrepair } = await import('jsonrepair');
  const mended = (text: string): unknown => attempt(() => JSON.parse(jsonrepair(text)));
  const pieces = json.split(START_OF_OBJECT).filter((piece) => piece.startsWith('{') && !/\[\s*$/.test(piece));
  return (
    attempt(() => JSON.parse(json)) ??
    (pieces.length > 0 ? pieces.map((piece) => mended(closed(piece)) ?? piece) : (mended(json) ?? [json]))
  );
}

function summaryOf(value: unknown): string {
  const { summary } = value as { summary?: unknown };
  return typeof summary === 'string' && !isFinding(value) ? summary : '';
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
