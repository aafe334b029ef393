import type { SearchAnswer } from '@germane/engine';
import { searchHits } from '../../hit-lines.js';
import { foldTests } from './fold-tests.js';
import { codeBlock, remark, type TextReply } from './text-reply.js';

/** The best result is the one clear answer where the next has less than this share of its score. */
const RIVAL_SHARE = 0.6;

export function searchText(
  { results, warnings }: SearchAnswer,
  { code, exact }: { code?: boolean; exact?: boolean },
): TextReply {
  if (results.length === 0) return { blocks: [remark('Nothing matches.')], warnings };
  const isClear = !exact && (results[1]?.score ?? 0) < RIVAL_SHARE;
  const withCode = code ? results.length : Number(code === undefined && isClear);
  const whole = results
    .slice(0, withCode)
    .map((result) => codeBlock(result, result.symbol ? ` [${result.symbol}]` : ''));
  return { blocks: [...whole, ...foldTests(searchHits(results.slice(withCode), { exact }))], warnings };
}
