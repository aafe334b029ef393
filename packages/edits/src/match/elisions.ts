import { isProse } from '../reply/lines.js';

const CODE =
  '(?:code|file|function|method|class|component|module|implementation|logic|content|body|import|test|case|propert(?:y|ie)|prop|field|route|handler|style|config(?:uration)?|line|definition|member|option|setting)(?:e?s)?';
const OLD = '(?:existing|remaining|previous|original|other|unchanged|same)';
const STAYS =
  '(?:(?:goes? )?here|as (?:before|above|is)|omitted|(?:(?:remains?|stays?|is|are) )?(?:unchanged|the same(?: as before)?)|remains?)';
const REST = `(?:(?:the|your|all|keep|keep the) )?(?:(?:rest|remainder) of (?:the |your |this )?(?:\\S+ ){0,2}${CODE}|${OLD} (?:\\S+ ){0,2}${CODE})`;

/** Words that are an elision by themselves. */
const PLAIN = new RegExp(
  `^(?:${REST} ${STAYS}|(?:the )?rest of (?:the |your )?(?:code|file|function|class|method|component|implementation)|keep (?:the )?existing code|(?:the )?(?:rest|everything else) ${STAYS}|.* (?:omitted|truncated|unchanged) for brevity)$`,
);
/** Words that are one beside an ellipsis. */
const DOTTED = new RegExp(`^(?:${REST}(?: .*)?|(?:the )?rest(?: of .*)?|same as (?:before|above)|(?:.* )?unchanged)$`);

const COMMENT = /^(?:\/\/+|#+|--|;+|%|\{?\/\*+|<!--|(?=\.\.\. |…|[[(](?:\.\.\.|…)))(.*?)(?:\*\/\}?|-->)?$/;
const TRAILING_COMMENT = /^[^'"`]*?(?:\/\*(.*?)\*\/|\s(?:\/\/|#) (.*))/;
const ELLIPSIS = /^(?:\.{3,}|…)|(?:\.{3,}|…)$/g;
/** A longer line says more than that something is left out. */
const MAX_LENGTH = 160;

/**
 * Whether a new line stands in for code that the model did not care to write. Dots alone are one only where the
 * edit drops code for them, and never where they are syntax.
 */
export function isElision(line: string, path: string, dropsCode: boolean): boolean {
  const text = line.trim();
  if (text.length > MAX_LENGTH) return false;
  if (/^(?:\.{3}|…)$/.test(text)) return dropsCode && !isProse(path) && !/\.(?:pyi?|ya?ml|p[lm]|lua|r)$/i.test(path);
  const trailing = TRAILING_COMMENT.exec(text);
  const comment = (COMMENT.exec(text)?.[1] ?? trailing?.[1] ?? trailing?.[2])?.replace(/[()[\]]/g, '').trim();
  // Outside a comment, dots are syntax and a full stop ends a docstring's sentence.
  if (comment === undefined)
    return dropsCode && PLAIN.test(text.toLowerCase().replace(/^[[(<]|(?:\.{3}|…)?[\])>]?$/g, ''));
  const words = comment.replace(ELLIPSIS, '').trim().replace(/\.$/, '').toLowerCase();
  const isDotted = comment.search(ELLIPSIS) >= 0;
  // An example in a doc comment may leave things out, and a doctest starts its lines with dots.
  if (words === '') return isDotted && dropsCode && !isProse(path) && !/^(?:\*|\.\.\. )/.test(text);
  return (PLAIN.test(words) || (isDotted && DOTTED.test(words))) && (dropsCode || !isProse(path));
}
