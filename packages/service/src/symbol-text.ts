// Symbol answers as text, for the command line and for agents.
import { counted, groupBy, sumOf } from '@germane/core';
import type { Leftover, Renaming, SourceContext, SymbolAnswer, SymbolOptions } from '@germane/engine';
import { printable } from './printable.js';

type Colours = Record<'bold' | 'cyan' | 'dim', (text: string) => string>;
const NO_COLOURS: Colours = { bold: String, cyan: String, dim: String };

export function resultsText(results: readonly SourceContext[], colours: Colours = NO_COLOURS): string {
  if (results[0]?.chain === undefined) return results.map((result) => resultText(result, colours)).join('\n\n');
  const chains = [...groupBy(results, ({ chain }) => chain).values()];
  return chains.map((hops) => hops.map((hop) => hopText(hop, colours)).join('\n')).join('\n\n');
}

function hopText(hop: SourceContext, { bold, cyan, dim }: Colours): string {
  const { path, line, symbol, calls, snippet, confidence, dispatch } = hop;
  const doubt = dispatch || hop.isCallback || confidence === 'name-only' ? `  ${dim(certaintyOf(hop))}` : '';
  return `${cyan(printable(`${path}:${line}`))}  ${bold(printable(`${symbol} → ${calls}`))}${doubt}\n    ${printable(snippet.trim())}`;
}

function certaintyOf({ confidence, dispatch, isCallback }: SourceContext): string {
  if (isCallback) return 'possible, as a callback';
  return dispatch ? `possible, by dispatch through ${printable(dispatch)}` : confidence;
}

/** The hit's own line is marked `>`. */
function resultText(result: SourceContext, { bold, cyan, dim }: Colours): string {
  const { path, line, startLine, kind, symbol, signature = '', docComment, snippet } = result;
  const heading = [
    cyan(printable(`${path}:${line}`)),
    ...(symbol ? [bold(printable(`${kind} ${symbol}`))] : []),
    dim(certaintyOf(result)),
  ];
  const [summary = ''] = docComment?.split('\n').filter((text) => /\p{L}/u.test(text)) ?? [];
  // Above lines from the middle of a function, its comment would read as theirs.
  const showsHead = snippet.includes(signature.split('\n', 1).join(''));
  const doc =
    summary && showsHead && !snippet.includes(summary.trim()) ? [dim(`        ${printable(summary.trim())}`)] : [];
  const numbered = snippet.split('\n').map((text, i) => {
    const margin = `${startLine + i === line ? '>' : ' '}${String(startLine + i).padStart(5)}`;
    return `${dim(margin)}  ${printable(text)}`.trimEnd();
  });
  return [heading.join('  '), ...doc, ...numbered].join('\n');
}

/** What was found, and how to see the rest. `flag` is how the reader writes an offset. */
export function pageNote(
  { resolved, results, total }: SymbolAnswer,
  { query, name, to, offset = 0 }: SymbolOptions,
  flag: string,
): string {
  const subject = resolved?.path
    ? `${resolved.symbol} (${resolved.path}:${resolved.line})`
    : (resolved?.symbol ?? name);
  if (query === 'path')
    return `${counted(new Set(results.map(({ chain }) => chain)).size, 'shortest chain')} of calls from ${subject} to ${to}.`;
  const next = offset + results.length;
  const shown = results.length < total ? `; ${results.length} shown` : '';
  const more = results.length > 0 && next < total ? `; ${flag}${next} gives the next` : '';
  return `${counted(total, 'result')} for the ${query} of ${subject}${shown}${more}.`;
}

export function renamingNote({ resolved, files, applied }: Renaming): string {
  const edits = counted(
    sumOf(files, (file) => file.edits),
    'edit',
  );
  return `${applied ? 'Renamed' : 'To rename'} ${resolved.symbol}: ${edits} in ${counted(files.length, 'file')}.`;
}

export function leftoversText(leftovers: readonly Leftover[], limit: number): string {
  return [
    `The old name stays on ${counted(leftovers.length, 'line')}:`,
    ...leftovers
      .slice(0, limit)
      .map(({ path, line, text, suspect }) => `  ${path}:${line}${suspect ? ' (may be a use)' : ''}  ${text}`),
    ...(leftovers.length > limit ? [`  and ${leftovers.length - limit} more`] : []),
  ].join('\n');
}
