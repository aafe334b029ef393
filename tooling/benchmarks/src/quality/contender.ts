import type { Pack, PolicyName, Span } from '@germane/core';
import type { Engine } from '@germane/engine';
import type { CallersCase, EditCase, ReviewCase } from './cases.js';

export interface Limits {
  readonly budget?: number;
  readonly policy: PolicyName;
  /** Sources to switch off. */
  readonly without?: readonly string[];
}

export interface Use {
  readonly path: string;
  readonly line: number;
  readonly confidence: string;
}

/** What is being scored, Germane or the baseline, opened on one case's work tree. */
export interface Contender {
  review(request: Limits & Pick<ReviewCase, 'patch'>): Promise<Pack>;
  edit(request: Limits & Pick<EditCase, 'path' | 'selection'> & { readonly instruction: string }): Promise<Pack>;
  ask(request: Limits & { readonly question: string }): Promise<Pack>;
  explore(task: string, find: readonly string[], budget: number): Promise<readonly Span[]>;
  search(query: string, limit: number): Promise<readonly Span[]>;
  references(method: CallersCase): Promise<readonly Use[]>;
  dispose(): Promise<void>;
}

export function germane(engine: Engine): Contender {
  return {
    review: ({ patch, ...limits }) =>
      engine.review({ ...limits, change: patch ? { kind: 'patch', patch } : undefined }),
    edit: ({ path, selection, ...request }) => engine.edit({ ...request, target: `${path}:${selection.join('-')}` }),
    ask: (request) => engine.ask(request),
    explore: (task, find, budget) => engine.explore({ task, find }, async (fit) => fit(budget).excerpts),
    search: async (query, limit) => (await engine.search({ query, limit })).results,
    references: async ({ name, path, line }) =>
      (await engine.symbol({ query: 'references', name, in: path, line, lsp: false, limit: 1000 })).results,
    dispose: () => engine.dispose(),
  };
}
