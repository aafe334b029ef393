import { memoize, namesIn, type Pack, type ReceiptItem, type Span, sumOf, wordsOf } from '@germane/core';
import type { Contender } from './contender.js';
import { countTokens } from './figures.js';
import type { Stage } from './stage.js';

const SOURCE = /\.(tsx?|m?jsx?|py|go|rs|java|kt|c|h|cc|cpp|hpp|cs|rb|php|swift|scala|exs?|hs|lua|zig|sh|bash)$/;
const WINDOW_LINES = 30;
/** What a real prompt would spend on its instructions. */
const RESERVED_TOKENS = 400;
const BM25 = { k1: 1.2, b: 0.75 };

interface Window extends Span {
  readonly text: string;
  readonly counts: ReadonlyMap<string, number>;
  readonly length: number;
}

/** Caches the windows of each path and blob, until the cases move to another repository. */
let known = { repo: '', windows: new Map<string, Window[]>() };

/**
 * Plain BM25 over windows of 30 lines, with names indexed whole and split. It fills the budget from the top.
 * For references it is grep.
 */
export function bm25Baseline(stage: Stage): Contender {
  const windows = windowsOf(stage);
  const ranked = memoize((query: string) => rank(windows, query));
  return {
    async review({ budget, patch }) {
      const diff = patch ?? stage.git('diff', 'HEAD');
      const query = diff.split('\n').filter((line) => /^([-+](?![-+])|@@)/.test(line));
      return pack(
        diff,
        ranked(query.join('\n')).filter(({ path }) => !diff.includes(` b/${path}\n`)),
        budget,
      );
    },
    async edit({ budget, instruction, path, selection: [first, last] }) {
      const subject = [instruction, ...stage.lines(path).slice(first - 1, last)].join('\n');
      return pack(
        subject,
        ranked(subject).filter((window) => window.path !== path),
        budget,
      );
    },
    ask: async ({ budget, question }) => pack(question, ranked(question), budget),
    explore: async (task, find, budget) =>
      pack('', ranked([task, ...find].join(' ')), budget + RESERVED_TOKENS).items as readonly Span[],
    search: async (query, limit) => ranked(query).slice(0, limit),
    references: async ({ name }) =>
      [...stage.git('grep', '-Inzow', name).matchAll(/^(.*)\0(\d+)\0/gm)].map(([, path = '', line]) => ({
        path,
        line: Number(line),
        confidence: 'likely',
      })),
    dispose: async () => undefined,
  };
}

function windowsOf(stage: Stage): Window[] {
  if (known.repo !== stage.scenario.repo) known = { repo: stage.scenario.repo, windows: new Map() };
  return stage
    .git('ls-files', '-sz')
    .split('\0')
    .flatMap((entry) => {
      const path = entry.split('\t')[1] ?? '';
      if (!entry.startsWith('100') || !SOURCE.test(path)) return [];
      const windows = known.windows.get(entry) ?? cut(path, stage.lines(path));
      known.windows.set(entry, windows);
      return windows;
    });
}

function cut(path: string, lines: readonly string[]): Window[] {
  return Array.from({ length: Math.ceil(lines.length / WINDOW_LINES) }, (_, i) => {
    const text = lines.slice(i * WINDOW_LINES, (i + 1) * WINDOW_LINES).join('\n');
    const terms = plainTerms(`${path}\n${text}`);
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    const [startLine, endLine] = [i * WINDOW_LINES + 1, Math.min(lines.length, (i + 1) * WINDOW_LINES)];
    return { path, startLine, endLine, text, counts, length: terms.length };
  });
}

const split = memoize((name: string): string[] => {
  const words = wordsOf(name);
  return name.length < 3 ? [] : [name.toLowerCase(), ...(words.length > 1 ? words : [])];
});

function plainTerms(text: string): string[] {
  return namesIn(text).flatMap(split);
}

function rank(windows: readonly Window[], query: string): Window[] {
  const meanLength = sumOf(windows, ({ length }) => length) / windows.length;
  const scores = new Map<Window, number>();
  for (const term of new Set(plainTerms(query))) {
    const holders = windows.filter(({ counts }) => counts.has(term));
    const rarity = Math.log(1 + (windows.length - holders.length + 0.5) / (holders.length + 0.5));
    for (const window of holders) {
      const count = window.counts.get(term) ?? 0;
      const saturation = BM25.k1 * (1 - BM25.b + (BM25.b * window.length) / meanLength);
      scores.set(window, (scores.get(window) ?? 0) + (rarity * count * (BM25.k1 + 1)) / (count + saturation));
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([window]) => window);
}

function pack(subject: string, ranked: readonly Window[], budget: number | undefined): Pack {
  if (budget === undefined) throw new Error('BM25 has no default budget.');
  let [content, left] = [subject, budget - RESERVED_TOKENS - countTokens(subject)];
  const items: ReceiptItem[] = [];
  for (const { path, startLine, endLine, text } of ranked) {
    const shown = `\n${path}:${startLine}\n${text}\n`;
    const tokens = countTokens(shown);
    left -= tokens;
    if (left < 0) break;
    content += shown;
    items.push({
      source: 'bm25',
      path,
      startLine,
      endLine,
      detail: 'excerpt',
      status: 'included',
      tokens,
      reason: 'BM25',
    });
  }
  const prompt = {
    messages: [{ role: 'user', content } as const],
    tokens: countTokens(content),
    budget,
    tokenizer: 'o200k_base',
    exact: true,
  };
  return { prompt, items, sources: [], warnings: [] };
}
