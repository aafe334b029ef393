import { messageOf } from '@germane/core';
import type { Case } from './cases.js';
import type { Contender, Limits } from './contender.js';
import {
  askFigures,
  callersFigures,
  countTokens,
  editFigures,
  exploreFigures,
  type Figures,
  locateFigures,
  mean,
  reviewFigures,
  searchFigures,
} from './figures.js';
import type { Stage } from './stage.js';

export interface Variant extends Omit<Limits, 'budget'> {
  /** A multiple of the task's budget, so many tokens beside the subject, or the product's own choice. */
  readonly room: { readonly scale: number } | { readonly allowance: number } | 'default';
}

export interface Score {
  readonly scenario: Case;
  readonly variant: Variant;
  /** Absent after an error, which scores 0. */
  readonly figures?: Figures;
}

const BUDGETS = { review: 8000, edit: 4000, ask: 4000, explore: 5000 };

/** Scores each case in each variant, and prints errors. Consecutive cases in one work tree share a contender. */
export async function scoreAll(
  stages: Iterable<Stage>,
  open: (stage: Stage) => Promise<Contender>,
  variants: readonly Variant[],
): Promise<Score[]> {
  const scores: Score[] = [];
  let current: { tree: string; contender: Contender } | undefined;
  for (const stage of stages) {
    if (current?.tree !== stage.tree) {
      await current?.contender.dispose();
      current = { tree: stage.tree, contender: await open(stage) };
    }
    for (const variant of variants) {
      const figures = await score(stage, current.contender, variant).catch(
        (error: unknown) => void console.log('error', stage.scenario.id, messageOf(error)),
      );
      scores.push({ scenario: stage.scenario, variant, figures });
    }
  }
  await current?.contender.dispose();
  return scores;
}

/** The mean of one figure, over the cases that it applies to. */
export function meanFigure(scores: readonly Score[], name: string): number {
  return mean(scores.map(({ figures }) => figures?.[name] ?? 0).filter((n) => !Number.isNaN(n)));
}

async function score(stage: Stage, contender: Contender, { room, ...rest }: Variant): Promise<Figures> {
  const { scenario } = stage;
  const limits = (task: keyof typeof BUDGETS, subject: string): Limits => {
    if (room === 'default') return rest;
    return { ...rest, budget: 'scale' in room ? BUDGETS[task] * room.scale : countTokens(subject) + room.allowance };
  };
  switch (scenario.task) {
    case 'review': {
      const { patch } = scenario;
      const request = { ...limits('review', patch ?? stage.git('diff', 'HEAD')), patch };
      return reviewFigures(stage, scenario, await contender.review(request));
    }
    case 'edit': {
      const { path, selection } = scenario;
      const instruction = stage.instruction(scenario);
      const subject = [instruction, ...stage.lines(path).slice(selection[0] - 1, selection[1])].join('\n');
      const request = { ...limits('edit', subject), path, selection, instruction };
      return editFigures(stage, scenario, await contender.edit(request));
    }
    case 'ask': {
      const question = scenario.query;
      return askFigures(stage, scenario, await contender.ask({ ...limits('ask', question), question }));
    }
    case 'explore': {
      const { budget = BUDGETS.explore } = limits('explore', '');
      return exploreFigures(stage, scenario, await contender.explore(scenario.query, scenario.find ?? [], budget));
    }
    case 'callers':
      return callersFigures(scenario, await contender.references(scenario));
    case 'search':
      return searchFigures(scenario, await contender.search(scenario.query, 10));
    case 'locate':
      return locateFigures(scenario, await contender.search(scenario.query, 50));
  }
}
