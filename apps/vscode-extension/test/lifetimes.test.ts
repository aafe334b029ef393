import { Scratch, scratchFolder } from '@germane/test-kit';
import { CurrentEngine } from '../src/child/current-engine.js';
import { EngineStopped } from '../src/connection/engine-stopped.js';
import { FolderIndexer } from '../src/index/folder-indexer.js';
import { statusOf } from '../src/index/status.js';
import { Run } from '../src/requests/run.js';

/** The far end of the connection. Each call waits until the test settles it. */
function connection() {
  const calls = [];
  const call = (method, input, options) =>
    new Promise((resolve, reject) => calls.push({ method, input, ...options, resolve, reject }));
  const next = async () => {
    while (calls.length === 0) await new Promise(setImmediate);
    return calls.shift();
  };
  return { call, next };
}

describe('a request', () => {
  const pack = (tokens) => ({ prompt: { tokens }, items: [], sources: [], warnings: [] });
  function start(options = {}) {
    const engine = connection();
    const basics = { model: async () => ({ name: 'Sage' }), maySend: async () => true, onError: () => undefined };
    const asked = { task: 'ask', title: 'Why?', prepare: async () => ({ request: { task: 'ask', question: 'Why?' } }) };
    return { engine, run: new Run(engine, { ...asked, basisReader: () => async () => [], ...basics, ...options }) };
  }

  async function answered({ engine, run }, text) {
    const [sent, call] = [run.send(), await engine.next()];
    call.onEvent({ kind: 'text', text });
    call.onEvent({ kind: 'done', answer: { text, packs: [], findings: [], complete: true, warnings: [] } });
    call.resolve();
    await sent;
  }

  test.each([
    ['fails', (_, call) => call.reject(new EngineStopped())],
    ['is stopped', (run, call) => [run.cancel(), call.resolve()]],
  ])('goes back to its last answer when another attempt %s', async (_, end) => {
    const { engine, run } = start();
    await answered({ engine, run }, 'Good');
    const [sent, call] = [run.send(), await engine.next()];
    expect(run.view).toMatchObject({ answer: 'Good', isEarlierAnswer: true });
    call.onEvent({ kind: 'text', text: 'Hal' });
    expect([run.view.answer, run.view.findings]).toEqual(['Hal', undefined]);
    end(run, call);
    await sent;
    expect(run.view).toMatchObject({ answer: 'Good', findings: [], isEarlierAnswer: true });
    await answered({ engine, run }, 'Better');
    expect(run.view).toMatchObject({ answer: 'Better', isEarlierAnswer: false });
  });

  test("shows an edit's prompt from the graph before it has a model or a server's answers, and logs only the last", async () => {
    let giveModel = () => undefined;
    const chosen = new Promise((resolve) => {
      giveModel = resolve;
    });
    const { engine, run } = start({ task: 'edit', model: () => chosen });
    const [built, quick] = [run.build(), await engine.next()];
    quick.resolve(pack(1));
    await new Promise(setImmediate);
    expect(run.view).toMatchObject({ packs: [pack(1)], phase: { kind: 'ready' }, isPreliminary: true });
    giveModel({ name: 'gone/one', isMissing: true });
    const full = await engine.next();
    full.resolve(pack(2));
    expect(await built).toEqual({ kind: 'no-model', missing: 'gone/one' });
    expect(run.view).toMatchObject({ packs: [pack(2)], isPreliminary: false });
    expect([quick.input, full.input]).toMatchObject([{ record: false, precise: false }, { record: true }]);
  });

  test('shows its latest choices, though an earlier recompute ends later, and logs only its first prompt', async () => {
    const { engine, run } = start();
    const built = run.build();
    const first = await engine.next();
    first.resolve({ ...pack(1), logId: 1 });
    await built;
    const [slow, slowCall] = [run.build({ budget: 500 }), await engine.next()];
    const [fast, fastCall] = [run.build({ budget: 900 }), await engine.next()];
    fastCall.resolve(pack(900));
    await fast;
    slowCall.resolve(pack(500));
    await slow;
    expect(run.view).toMatchObject({ packs: [pack(900)], choices: { budget: 900 }, phase: { kind: 'ready' } });
    expect([first.input.record, fastCall.input.record, slowCall.signal.aborted]).toEqual([true, false, true]);
  });

  test('keeps its prompt and its partial answer when the engine stops', async () => {
    const { engine, run } = start();
    const [sent, call] = [run.send(), await engine.next()];
    for (const tokens of [9, 5]) call.onEvent({ kind: 'pack', pack: pack(tokens), part: 1, parts: 1 });
    call.onEvent({ kind: 'text', text: 'Because' });
    call.reject(new EngineStopped());
    expect(await sent).toMatchObject({ kind: 'failed', message: "Germane's engine stopped." });
    expect(run.view).toMatchObject({ answer: 'Because', packs: [pack(5)] });
  });

  test('that is an incomplete review says so, and shows no all-clear', async () => {
    const { engine, run } = start();
    const [sent, call] = [run.send(), await engine.next()];
    const answer = { text: 'Fine.', packs: [], findings: [], complete: false, gaps: ['Cut.'], warnings: ['Cut.'] };
    call.onEvent({ kind: 'done', answer });
    call.resolve();
    await sent;
    expect([run.view.findings, run.view.notices]).toEqual([undefined, ['The review is incomplete.', 'Cut.']]);
  });

  test('that is cancelled ignores an answer that arrives late', async () => {
    const answers = [];
    const { engine, run } = start({ onAnswer: async (answer) => answers.push(answer) });
    const [sent, call] = [run.send(), await engine.next()];
    run.cancel();
    call.onEvent({ kind: 'done', answer: { text: 'Late', packs: [], warnings: [] } });
    call.resolve();
    expect(await sent).toEqual({ kind: 'cancelled' });
    expect(answers).toEqual([]);
  });
});

describe('the background index', () => {
  test('gives up on an engine that keeps stopping', async () => {
    let starts = 0;
    const call = async () => {
      starts++;
      throw new EngineStopped();
    };
    const indexer = new FolderIndexer({ call }, () => undefined);
    await indexer.watch();
    expect([starts, indexer.state.phase]).toEqual([4, 'failed']);
  });

  test('is cancelled by a pause, and ignores later progress', async () => {
    const engine = connection();
    const indexer = new FolderIndexer(engine, () => undefined);
    const [watching, call] = [indexer.watch(), await engine.next()];
    indexer.pause();
    call.onProgress({ phase: 'parsing', done: 1, total: 2 });
    call.resolve();
    await watching;
    expect([call.signal.aborted, indexer.state.phase]).toEqual([true, 'paused']);
  });

  test('shows the progress of all folders as one figure', () => {
    const embedding = (done, total) => ({ phase: 'embedding', done, total });
    const { text, tooltip } = statusOf([
      ['a', embedding(100, 1000)],
      ['b', embedding(900, 3000)],
      ['c', { phase: 'paused' }],
    ]);
    expect(text).toBe('$(sync~spin) Germane: embedding 25%');
    expect(tooltip).toContain('b: Embedded 900 of 3,000 chunks.');
  });
});

describe("the child's engine", () => {
  const setup = (settings = {}) => ({ settings, keys: {} });
  const budgetOf = async (engine) => (await engine.ask({ question: 'tax' })).prompt.budget;
  let [scratch, current] = [];
  beforeEach(() => {
    scratch = Scratch.folder({ 'tax.py': 'def tax(): pass\n' });
    const env = { GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: 'none' };
    current = new CurrentEngine(scratch.root, { directory: scratch.root, env });
  });
  afterEach(() => current.dispose());

  test('finishes its request when other settings replace it', async () => {
    const before = current.use(setup({ 'context.maxTokens': 2000 }), async (engine, closing) => {
      await after;
      return [closing.aborted, await budgetOf(engine)];
    });
    const after = current.use(setup({ 'context.maxTokens': 3000 }), budgetOf);
    expect([await before, await after]).toEqual([[true, 2000], 3000]);
  });

  test("follows the workspace's file, through a mistake in it", async () => {
    scratch.write({ '.germane.json': '{ "context.maxTokens": ' });
    await expect(current.use(setup(), budgetOf)).rejects.toMatchObject({ code: 'invalid-setting' });
    scratch.write({ '.germane.json': '{ "context.maxTokens": 2500 }' });
    expect(await current.use(setup(), budgetOf)).toBe(2500);
    scratch.remove('.germane.json');
    expect(await current.use(setup(), budgetOf)).toBeGreaterThan(2500);
  });
});
