import { namesIn, roleOf, type Span } from '@germane/core';

/** A change, as far as the search for related lines needs to know it. */
export interface ChangeQuery {
  readonly hunks: readonly HunkQuery[];
  /** The paths of recent commits, the newest first. */
  readonly history: readonly (readonly string[])[];
  readonly clues?: readonly Clue[];
}

/** A line that an exact question about the change has found. */
export interface Clue {
  readonly path: string;
  readonly line: number;
  readonly signal: ClueSignal;
  /** How many lines the same question found. The more there are, the less each says. */
  readonly among: number;
}

export type ClueSignal =
  | 'usesRetyped'
  | 'usesGrown'
  | 'usesEdited'
  | 'usesBehaviour'
  | 'sibling'
  | 'misfit'
  | 'calledUnfit'
  | 'string'
  | 'namesake'
  | 'twin';

export interface HunkQuery {
  readonly span: Span;
  readonly language: string;
  readonly isCode: boolean;
  readonly removed: readonly string[];
  readonly added: readonly string[];
  readonly context: readonly string[];
  /** The names of definitions whose signature it changes or removes, that it adds, and that it lies inside. */
  readonly redefined: readonly string[];
  readonly introduced: readonly string[];
  readonly enclosing: readonly string[];
}

/** How a name appears in a hunk. */
export type Role =
  | 'redefined' // Its signature is changed or removed
  | 'introduced' // It is newly defined
  | 'enclosing' // The hunk lies inside its definition
  | 'gone' // On removed lines only
  | 'fresh' // On added lines only
  | 'kept' // On both
  | 'nearby' // On the unchanged lines around them
  | 'tested' // Added to a test
  | 'described'; // In a changed comment or document

const COMMENT = /^\s*(\/\/|\/\*|\*\s|\*\/|#\s|--\s|""")/;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function isDefinedByChange(role: Role): boolean {
  return role === 'redefined' || role === 'introduced' || role === 'enclosing';
}

export function namesByRole(hunk: HunkQuery): Record<Role, readonly string[]> {
  const { redefined, introduced, enclosing } = hunk;
  const isCode = (line: string): boolean => hunk.isCode && !isComment(line);
  const removed = new Set(hunk.removed.filter(isCode).flatMap(namesIn));
  const added = new Set(hunk.added.filter(isCode).flatMap(namesIn));
  const described = [...hunk.removed, ...hunk.added].filter((line) => !isCode(line)).flatMap(namesIn);
  const gone = [...removed].filter((name) => !added.has(name));
  const none = { redefined: [], introduced: [], enclosing: [], fresh: [], kept: [], nearby: [], tested: [] };
  if (roleOf(hunk.span.path) === 'test') return { ...none, gone, tested: [...added, ...enclosing], described };
  const fresh = [...added].filter((name) => !removed.has(name));
  const kept = [...added].filter((name) => removed.has(name));
  const nearby = hunk.context.filter(isCode).flatMap(namesIn);
  return { redefined, introduced, enclosing, gone, fresh, kept, nearby, tested: [], described };
}
