import type { PolicyName, Priority, Task } from '@germane/core';

/** How a budget is divided: a series of passes over the candidates, each spending what the earlier ones left. */
export interface Policy {
  readonly passes: readonly Pass[];
  /** Applied in order until everything that is left would fit. */
  readonly reductions?: readonly Reduction[];
}

export interface Pass {
  /** Which candidates it considers. Without `priority` and `sources`, all of them. */
  readonly priority?: Priority;
  readonly sources?: readonly string[];
  readonly exceptSources?: readonly string[];
  /**
   * `value` takes the most relevance per token. `relevance` takes each in turn, as fully as it fits.
   * `least` takes each in turn at its smallest, until one does not fit.
   */
  readonly by: 'value' | 'relevance' | 'least';
  /** The most that it may spend, as a share of what the fixed parts leave. */
  readonly share?: number;
}

export type Reduction =
  | { readonly source: string; readonly keep: number; readonly always?: boolean }
  | { readonly source: string; readonly skeletonOver: number };

/** `order` names the sources that `waterfall` serves first, after the subject. */
export function policyNamed(name: PolicyName, task: Task, order: readonly string[] = []): Policy {
  if (name === 'waterfall') return waterfall([...order, ...WATERFALL_ORDER[task]]);
  return name === 'shares' ? SHARES : VALUE;
}

/** Every policy includes the recent turns in their shortest form, and then gives the newest some more room. */
const RECENT_TURNS: readonly Pass[] = [
  { priority: 'recent', by: 'least' },
  { priority: 'recent', by: 'relevance', share: 0.15 },
];

const VALUE: Policy = {
  passes: [
    { priority: 'subject', by: 'relevance' },
    ...RECENT_TURNS,
    { priority: 'named', by: 'relevance' },
    { priority: 'recent', by: 'relevance', share: 0.35 },
    { by: 'value' },
  ],
};

const WATERFALL_ORDER: Record<Task, readonly string[]> = {
  edit: ['similar', 'diagnostics', 'definitions', 'types', 'references', 'metadata'],
  review: ['similar', 'references', 'definitions'],
  ask: ['canvas', 'attachments', 'knowledge', 'recent', 'memories', 'overview', 'flow', 'definitions', 'similar'],
};

const SUBJECT_SOURCES = ['selection', 'diff'];

function waterfall(order: readonly string[]): Policy {
  return {
    passes: [
      { priority: 'subject', by: 'relevance' },
      ...RECENT_TURNS,
      { sources: SUBJECT_SOURCES, by: 'relevance' },
      ...[...new Set(order)].map((source): Pass => ({ sources: [source], by: 'relevance' })),
      { by: 'relevance' },
    ],
  };
}

/** The instruction's 5% and the system prompt's 10% are fixed costs, so the sources divide the other 85%. */
const SOURCES_PERCENT = 85;

/** In order of priority. */
const RESERVED = [
  { sources: SUBJECT_SOURCES, percent: 30 },
  { sources: ['diagnostics'], percent: 5 },
  { sources: ['similar'], percent: 25 },
  { sources: ['definitions', 'types', 'references'], percent: 10 },
  { sources: ['metadata'], percent: 1 },
];

const SHARED_OUT: readonly (Omit<Pass, 'by' | 'share'> & { percent: number })[] = [
  ...RESERVED,
  {
    exceptSources: RESERVED.flatMap(({ sources }) => sources),
    percent: RESERVED.reduce((rest, { percent }) => rest - percent, SOURCES_PERCENT),
  },
];

const SHARES: Policy = {
  passes: [
    ...RECENT_TURNS,
    ...SHARED_OUT.map(({ percent, ...who }): Pass => ({ ...who, by: 'relevance', share: percent / SOURCES_PERCENT })),
    { sources: SUBJECT_SOURCES, by: 'relevance' },
    { priority: 'named', by: 'relevance' },
    ...SHARED_OUT.map(({ percent: _, ...who }): Pass => ({ ...who, by: 'relevance' })),
  ],
  reductions: [
    { source: 'references', keep: 5, always: true },
    { source: 'references', keep: 2 },
    { source: 'similar', keep: 3 },
    { source: 'similar', keep: 2 },
    { source: 'selection', skeletonOver: 10_000 },
  ],
};
