import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readCases } from './cases.js';
import { preparedStages, type Stage } from './stage.js';

/** The flags that choose cases and say where they are staged. */
export const CASE_FLAGS = {
  clones: { type: 'string', default: join(tmpdir(), 'germane-benchmark', 'clones') },
  scratch: { type: 'string', default: join(tmpdir(), 'germane-benchmark') },
  repo: { type: 'string', multiple: true },
  every: { type: 'string', default: '1' },
  embedder: { type: 'string' },
} as const;

export interface CaseFlags {
  readonly clones: string;
  readonly scratch: string;
  readonly repo?: readonly string[];
  readonly every: string;
}

export function chosenStages(files: readonly string[], { clones, scratch, repo, every }: CaseFlags): Generator<Stage> {
  const cases = files
    .flatMap((file) => readCases(resolve(file)))
    .filter((scenario) => repo?.includes(scenario.repo) ?? true)
    .filter((_, i) => i % Number(every) === 0);
  if (cases.length === 0)
    throw new Error('No case is chosen. Name a file of cases, such as tooling/benchmarks/cases/edit.jsonl.');
  return preparedStages(cases, { clones, scratch });
}
