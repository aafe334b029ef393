import type { Task } from '@germane/core';

export interface Section {
  readonly title: string;
  /** What the section holds and how far to trust it, where its title does not say. */
  readonly guideline?: string;
}

/** The section of a review that leads with what the change may have broken. It is fed by `references`. */
export const RISKS = 'risks';

const SECTIONS: Record<string, Section> = {
  instructions: { title: 'Project instructions', guideline: "the project's conventions; follow them in code" },
  selection: { title: 'Selection', guideline: 'the subject: lines marked `>`' },
  diff: { title: 'Diff', guideline: 'the subject: `+` added, `-` removed; related code follows each hunk' },
  [RISKS]: {
    title: 'What this change may have broken',
    guideline: '"breaks" is proven; the rest may need the same change',
  },
  metadata: { title: 'File', guideline: 'the formatting to keep' },
  diagnostics: { title: 'Diagnostics', guideline: 'compiler messages; reliable' },
  definitions: { title: 'Definitions' },
  overview: { title: 'Overview' },
  flow: { title: 'Flow', guideline: 'one chain of calls, in order; there may be others' },
  types: { title: 'Types', guideline: 'what the compiler takes names in the selection to be; reliable' },
  references: { title: 'References', guideline: 'may be incomplete' },
  similar: { title: 'Similar code', guideline: 'may be unrelated' },
  tests: { title: 'Tests', guideline: 'expected behaviour and test style' },
  history: { title: 'History', guideline: 'background only' },
  dependencies: { title: 'Dependencies', guideline: 'the versions to write for' },
  attachments: { title: 'Attachments', guideline: 'files that the user added to this request' },
  log: { title: 'Log', guideline: 'terminal output from the user, and the code it points to' },
  browser: { title: 'Browser', guideline: "the user's page, its errors and the code they point to" },
  canvas: { title: 'Canvas', guideline: 'files that the user pinned; current' },
  knowledge: { title: 'Knowledge', guideline: 'passages of documents; cite their source' },
  recent: { title: 'Recent turns', guideline: 'the conversation so far' },
  memories: { title: 'Older memories', guideline: 'earlier conversations; may be out of date' },
};

/** What changes least between requests comes first, so that providers can cache it. */
const STABLE = ['instructions', 'canvas', 'knowledge'];
/** Any source that is not named, and then what the user added to the request. */
const ADDED = ['*', 'attachments', 'log', 'browser'];
const AROUND_EDIT = ['metadata', 'dependencies', 'history', 'definitions', 'types', 'similar', 'tests', 'references'];

const ORDER: Record<Task, readonly string[]> = {
  edit: [...STABLE, ...AROUND_EDIT, ...ADDED, 'diagnostics', 'selection'],
  review: [
    ...STABLE,
    RISKS,
    'diff',
    'diagnostics',
    'references',
    'definitions',
    'similar',
    'tests',
    'history',
    ...ADDED,
  ],
  ask: [...STABLE, 'memories', 'overview', 'flow', 'definitions', 'similar', 'history', ...ADDED, 'recent'],
};

export function sectionFor(id: string): Section {
  return SECTIONS[id] ?? { title: id };
}

export function inSectionOrder<T extends { readonly id: string }>(task: Task, sources: readonly T[]): T[] {
  const order = ORDER[task];
  const position = ({ id }: T): number => order.indexOf(order.includes(id) ? id : '*');
  return sources.toSorted((a, b) => position(a) - position(b));
}
