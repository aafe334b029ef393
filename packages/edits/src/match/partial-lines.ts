import { isBlank } from '../reply/lines.js';
import { commentIn, endsInCommentOrString } from './comments.js';
import type { Reading } from './readings.js';

const WORD_END = /[\p{L}\p{N}_$]$/u;
const WORD_START = /^[\p{L}\p{N}_$]/u;
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
/** After these, an expression is over. */
const CLOSES = /^\s*(?:$|[,;:)\]}{"'`]|\/[/*>]|#|-- |<\/|>$)/;
/** How much of the line on each side is looked at, so that a long line with many matches stays cheap. */
const REACH = 400;

/**
 * Whether SEARCH, found between `before` and `after` in a line, is what the model meant. A model that misremembers a
 * line often quotes what happens to be a part of it or of another, as `RATE = 1` is of `RATE = 1.25`.
 */
export function isSafePart(
  before: string,
  { search, replace, isProse }: Reading,
  after: string,
  isInBlockComment: boolean,
): boolean {
  const [left, right] = [before.slice(-REACH), after.slice(0, REACH)];
  const [start, end] = [search[0]?.slice(0, REACH) ?? '', search.at(-1)?.slice(-REACH) ?? ''];
  if (splitsToken(left.slice(-3), start) || splitsToken(end.slice(-3), right)) return false;
  if (isProse) return true;
  const staysOneLine = search.length === 1 && replace.length <= 1;
  // Words of a comment may be changed, but code that is commented out is not the code that the model meant.
  const isAllOfComment = commentIn(left)?.text === '' && isBlank(right);
  if ((isInBlockComment && !isBlank(left)) || endsInCommentOrString(left))
    return staysOneLine && !isAllOfComment && !/[(=;{]/.test(start);
  if (staysOneLine && NAME.test(start)) return true;
  // `x = 1` is no part of `self.x = 1`, nor of `x = 1 + y` unless the edit leaves that end as it is.
  if (/(?:[^.]\.|->|::|\w-)$/.test(left) && WORD_START.test(start)) return false;
  if (isBlank(left) && /^, ?\w/.test(right) && start.includes(' = ')) return false;
  if (!CLOSES.test(right) && lastToken(end) !== lastToken(replace.at(-1) ?? '')) return false;
  // Several lines in the place of a part of one would need an indentation that the reply does not give.
  return search.length > 1 || replace.length <= 1 || (before === '' && !/^\s/.test(start)) || isInsideBrackets(left);
}

function splitsToken(left: string, right: string): boolean {
  if (WORD_END.test(left) && WORD_START.test(right)) return true;
  const isInNumber = (/\d$/.test(left) && /^\.\d/.test(right)) || (/\d\.$|-$/.test(left) && /^\d/.test(right));
  return isInNumber || (/[-+*/=!<>&|]$/.test(left) && /^[=&|]/.test(right));
}

function lastToken(line: string): string {
  return /(?:\w+|\S)$/.exec(line.trimEnd().slice(-40))?.[0] ?? '';
}

function isInsideBrackets(left: string): boolean {
  return !isBlank(left) && left.split(/[([]/).length > left.split(/[)\]]/).length;
}
