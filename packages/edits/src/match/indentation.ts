import { indentOf, isBlank } from '../reply/lines.js';

/** Gives a line of the reply the indentation that it should have in the file. Undefined if that would be negative. */
export type Reindent = (line: string) => string | undefined;

/** How a text indents: the columns of one step, where it uses spaces. */
export interface Style {
  readonly usesTabs: boolean;
  readonly step: number;
}

export function styleOf(lines: readonly string[]): Style {
  const indents = lines.filter((line) => !isBlank(line)).map(indentOf);
  const starting = (character: string): number => indents.filter((indent) => indent[0] === character).length;
  const steps = indents.map((indent, i) => Math.abs(indent.length - (indents[i - 1] ?? indent).length));
  const count = (step: number): number => steps.filter((other) => other === step).length;
  return {
    usesTabs: starting('\t') > starting(' '),
    step: [2, 3, 8].reduce((a, b) => (count(b) > count(a) ? b : a), 4),
  };
}

/**
 * Finds the one rule that turns the indentation of `search` into that of `found`: a shift, tabs for spaces, or
 * another step. Without one the lines nest differently, which in some languages is other code.
 */
export function reindenting(
  search: readonly string[],
  found: readonly string[],
  reply: Style,
  file: Style,
): Reindent | undefined {
  const pairs = search.flatMap((line, i) =>
    isBlank(line) ? [] : [[indentOf(line), indentOf(found[i] ?? '')] as const],
  );
  const indented = pairs.filter(([, own]) => own !== '');
  const usesTabs = indented.length > 0 ? indented.some(([, own]) => own[0] === '\t') : file.usesTabs;
  const [[firstGiven, firstOwn] = ['', '']] = pairs;
  const tabWidths = [usesTabs ? reply.step : file.step, 4, 2, 8];
  for (const scale of usesTabs || reply.usesTabs ? [1] : [1, 2, 1 / 2, file.step / reply.step]) {
    for (const tab of tabWidths) {
      const width = (indent: string): number => indent.length + (tab - 1) * (indent.split('\t').length - 1);
      const target = (indent: string): number => width(firstOwn) + scale * (width(indent) - width(firstGiven));
      if (pairs.some(([given, own]) => target(given) !== width(own))) continue;
      return (line) => {
        if (isBlank(line)) return '';
        const columns = Math.round(target(indentOf(line)));
        if (columns < 0) return undefined;
        const tabs = usesTabs ? Math.floor(columns / tab) : 0;
        return '\t'.repeat(tabs) + ' '.repeat(columns - tabs * tab) + line.trimStart();
      };
    }
  }
  return undefined;
}
