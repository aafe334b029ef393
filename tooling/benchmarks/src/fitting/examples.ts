import { posix } from 'node:path';
import { ContextSource, changeQuery, type Request } from '@germane/context-sources';
import { hasLine, type LineRange } from '@germane/core';
import {
  findLines,
  measureChange,
  measureDefinitions,
  measureFiles,
  measurePassages,
  parseQuery,
  type Ranker,
  rankLeads,
} from '@germane/search/tuning';
import { ContainerModule } from 'inversify';
import type { CallersCase, Case, EditCase, QueryCase, ReviewCase } from '../quality/cases.js';
import type { Stage } from '../quality/stage.js';

/** What one ranker saw in one case. */
export interface Example {
  readonly ranker: Ranker;
  readonly items: readonly {
    readonly signals: Readonly<Record<string, number>>;
    /** For each wanted result, whether this counts as it. */
    readonly is: readonly boolean[];
  }[];
  /** How many results were wanted. */
  readonly wanted: number;
}

const LINES_PER_RANGE = 8;

/** Makes the case's request with one source in place of all others, which records the ranker's signals. */
export async function exampleOf(stage: Stage, embedder: string | undefined): Promise<Example> {
  const { scenario } = stage;
  if (scenario.task === 'callers') throw new Error('Callers are resolved by types, and have no weights to fit.');
  let example: Promise<Example> | undefined;
  const collect = async (request: Request): Promise<[]> => {
    example = measure(scenario, request);
    return example.then(() => []);
  };
  const probe = { id: 'probe', tasks: ['edit', 'review', 'ask'] as const, isWanted: () => true, collect };
  const onlyProbe = new ContainerModule(({ rebind }) => void rebind(ContextSource).toConstantValue(probe));
  const engine = await stage.open(embedder, { modules: [onlyProbe] });
  if (embedder !== 'none') await engine.index();
  if (scenario.task === 'review') await engine.review();
  else if (scenario.task === 'edit')
    await engine.edit({
      target: `${scenario.path}:${scenario.selection.join('-')}`,
      instruction: stage.instruction(scenario),
    });
  else await engine.ask({ question: scenario.query });
  await engine.dispose();
  if (!example) throw new Error(`${scenario.id} never reached a source.`);
  return example;
}

function measure(scenario: Exclude<Case, CallersCase>, request: Request): Promise<Example> {
  if (scenario.task === 'review') return lines(scenario, request);
  if (scenario.task === 'ask') return passages(scenario, request);
  if (scenario.task === 'explore') return leads(scenario, request);
  return scenario.task === 'edit' ? definitions(scenario, request) : files(scenario, request);
}

async function files({ gold, root = '', query: text }: QueryCase, { code, neighbours }: Request): Promise<Example> {
  const query = parseQuery(text);
  const measured = measureFiles(code.internals.view, query, { limit: 10, neighbours: await neighbours(text) }).files;
  const items = [...measured].map(([{ path }, signals]) => ({
    signals,
    is: gold.map((place) => place.path === posix.join(root, path)),
  }));
  return { ranker: query.shape, items, wanted: gold.length };
}

async function passages({ gold, query }: QueryCase, { code, neighbours }: Request): Promise<Example> {
  const { view, names } = code.internals;
  const measured = measurePassages(view, names, query, await neighbours(query));
  return exampleOfPassages(measured.shape, measured.passages, gold);
}

async function leads({ gold, query: task, find = [] }: QueryCase, { code }: Request): Promise<Example> {
  const { view, names } = code.internals;
  const matches = find.map((text) => findLines(view, view.files, text));
  return exampleOfPassages('leads', rankLeads(view, names, { task, matches, seen: [] }), gold);
}

/** A wanted range counts as some evenly spaced lines, so that a long one weighs no more than a short one. */
function exampleOfPassages(
  ranker: Ranker,
  measured: readonly { passage: LineRange & { file: { path: string } }; signals: Readonly<Record<string, number>> }[],
  gold: QueryCase['gold'],
): Example {
  const wanted = gold.flatMap(({ path, start, end = 0 }) =>
    Array.from({ length: LINES_PER_RANGE }, (_, i) => ({
      path,
      line: start && start + Math.floor(((i + 0.5) * (end - start + 1)) / LINES_PER_RANGE),
    })),
  );
  const items = measured.map(({ passage, signals }) => ({
    signals,
    is: wanted.map(({ path, line }) => path === passage.file.path && (!line || hasLine(passage, line))),
  }));
  return { ranker, items, wanted: wanted.length };
}

/** Names that the file already has are left out, since the cases never ask for them. */
async function definitions({ gold }: EditCase, request: Request): Promise<Example> {
  if (request.task !== 'edit') throw new Error('Not an edit.');
  const { view, names } = request.code.internals;
  const wanted = gold.filter(({ group }) => group === 'new');
  const items = [...measureDefinitions(view, names, request)]
    .filter(([{ name }]) => !names.contextOf(request.file).names.has(name))
    .map(([{ file, signature }, signals]) => {
      const is = wanted.map(({ path, lines }) => path === file.path && lines.some((line) => hasLine(signature, line)));
      return { signals, is };
    });
  return { ranker: 'definitions', items, wanted: wanted.length };
}

/** Changed files are left out, since the withheld edit is never in one. */
async function lines({ gold }: ReviewCase, request: Request): Promise<Example> {
  if (request.task !== 'review') throw new Error('Not a review.');
  const { view, names } = request.code.internals;
  const items = measureChange(view, names, await changeQuery(request))
    .filter(({ signals }) => !signals.changedFile)
    .flatMap(({ file: { path }, signals, lines }) =>
      lines.map(({ line, signals: own, clueSignals }) => ({
        signals: { ...signals, ...own, ...clueSignals },
        is: gold.map((place) => place.path === path && place.lines.includes(line)),
      })),
    );
  return { ranker: 'lines', items, wanted: gold.length };
}
