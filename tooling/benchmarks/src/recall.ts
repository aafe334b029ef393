// How long it takes to recall older memories among many turns. Turns and questions are paragraphs and sentences of a
// project's documentation, drawn with a fixed seed, so their words are as unevenly spread as real ones.
// Usage: node tooling/benchmarks/dist/recall.js FOLDER [--turns N] [--questions N]
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Conversations, DOCUMENT_NAME, type NewTurn, UserDatabase } from '@germane/memory';
import { median, percentile } from './speed/table.js';

const TURNS_PER_CONVERSATION = 20;
const MAX_PARAGRAPHS_PER_ANSWER = 5;
const RECENT_TURNS = 6;
const WARM_UP_RUNS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: 'string', default: '100000' }, questions: { type: 'string', default: '300' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Give a folder of documentation.');

const paragraphs = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => DOCUMENT_NAME.test(name) && !name.endsWith('.pdf'))
  .sort()
  .flatMap((name) => readFileSync(join(folder, name), 'utf8').split(/\n\s*\n/))
  .filter((text) => text.length > 80 && /^[A-Z]/.test(text));
let state = 1;

const home = mkdtempSync(join(tmpdir(), 'germane-benchmark-'));
const database = new UserDatabase(join(home, 'memory.db'));
try {
  const store = new Conversations(database);
  for (let stored = 0; stored < Number(values.turns); stored += TURNS_PER_CONVERSATION * 100)
    store.add(Array.from({ length: TURNS_PER_CONVERSATION * 100 }, (_, i) => turnNumbered(stored + i)));
  const megabytes = Math.round(statSync(database.path).size / 2 ** 20);
  console.log(`${values.turns} turns from ${paragraphs.length} paragraphs, ${megabytes} MB; milliseconds`);
  console.table({
    'a sentence': timed(store, () => passage(1).split(/\.\s/, 1)[0] ?? ''),
    'three paragraphs': timed(store, () => passage(3)),
  });
  const started = performance.now();
  store.remove({ id: 1 });
  console.log(`Removing one turn took ${Math.round(performance.now() - started)} ms.`);
} finally {
  database.close();
  rmSync(home, { recursive: true });
}

function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

function passage(length: number): string {
  const start = below(paragraphs.length - length);
  return paragraphs.slice(start, start + length).join('\n\n');
}

function turnNumbered(n: number): NewTurn {
  const isQuestion = n % 2 === 0;
  return {
    conversation: `conversation ${Math.floor(n / TURNS_PER_CONVERSATION)}`,
    role: isQuestion ? 'user' : 'assistant',
    text: passage(isQuestion ? 1 : 1 + below(MAX_PARAGRAPHS_PER_ANSWER)),
    at: new Date(n * 60_000).toISOString(),
    attachments: [],
    mentions: [],
  };
}

/** Does what a request does: reads the recent turns, then recalls others. */
function timed(store: Conversations, nextQuestion: () => string): Record<string, number> {
  const samples = Array.from({ length: WARM_UP_RUNS + Number(values.questions) }, () => {
    const [question, started] = [nextQuestion(), performance.now()];
    const found = store.recall(question, store.last('conversation 0', RECENT_TURNS));
    return { ms: performance.now() - started, isAnswered: found.length > 0 };
  }).slice(WARM_UP_RUNS);
  const times = samples.map(({ ms }) => Number(ms.toFixed(1)));
  return {
    median: median(times),
    p95: percentile(times, 0.95),
    worst: Math.max(...times),
    answered: samples.filter(({ isAnswered }) => isAnswered).length,
  };
}
