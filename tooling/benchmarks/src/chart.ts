// Draws docs/recall-by-budget.svg from the table in docs/benchmarks.md, so that the figures stand once.
import { readFileSync, writeFileSync } from 'node:fs';

const DOCS = new URL('../../../docs/', import.meta.url);
const PANEL = { width: 250, left: 44, right: 68, top: 40, bottom: 190 };
const BUDGETS = ['half', 'once', 'twice'];
const COLOURS: Record<string, string> = { Germane: '#2f6fde', BM25: '#8a8f98' };

/** A row such as `| review `recall` | Germane | 0.70 | 0.82 | 0.85 |`. */
const ROW = /^\| ([^|]+?) +\| (Germane|BM25) +\| ([\d.]+) +\| ([\d.]+) +\| ([\d.]+) +\|$/gm;

const rows = [...readFileSync(new URL('benchmarks.md', DOCS), 'utf8').matchAll(ROW)].map(
  ([, figure = '', name = '', ...values]) => ({
    figure: figure.replaceAll('`', ''),
    name,
    values: values.map(Number),
  }),
);
if (rows.length === 0) throw new Error('docs/benchmarks.md has no table of recall by budget.');
const figures = [...new Set(rows.map(({ figure }) => figure))];
const width = figures.length * PANEL.width;
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 220" font-family="sans-serif" font-size="11" role="img">`,
  '<title>Recall at half, once and twice the budget</title>',
  `<rect width="${width}" height="220" fill="#fff"/>`,
  ...figures.map((figure, i) => `<g transform="translate(${i * PANEL.width})">${panel(figure).join('')}</g>`),
  '</svg>',
];
writeFileSync(new URL('recall-by-budget.svg', DOCS), `${svg.join('\n')}\n`);

function panel(figure: string): string[] {
  return [
    text(PANEL.left, 18, figure, 'font-weight="bold" font-size="13"'),
    ...[0, 0.5, 1].flatMap((level) => [
      `<path d="M${x(0)} ${y(level)}H${x(2)}" stroke="#ddd"/>`,
      text(x(0) - 18, y(level) + 4, String(level), 'text-anchor="end" fill="#666"'),
    ]),
    ...BUDGETS.map((label, i) => text(x(i), PANEL.bottom + 18, label, 'text-anchor="middle" fill="#666"')),
    ...rows.filter((row) => row.figure === figure).flatMap(({ name, values }) => line(name, values)),
  ];
}

function line(name: string, values: readonly number[]): string[] {
  const colour = COLOURS[name];
  return [
    `<polyline points="${values.map((value, i) => `${x(i)},${y(value)}`).join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
    ...values.map((value, i) => `<circle cx="${x(i)}" cy="${y(value)}" r="3" fill="${colour}"/>`),
    text(x(2) + 7, y(values.at(-1) ?? 0) + 4, name, `fill="${colour}"`),
  ];
}

function text(left: number, top: number, content: string, attributes: string): string {
  return `<text x="${left}" y="${top}" ${attributes}>${content}</text>`;
}

function x(step: number): number {
  return PANEL.left + (step * (PANEL.width - PANEL.left - PANEL.right)) / 2;
}

function y(value: number): number {
  return Math.round(PANEL.bottom - value * (PANEL.bottom - PANEL.top));
}
