import type { Pack, PolicyName, Span } from '@germane/core';
import type { EditCase } from './cases.js';
import type { Stage } from './stage.js';

interface Limits {
  readonly budget: number;
  readonly policy: PolicyName;
}

/** What is being scored, Germane or the baseline, opened on one case's work tree. */
export interface Contender {
  review(limits: Limits): Promise<Pack>;
  edit(request: Limits & Pick<EditCase, 'path' | 'selection'> & { readonly instruction: string }): Promise<Pack>;
  ask(request: Limits & { readonly question: string }): Promise<Pack>;
  search(query: string, limit: number): Promise<readonly Span[]>;
  dispose(): Promise<void>;
}

/** The engine, with all its vectors computed. What indexing warns of goes into `warnings`. */
export async function germane(stage: Stage, embedder: string | undefined, warnings?: Set<string>): Promise<Contender> {
  const engine = await stage.open(embedder);
  if (embedder !== 'none') for (const warning of (await engine.index()).warnings) warnings?.add(warning);
  return {
    review: (limits) => engine.review(limits),
    edit: ({ path, selection, ...request }) => engine.edit({ ...request, target: `${path}:${selection.join('-')}` }),
    ask: (request) => engine.ask(request),
    search: async (query, limit) => (await engine.search({ query, limit })).results,
    dispose: () => engine.dispose(),
  };
}
