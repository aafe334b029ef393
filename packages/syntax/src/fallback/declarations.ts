import type { DefinitionKind } from '@germane/core';
import type { Extent } from '../extents.js';

const KEYWORDS_BY_KIND = {
  function: 'func function fun fn def defn defn- sub proc rpc procedure',
  class: 'class actor mixin contract library @interface',
  struct: 'struct message',
  interface: 'interface protocol trait service @protocol',
  enum: 'enum',
  extension: 'extension @implementation',
  type: 'type typealias associatedtype typedef',
  module: 'module namespace',
  macro: 'macro defmacro',
  constant: 'const',
  variable: 'var let val final',
};

const KINDS = new Map(
  Object.entries(KEYWORDS_BY_KIND).flatMap(([kind, words]) =>
    words.split(' ').map((word) => [word, kind as DefinitionKind]),
  ),
);
const KEYWORDS = [...KINDS.keys()].join('|');
const MODIFIERS = String.raw`(?:(?:@\w+|public|private|fileprivate|internal|protected|package|open|static|final|class|abstract|sealed|override|mutating|nonmutating|nonisolated|convenience|required|lazy|weak|indirect|late|async|export|mutable)(?:\([^()]*\))?\s+){0,8}`;
const TYPE_NAME = String.raw`[\w.]+(?:<[^(){}=]*>)?[?*]*`;

/** Each has the name as its last group. The kind is the keyword's where none is given. */
const PATTERNS: readonly { pattern: RegExp; kind?: DefinitionKind; typeFirst?: true }[] = [
  { pattern: new RegExp(String.raw`^${MODIFIERS}(final|const)\s+${TYPE_NAME}\s+(\w+)\s*[=;]`, 'd'), typeFirst: true },
  {
    pattern: new RegExp(
      String.raw`^\(?${MODIFIERS}(${KEYWORDS})\s+(?:rec )?\`?(?:\w+\.)*(\w+(?:-\w+)*)(?=[\s\`(<:;{=*]|$)`,
      'di',
    ),
  },
  {
    pattern: new RegExp(String.raw`^${MODIFIERS}(init|deinit|subscript|constructor)(?=[?!]?[(<]| \{)`, 'd'),
    kind: 'function',
  },
  { pattern: /^case\s+`?(\w+)`?(?:\([^()]*\))?\s*(?:$|=|,[^:]*$)/d, kind: 'constant' },
  { pattern: /^([\w.]+)\s*(?:<-|=)\s*function\b/d, kind: 'function' },
  { pattern: /^[-+]\s*\([^()]*\)\s*(\w+)/d, kind: 'function', typeFirst: true },
  {
    pattern: new RegExp(
      String.raw`^(?!(?:return|else|await|throw|new|yield|case)\b)(?:${TYPE_NAME}\s+\**){1,4}(\w+)(?:<[^()]*>)?(?:\(|(?<=get \w+)\s*(?:=>|\{))`,
      'd',
    ),
    kind: 'function',
    typeFirst: true,
  },
];

/** What a line declares, if anything. The line has no indentation, and the name's extent is within it. */
export function declarationIn(line: string, typeFirst: boolean): { kind: DefinitionKind; name: Extent } | undefined {
  for (const candidate of PATTERNS) {
    const match = typeFirst || !candidate.typeFirst ? candidate.pattern.exec(line) : null;
    const kind = candidate.kind ?? KINDS.get(match?.[1]?.toLowerCase() ?? '');
    const [start, end] = match?.indices?.at(-1) ?? [];
    if (kind && start !== undefined && end !== undefined) return { kind, name: { start, end } };
  }
  return undefined;
}
