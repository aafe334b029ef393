// Activation time, and the time to a selection's context, in real VS Code. It needs what `.ci/install-editor` installs.
// Usage: node apps/vscode-extension/scripts/benchmark.js REPOSITORY [--in FOLDER] [--runs N] [--starts N] [--embedder ID]
// With GERMANE_HOME set, the index and the model are kept there for the next run.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CodeServer } from '../test/editor/code-server.js';
import { until, Window } from '../test/editor/window.js';

const SELECTED_LINES = 15;
const WARM_UP_RUNS = 3;
const READING_MS = 1000;

const text = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { in: text('.'), runs: text('30'), starts: text('5'), embedder: text('') },
});
if (!positionals[0]) throw new Error('Give a git repository with TypeScript in it.');
const folder = resolve(positionals[0]);

const server = new CodeServer(mkdtempSync(join(tmpdir(), 'germane-benchmark-')));
server.env.GERMANE_HOME = process.env.GERMANE_HOME ?? server.env.GERMANE_HOME;
let window;
try {
  await server.install();
  timeActivation();
  window = await Window.open(server, { folder }, { settings: { 'germane.index.embedder': values.embedder } });
  await until(async () => /files are indexed/.test(await window.status.getAttribute('aria-label')), 30 * 60_000);
  console.log(await window.status.getAttribute('aria-label'));
  const samples = await contextTimes();
  const activations = [await activationTime()];
  while (activations.length < Number(values.starts)) {
    await window.reload();
    activations.push(await activationTime());
  }
  console.log(
    `Milliseconds, over ${activations.length} starts and ${samples.length} selections of ${SELECTED_LINES} lines`,
  );
  console.table({
    'activation, by the clock': spread(activations.map(({ clock }) => clock)),
    "activation, the host's CPU time": spread(activations.map(({ cpu }) => cpu)),
    'command to painted context': spread(samples.map(({ painted }) => painted)),
    '  in the engine': spread(samples.map(({ engine }) => engine)),
    "command to painted context with the server's answers": spread(samples.map(({ completed }) => completed)),
  });
  console.log('Each call and source, from the log. Sources run side by side.');
  console.table(loggedTimes());
} finally {
  await window?.close();
  rmSync(server.home, { recursive: true, force: true });
}

function timeActivation() {
  const installed = readdirSync(server.home, { recursive: true }).find((path) => path.endsWith('dist/extension.cjs'));
  const entry = join(server.home, installed);
  renameSync(entry, join(entry, '../untimed.cjs'));
  copyFileSync(new URL('timed-entry.cjs', import.meta.url), entry);
}

/** `clock` is VS Code's own figure, which counts loading the code and running `activate`. */
async function activationTime() {
  await window.page.locator('.statusbar').click();
  await window.page.keyboard.press('F1');
  await window.picker.locator('.quick-input-box input').fill('>Show Running Extensions');
  await window.pick('Show Running Extensions');
  const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: /Germane/ });
  const clock = Number(/(\d+)ms/.exec(await row.locator('.activation-time').textContent())[1]);
  return { clock, cpu: await window.inHost(() => globalThis.germaneActivationMs) };
}

/** Each selection is new, in a file that has just been opened, with the editor's language server running. */
async function contextTimes() {
  await window.start('workbench.action.setLogLevel');
  await window.pick('Germane');
  await window.picker.getByPlaceholder('Germane').waitFor();
  await window.pick('Debug');
  const samples = [];
  for (const { path, line } of selections(WARM_UP_RUNS + Number(values.runs))) {
    await window.select(path, line, line + SELECTED_LINES - 1);
    // The editor has loaded the file's project, as it would have while the user was reading.
    await window.inHost(async ({ vscode }) => {
      const { document, selection } = vscode.window.activeTextEditor;
      await vscode.commands.executeCommand('vscode.executeReferenceProvider', document.uri, selection.start);
    });
    await setTimeout(READING_MS);
    samples.push(await contextTime(samples.length));
  }
  return samples.slice(WARM_UP_RUNS);
}

async function contextTime(earlier) {
  const started = await window.inHost(async ({ vscode }) => {
    const before = Date.now();
    await vscode.commands.executeCommand('germane.inspectSelection');
    return before;
  });
  const page = window.panel.locator('[data-phase=ready]:not([data-preliminary])');
  // The page is left alone until the command has ended, and the first sample only starts the observer.
  await page.evaluate(watchPaints);
  const paints = () => page.evaluate((_, since) => globalThis.paints.filter(({ at }) => at > since), started);
  if (earlier === 0) return undefined;
  const completed = await until(async () => (await paints()).find(({ isPreliminary }) => !isPreliminary));
  const engine = await until(() => [...window.output().matchAll(/preliminary took (\d+) ms in the engine/g)][earlier]);
  return { painted: (await paints())[0].at - started, completed: completed.at - started, engine: Number(engine[1]) };
}

/** Runs in the page. From its first call on, it notes the frame that follows each prompt's arrival. */
function watchPaints() {
  if (globalThis.paints) return;
  globalThis.paints = [];
  const onChange = () => {
    const { phase, preliminary } = document.querySelector('.page')?.dataset ?? {};
    if (phase !== 'ready') return;
    const note = () => globalThis.paints.push({ at: Date.now(), isPreliminary: Boolean(preliminary) });
    requestAnimationFrame(() => globalThis.setTimeout(note));
  };
  const attributeFilter = ['data-phase', 'data-preliminary'];
  new MutationObserver(onChange).observe(document.body, { subtree: true, attributeFilter });
}

/** The start of the middle function of files that are evenly spread through the list of sources. */
function selections(count) {
  const listed = execFileSync('git', ['ls-files', '-z', '--', join(values.in, '*.ts')], {
    cwd: folder,
    encoding: 'utf8',
  });
  const all = listed
    .split('\0')
    .filter((path) => path && !/test|\.d\.ts$/.test(path))
    .flatMap((name) => {
      const [path, lines] = [join(folder, name), readFileSync(join(folder, name), 'utf8').split('\n')];
      const starts = lines
        .slice(0, -SELECTED_LINES)
        .flatMap((line, i) => (/^(export )?(async )?function /.test(line) ? i + 1 : []));
      return starts.length > 0 ? { path, line: starts[starts.length >> 1] } : [];
    });
  return Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
}

function loggedTimes() {
  const times = {};
  for (const [, call, ms, source, sourceMs] of window
    .output()
    .matchAll(/(\w+) took (\d+) ms in all|(source \w+):.* (\d+) ms/g))
    times[call ?? source] = [...(times[call ?? source] ?? []), Number(ms ?? sourceMs)];
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, spread(all)]));
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(sorted.length * share)];
  return { median: at(0.5), p90: at(0.9), most: sorted.at(-1) };
}
