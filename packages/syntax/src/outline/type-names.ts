import { wordSet } from '../grammar.js';

const KEYWORDS = wordSet('extends implements with public protected private virtual use dyn for impl derives');

/** The last name of each type in a clause such as `extends a.B<C> implements D` or `(B, metaclass=M)`. */
export function supertypesIn(clause: string): string[] {
  const list = withoutBrackets(clause.replace(/^\((.*)\)$/s, '$1').replace(/^</, ''));
  const types = list.replace(/\w+\s*=[^,]*|\bby\s[^,]*|['?]\w+/g, '').match(/[\p{L}_$][\p{L}\d_$.:\\]*/gu) ?? [];
  return types.flatMap((type) => type.split(/[.:\\]/).at(-1) || []).filter((name) => !KEYWORDS.has(name));
}

/** `A.B` for `A<T>::B::`, `*A.B[T]` and `A.B.prototype`. Nothing for `this` or a module's `exports`. */
export function containerIn(receiver: string): string | undefined {
  const names = withoutBrackets(receiver).match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
  const path = names.filter((name) => name !== 'prototype').join('.');
  return path.replace(/^(?:this|self|(?:module\.)?exports|module)(?:\.|$)/, '') || undefined;
}

function withoutBrackets(text: string): string {
  let depth = 0;
  let kept = '';
  for (const character of text.replace(/[=-]>/g, '')) {
    if ('<[({'.includes(character)) depth++;
    else if ('>])}'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0) kept += character;
  }
  return kept;
}
