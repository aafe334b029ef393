// Turns each of the engine's answers into a tool's reply that keeps to its budget.
import { formatRange, promptText, sumOf } from '@germane/core';
import type {
  AnswerRequest,
  CheckReport,
  Gathered,
  Renaming,
  SearchAnswer,
  SearchResult,
  SymbolAnswer,
  SymbolOptions,
} from '@germane/engine';
import { checkText } from '../check-text.js';
import { type NamedAnswer, warningsOf } from '../several-symbols.js';
import { leftoversText, pageNote, renamingNote, resultsText } from '../symbol-text.js';
import { largestWithin, mostResults, refitted } from './budget.js';
import { type Reply, reply } from './reply.js';
import { targetInWorkspace } from './targets.js';
import type { ToolContext } from './tool.js';

export async function gatherForAgent<T>(
  request: AnswerRequest,
  context: ToolContext,
  use: (gathered: Gathered) => Promise<T>,
): Promise<T> {
  for (const target of request.attach ?? []) targetInWorkspace(target, context);
  return context.engine.gather({ ...request, signal: context.signal, model: 'none', forAgent: true }, use);
}

export function packReply(request: AnswerRequest & { readonly budget: number }, context: ToolContext): Promise<Reply> {
  return gatherForAgent(request, context, async ({ fit, record }) => {
    const fitted = await refitted(request.budget, async (room) => {
      const pack = await fit(room);
      const { prompt, warnings, remedies } = pack;
      const context = promptText(prompt);
      const sources = Object.fromEntries(pack.sources.map(({ id, status }) => [id, status]));
      return { ...reply({ context, sources, warnings, remedies }, context), used: prompt.tokens, pack };
    });
    record(fitted.pack);
    return fitted;
  });
}

export function outlineReply(
  { path, budget }: { path?: string; budget: number },
  { engine, signal }: ToolContext,
): Promise<Reply> {
  return engine.gatherOutline({ path, signal }, (fit) =>
    refitted(budget, async (room) => {
      const { text, tokens, omitted, warnings } = await fit(room);
      const note = omitted > 0 ? `${omitted} more definitions did not fit.` : '';
      return { ...reply({ outline: text, omitted, warnings }, text, note), used: tokens };
    }),
  );
}

export function checkReply(report: CheckReport, budget: number): Promise<Reply> {
  const { places, tests } = report;
  const most = Math.max(places.length, tests.length, 1);
  return largestWithin(budget, [1, most], (amount) => {
    const cut = amount < most ? ['The lists were cut to fit the budget.'] : [];
    const shown = { ...report, places: places.slice(0, amount), tests: tests.slice(0, amount) };
    return reply({ ...shown, warnings: [...report.warnings, ...cut] }, checkText(shown));
  });
}

export function searchReply({ results: found, warnings, remedies }: SearchAnswer, budget: number): Promise<Reply> {
  const all = found.map(({ preview: _, reason: __, line: ___, ...result }) => result);
  return mostResults(budget, all, (results, cut = []) => {
    const omitted = all.length - results.length;
    const note = all.length === 0 ? 'Nothing matches.' : omitted > 0 ? `${omitted} more did not fit.` : '';
    return reply(
      { results, omitted, warnings: [...warnings, ...cut], remedies },
      ...results.map(searchResultText),
      note,
    );
  });
}

function searchResultText(result: Omit<SearchResult, 'preview' | 'reason' | 'line'>): string {
  const { path, symbol = '', startLine, snippet } = result;
  const lines = snippet.split('\n').map((text, i) => `${startLine + i}  ${text}`.trimEnd());
  return [`${path}:${formatRange(result)}  ${symbol}`.trimEnd(), ...lines].join('\n');
}

export function symbolReply(answer: SymbolAnswer, options: SymbolOptions, budget: number): Promise<Reply> {
  return mostResults(budget, answer.results, (results, cut = []) => {
    const complete = answer.complete && results.length === answer.total && cut.length === 0;
    const page = { ...answer, results, complete, warnings: [...answer.warnings, ...cut] };
    return reply(page, pageNote(page, options, 'offset '), resultsText(results));
  });
}

/** Every name gets the same number of results, as many as fit. */
export function severalSymbolsReply(
  all: readonly NamedAnswer[],
  options: Omit<SymbolOptions, 'name'>,
  budget: number,
): Promise<Reply> {
  return largestWithin(budget, [0, Math.max(...all.map(({ results }) => results.length))], (amount) => {
    const answers = all.map(({ remedies: _, ...answer }) => ({
      ...answer,
      results: answer.results.slice(0, amount),
      complete: answer.complete && amount >= answer.total,
    }));
    const [total, complete] = [sumOf(answers, (one) => one.total), answers.every((one) => one.complete)];
    const texts = answers.flatMap(
      (one) => one.error ?? [pageNote(one, { ...options, name: one.name }, 'offset '), resultsText(one.results)],
    );
    return reply({ answers, total, complete, warnings: warningsOf(all) }, ...texts);
  });
}

/** `offset` counts through the files and then through the leftovers. */
export function renamingReply(renaming: Renaming, offset: number, budget: number): Promise<Reply> {
  const total = renaming.files.length + renaming.leftovers.length;
  const rest = Math.max(0, total - offset);
  return largestWithin(budget, [Math.min(1, rest), rest], (amount) => {
    const end = offset + amount;
    const files = renaming.files.slice(offset, end);
    const leftovers = renaming.leftovers.slice(...[offset, end].map((at) => Math.max(0, at - renaming.files.length)));
    const more = end < total ? [`Not all of it fits: offset ${end} gives the next part.`] : [];
    const complete = renaming.complete && amount === total;
    return reply(
      { ...renaming, files, leftovers, total, complete, warnings: [...renaming.warnings, ...more] },
      renamingNote(renaming),
      files.map(({ diff }) => diff).join('\n'),
      leftovers.length > 0 ? leftoversText(leftovers, leftovers.length) : '',
    );
  });
}
