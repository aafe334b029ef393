import { formatRange } from '@germane/core';
import type { SearchOptions, SearchResult } from '@germane/engine';
import { groupsText, searchHits } from '@germane/service/internal/hit-lines';
import type { Command } from '../command.js';
import { wholeNumber } from '../inputs.js';
import { printable, printToStderr, resultColours } from '../terminal.js';

type SearchFlags = Omit<SearchOptions, 'query'> & { readonly brief?: boolean };

export function searchCommand(program: Command): void {
  program
    .command('search')
    .description('find code by words, by meaning or by name')
    .argument('<query...>', 'a name, a sentence, a bug report or a stack trace')
    .option('--limit <count>', 'how many results (default: 10)', wholeNumber)
    .option('--path <glob>', 'search only this file, folder or glob')
    .option('--language <id>', 'search only this language, such as python')
    .option('--exact', 'every line that holds the text as it is written (default limit: 200)')
    .option('--brief', 'one line for each hit, grouped by file')
    .examples('germane search "retry with backoff"', 'germane search Session.save --path "src/**" --json')
    .read(async ({ engine, signal, show }, words: string[], { brief, ...flags }: SearchFlags) => {
      const answer = await engine.search({ ...flags, query: words.join(' '), signal });
      show(answer, ({ results }) => {
        if (results.length === 0) printToStderr('Nothing matches.');
        return brief ? groupsText(searchHits(results, flags)) : results.map(resultText).join('\n\n');
      });
    });
}

function resultText(result: SearchResult): string {
  const { bold, cyan, dim } = resultColours;
  const { path, symbol, score, preview } = result;
  const heading = [
    cyan(printable(`${path}:${formatRange(result)}`)),
    ...(symbol ? [bold(printable(symbol))] : []),
    dim(score.toFixed(2)),
  ];
  const lines = result.snippet
    .split('\n')
    .slice(preview.startLine - result.startLine, preview.endLine - result.startLine + 1);
  const numbered = lines.map((line, i) =>
    `${dim(String(preview.startLine + i).padStart(5))}  ${printable(line.slice(0, 200))}`.trimEnd(),
  );
  return [heading.join('  '), ...numbered].join('\n');
}
