import { blankOut, type Extent, extentsOf, regionOf, spacesFor } from '../extents.js';
import type { Prepared } from '../grammar.js';
import { settleConditionals } from './preprocessor.js';

const COMMENTS_AND_STRINGS =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const DIRECTIVES = /^[ \t]*#(?:.*\\\n)*.*/gm;

const NAME = String.raw`\b_*[A-Z][A-Z\d]*_[A-Z\d_]+\b`;
const ARGS = String.raw`\((?:[^();{}]|\((?:[^();{}]|\([^();{}]*\))*\))*\)`;
const MACRO = `${NAME}(?:${ARGS})?`;
const BUILT_IN = String.raw`(?:void|int|char|long|short|bool|float|double|auto|const|return|else|case|define|\w+_t)\b`;

/** Places where only a macro can stand, and one that expands to an attribute or to nothing. Tried in this order. */
const ANNOTATIONS = [
  // Known by name.
  String.raw`\b(?:__(?:unused|dead\d?|packed|weak|init|exit|user|iomem|always_inline|maybe_unused|must_check)|_Nonnull|_Nullable|[a-z]+_(?:nonnull|nullable|nullability_unknown)\b(?![ \t]*[(=;.])|(?:__)?printflike${ARGS})(?!\w)`,
  // class EXPORT Name {
  String.raw`\b(?=[A-Z_])(?<=\b(?:class|struct) )(?:[A-Z][A-Z\d_]+(?:${ARGS})?\s+){1,4}(?=(?!final\b)\w+\s*(?:[{<]|:[^:]|final\b))`,
  // void f() const LOCKS_EXCLUDED(mutex) {
  String.raw`(?=${NAME})(?<=\)(?:\s{1,40}(?:const ?&{0,2}|noexcept|override)){0,3}\s{1,40})(?<!(?:[=(,]|return) ?\([\w *]{1,40}\) )(?:${MACRO}\s*){1,4}(?=[{;]|:\s|= (?:0|de))`,
  // int count GUARDED_BY(mutex);
  String.raw`(?=${NAME})(?<=[\w>*&] \**(?!${BUILT_IN})[a-z]\w{0,60}\s{1,40})(?:${NAME}${ARGS}\s*){1,4}(?=[;={])`,
  // (const T& other LIFETIME_BOUND)
  String.raw`(?=${NAME})(?<=[\w>*&] \**(?!${BUILT_IN})[a-z]\w{0,60}\s{1,40})${NAME}(?=[,)]|\s*=[^=])`,
  // No macros, but valid C++ that the grammar rejects: <EnableIf<T>* = nullptr>, f(List l = {}), extern template.
  String.raw`=(?<=[>)]\s?\*\s{1,20}=)\s+nullptr(?=[>,])|= \{\}(?=[,)])|\bextern template\b[^;{}]*;`,
  // NAMESPACE_BEGIN or DEFINE_FLAG(int, port); on a line of its own after a whole statement.
  String.raw`(?=${NAME})(?<=^|\n)(?<=(?:^|[;{}>:])\s{0,4000})(?:${MACRO};?[ \t]*\n+){1,4}(?!\s*[{.<=|,]|[a-z]\w*\()`,
  // EXPORT int f(
  String.raw`\b(?=[A-Z_])(?<=(?:^|\n|[>\]] ) {0,8}(?:(?:static|inline|extern|constexpr|friend|virtual) ){0,3})(?:(?:${MACRO}|[A-Z]{4,})\s+){1,4}(?=(?!const\s*\*)[A-Za-z_][\w:]*(?:<|[\s*&]+[A-Za-z_~]))`,
  // void INLINE f(
  String.raw`(?=${NAME})(?<=(?:^|\n)(?:(?:static|inline|extern) ){0,2}(?!(?:static|inline|extern|const|struct|enum|union|typedef|return|else)\b)[a-z][\w:]{0,60} [*&]{0,2})${NAME}(?= [\w:<>]+\()`,
  // The arguments in LIST_HEAD(, item) items;
  String.raw`(?=\()(?<=\n[ \t]{0,20}(?:static |typedef )?${NAME})${ARGS}(?=[ \t*]+\w+\s*[;=[])`,
].map((pattern) => new RegExp(pattern, 'g'));

/** LIST_FOREACH(item, list) {, which parses once its name reads `if`. */
const LOOPS = new RegExp(
  String.raw`\b(?<=^[ \t]{1,80})\w*(?:FOREACH|FOR_EACH|foreach|for_each)\w*(?= ?${ARGS}\s*[{\w])`,
  'gm',
);

/** The grammars know no preprocessor, and one macro in a declaration can cost them the rest of the file. */
export function hideMacros(text: string): Prepared {
  const literals = extentsOf(COMMENTS_AND_STRINGS, text);
  const bare = blankOut(
    text,
    literals.flatMap((literal) => withoutContinuations(literal, text)),
  );
  const { conditions, deadBranches } = settleConditionals(bare);
  const code = blankOut(bare, deadBranches).replace(DIRECTIVES, spacesFor);
  const hidden = annotationsIn(code);
  const loopNames = extentsOf(LOOPS, code);
  const unparsed = [...conditions, ...deadBranches, ...hidden];
  // The parser would not see these comments, or would end a macro's body at them.
  const isOutOfSight = regionOf([...unparsed, ...extentsOf(DIRECTIVES, bare)]);
  const comment = literals.filter(({ start }) => text[start] === '/' && isOutOfSight(start));
  const visible = blankOut(text, [...unparsed, ...comment.flatMap((extent) => withoutContinuations(extent, text))]);
  const decorator = hidden.filter(({ start, end }) => !/;|\n\n/.test(text.slice(start, end)));
  return {
    text: endDirectives(spellAsIf(visible, loopNames)),
    marks: {
      unparsed: [...unparsed, ...loopNames],
      decorator,
      comment,
      string: literals.filter(({ start }) => text[start] !== '/'),
    },
  };
}

function annotationsIn(code: string): Extent[] {
  let rest = code;
  return ANNOTATIONS.flatMap((pattern) => {
    const found = extentsOf(pattern, rest);
    rest = blankOut(rest, found);
    return found;
  });
}

/** Each line of the extent, without the backslash that continues it. */
function withoutContinuations({ start, end }: Extent, text: string): Extent[] {
  return extentsOf(/.*[^\\\n]/g, text.slice(start, end), start);
}

function spellAsIf(text: string, names: readonly Extent[]): string {
  let result = '';
  for (const { start, end } of names) result += text.slice(result.length, start) + 'if'.padEnd(end - start);
  return result + text.slice(result.length);
}

/** The grammars miss the end of a directive that has spaces after it. Lines are counted in the real text. */
function endDirectives(text: string): string {
  return text.replace(DIRECTIVES, (directive) =>
    `${directive.trimEnd()}\n`.padEnd(directive.length).slice(0, directive.length),
  );
}
