import { join } from 'node:path';
import { GermaneError } from '@germane/core';
import type { Engine, Renaming, SourceContext, SymbolOptions } from '@germane/engine';
import { doubtOf, symbolHits } from '../../hit-lines.js';
import { printable } from '../../printable.js';
import { answersFor, type NamedAnswer, warningsOf } from '../../several-symbols.js';
import { leftoversText, pageNote, renamingNote } from '../../symbol-text.js';
import { foldTests } from './fold-tests.js';
import { otherLinesOf } from './other-lines.js';
import { soleImplementationNote } from './sole-implementation.js';
import { type Block, codeBlock, remark, type TextReply } from './text-reply.js';

type Query = Omit<SymbolOptions, 'name'>;

/** Pages cut a long list, so the limit need not. */
const LIMIT = 1000;
/** A name with more meanings than this stays an error that lists them. */
const MAX_MEANINGS = 6;

export async function symbolText(
  names: readonly string[],
  { code, limit = LIMIT, ...rest }: Query & { readonly code?: boolean },
  engine: Engine,
): Promise<TextReply> {
  const query = { ...rest, limit };
  const meanings = new Map<string, NamedAnswer[]>();
  const symbol = async (options: SymbolOptions): Promise<NamedAnswer> => {
    const all = await everyMeaning(options, engine);
    meanings.set(options.name, all);
    return all[0] as NamedAnswer;
  };
  const answers = (await answersFor(names, query, { symbol })).flatMap((one) => meanings.get(one.name) ?? one);
  const listsUses = query.query === 'callers' || query.query === 'references';
  const blocks: Block[] = [];
  for (const answer of answers) {
    blocks.push(...blocksOf(answer, query, code));
    if (listsUses) blocks.push(...(await soleImplementationNote(answer, engine, query.signal)));
  }
  const others = listsUses ? await otherLinesOf(answers, engine, query.signal) : [];
  return { blocks: [...blocks, ...others], warnings: warningsOf(answers) };
}

export function renamingText(renaming: Renaming): TextReply {
  const { files, leftovers, warnings } = renaming;
  const texts = [...files.map(({ diff }) => diff), ...(leftovers.length > 0 ? [leftoversText(leftovers, LIMIT)] : [])];
  const blocks = texts.map((text): Block => {
    const [heading = '', ...lines] = text.trimEnd().split('\n');
    return { heading, lines };
  });
  return { blocks: [remark(renamingNote(renaming)), ...blocks], warnings };
}

/** An error that asks which definition is meant costs the agent a call, so each of a few gets its answer. */
async function everyMeaning(options: SymbolOptions, engine: Engine): Promise<NamedAnswer[]> {
  const { name } = options;
  try {
    return [{ name, ...(await engine.symbol(options)) }];
  } catch (error) {
    if (!(error instanceof GermaneError) || error.code !== 'ambiguous-symbol') throw error;
    const { results } = await engine.symbol({ ...options, query: 'definition', offset: 0, limit: MAX_MEANINGS + 1 });
    if (results.length < 2 || results.length > MAX_MEANINGS) throw error;
    const answers: NamedAnswer[] = [];
    for (const { path, line } of results)
      answers.push({ name, ...(await engine.symbol({ ...options, in: join(engine.root, path), line })) });
    return answers;
  }
}

function blocksOf(answer: NamedAnswer, query: Query, code?: boolean): Block[] {
  const { name, error, results, resolved, complete } = answer;
  if (error) return [remark(error)];
  const isDefinition = query.query === 'definition' || query.query === 'type';
  if (isDefinition && resolved && results.length > 0 && results.length === answer.total && code !== false)
    return results.map(withCode);
  const note = `${pageNote(answer, { ...query, name }, 'offset ')}${doubtNote(answer)}${complete ? ' That is all.' : ''}`;
  if (query.query === 'path') return [remark(note), ...symbolHits(results)];
  const hits = code ? results.map(withCode) : foldTests(symbolHits(results));
  return [remark(note), ...hits, ...namesakesNote(answer)];
}

function doubtNote({ results }: NamedAnswer): string {
  const doubtful = results.filter(({ confidence }) => confidence === 'name-only').length;
  return doubtful > 0 ? ` Only the name is known to match in ${doubtful}.` : '';
}

/** Without this, an agent runs grep to see what was left out. */
function namesakesNote({ namesakes }: NamedAnswer): Block[] {
  const meanings = namesakes?.map(
    ({ symbol, path, uses }) => `${uses} × ${symbol ? `${symbol} of ${path}` : "a library's or unknown"}`,
  );
  return meanings
    ? [remark(printable(`Left out, as the name means something else there: ${meanings.join('; ')}.`))]
    : [];
}

function withCode(hit: SourceContext): Block {
  return codeBlock(hit, `:${hit.line}${hit.symbol ? ` [${hit.symbol}]` : ''}${doubtOf(hit)}`);
}
