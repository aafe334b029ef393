import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { canHave, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { completionsFor } from '../src/completions.js';
import { createProgram } from '../src/program.js';
import { BIN, SHOP, user } from './support.js';

describe('config', () => {
  const setUp = (settings) => {
    const [home, scratch] = [Scratch.folder(settings ? { 'settings.json': settings } : {}), Scratch.repository()];
    const { run, json } = user(scratch, { env: { GERMANE_HOME: home.root } });
    const saved = () => readFileSync(home.path('settings.json'), 'utf8');
    return { home, scratch, json, saved, config: (...args) => run('config', ...args) };
  };

  test('keeps every setting of commands that run side by side', async () => {
    const { config, saved } = setUp();
    const wanted = { 'log.maxEntries': 77, 'model.timeout': 33, 'context.recentTurns': 5, 'model.window': 9000 };
    await Promise.all(Object.entries(wanted).map(([key, value]) => config('set', key, String(value))));
    expect(JSON.parse(saved())).toEqual(wanted);
  });

  test('says where each value came from', async () => {
    const { home, scratch, json, config } = setUp();
    await config('set', 'context.recentTurns', '2');
    await config('set', 'context.waterfallOrder', 'tests, history', '--workspace');
    const { settings } = await json('config');
    expect(settings).toEqual(
      expect.arrayContaining([
        { key: 'context.maxTokens', value: 50_000, origin: 'the defaults' },
        { key: 'context.recentTurns', value: 2, origin: home.path('settings.json') },
        { key: 'context.waterfallOrder', value: ['tests', 'history'], origin: scratch.path('.germane.json') },
        { key: 'index.embedder', value: 'none', origin: 'GERMANE_EMBEDDER' },
      ]),
    );
    expect((await config('get', 'context.recentTurns')).stdout).toBe('2\n');
    expect((await config('set', 'index.embedder', 'a/b')).stderr).toContain('GERMANE_EMBEDDER beats it');
  });

  test('mends a wrong value where it stands, and keeps comments', async () => {
    const file = (value) => `{\n\t// Mine.\n\t"context": { "maxTokens": ${value} }, // Why.\n}\n`;
    const { config, saved } = setUp(file('"lots"'));
    expect((await config()).status).toBe(1);
    expect((await config('set', 'context.maxTokens', '9000')).status).toBe(0);
    expect(saved()).toBe(file(9000));
    expect((await config('unset', 'context.maxTokens')).stdout).toMatch(/50000 +default/);
    expect(saved()).toMatch(/Mine.*Why/s);
  });

  test.each([
    [['maxTokens', '1'], 'Did you mean context.maxTokens?'],
    [['context.maxTokens', 'lots'], 'a whole number'],
    [['model.baseUrl', 'http://localhost:1', '--workspace'], 'may not set'],
  ])('refuses to set %j', async (args, words) => {
    const { config, saved } = setUp('{}');
    expect([(await config('set', ...args)).stderr, saved()]).toEqual([expect.stringContaining(words), '{}']);
  });

  test('does not write over a file that it cannot read', async () => {
    const { config, saved } = setUp('{ "log.enabled": false, oops');
    expect([(await config('set', 'log.maxEntries', '5')).status, saved()]).toEqual([1, '{ "log.enabled": false, oops']);
  });

  test('writes through a link, and shows no password', async () => {
    const { home, config, saved } = setUp();
    symlinkSync(home.write({ 'dotfiles/g.json': '' }).path('dotfiles/g.json'), home.path('settings.json'));
    const { stdout } = await config('set', 'index.vectorStoreUrl', ['postgres://me', 'p@ss@db/x'].join(':'));
    expect([stdout, saved()]).toEqual([
      expect.stringContaining('me:[REDACTED:password]@db/x'),
      expect.stringContaining('p@ss'),
    ]);
    expect(lstatSync(home.path('settings.json')).isSymbolicLink()).toBe(true);
  });
});

test.each([
  ['re', ['review']],
  ['-C review c', ['check', 'chat', 'canvas', 'config', 'completion']],
  ['review --mode s', ['security', 'style']],
  ['review --without t', ['types', 'tests']],
  ['edit a.ts --j', ['--json']],
  ['symbol --limit 3 ca', ['callers', 'callees']],
  ['symbol callers ca', []],
  ['canvas r', ['remove']],
  ['help re', ['review']],
  ['config set log.e', ['log.enabled']],
  ['ask --attach ', []],
])('"%s" completes to %j', async (line, words) => {
  expect(await completionsFor(createProgram(), line.split(' '))).toEqual(words);
});

((await canHave('bash', async () => execFileSync('bash', ['--norc', '-c', 'complete']))) ? test : test.skip)(
  'bash completes with the script',
  () => {
    const folder = Scratch.folder({ germane: '#!/bin/sh\nexec "$NODE" "$BIN" "$@"\n' });
    chmodSync(folder.path('germane'), 0o755);
    const script =
      'eval "$(germane completion bash)"; COMP_WORDS=(germane review --fa later); COMP_CWORD=2; _germane; echo "$COMPREPLY"';
    const env = { PATH: `${folder.root}:${process.env.PATH}`, NODE: process.execPath, BIN };
    expect(execFileSync('bash', ['--norc', '-c', script], { env, encoding: 'utf8' })).toBe('--fail-on\n');
  },
);

test('every command has examples, which use only its own options', () => {
  const shown = createProgram()
    .createHelp()
    .visibleCommands(createProgram())
    .filter((command) => command.name() !== 'help');
  for (const command of shown) {
    const help = [];
    command.configureOutput({ writeOut: (text) => help.push(text) }).outputHelp();
    const flags =
      help
        .join('')
        .split('Examples:')[1]
        .match(/(?<= )--[a-z-]+/g) ?? [];
    const known = [command.parent, command, ...command.commands].flatMap(({ options }) =>
      options.map(({ long }) => long),
    );
    expect([command.name(), flags.filter((flag) => !known.includes(flag))]).toEqual([command.name(), []]);
  }
});

test.each([
  ['reveiw', 'Did you mean review?'],
  ['help reveiw', 'Did you mean review?'],
  ['config gett a', 'Did you mean get?'],
  ['canvas rm 1', 'Choose from add, list, remove.'],
  ['canvas', 'Choose from add, list, remove.'],
  ['review --stagd', 'Did you mean --staged?'],
  ['review --mode secuirty', 'Did you mean security?'],
  ['symbol calers vat', 'Did you mean callers?'],
  ['memory add', '`germane memory add --help` shows the usage.'],
])('"%s" is answered with: %s', async (line, remedy) => {
  const program = createProgram().configureOutput({ writeErr: () => undefined });
  for (const command of program.commands) command.configureOutput({ writeErr: () => undefined });
  await expect(program.parseAsync(line.split(' '), { from: 'user' })).rejects.toMatchObject({ code: 'usage', remedy });
});

test('a path in the place of a revision is told how to review it', async () => {
  const { stderr, status } = await user(Scratch.repository(SHOP)).run('review', 'tax.ts');
  expect([status, stderr]).toEqual([1, expect.stringContaining('give it with --path')]);
});

describe('a closed pipe', () => {
  const shop = Scratch.repository(SHOP).write(SHOP.replace('0.2', '0.25'));

  test('on stderr does not stop the work', async () => {
    const child = user(shop).start('review', '--verbose');
    child.stderr.destroy();
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([
      expect.stringContaining('net * 0.25'),
      [0, null],
    ]);
  });

  test.each([
    [[], 0],
    [['--fail-on', 'high'], 1],
  ])('amid a review with %j ends quietly with %i', async (flags, status) => {
    const { env } = await ScriptedEndpoint.start([{ chunks: ['So far\n\n', 'so good.\n'], end: 'hang' }]);
    const child = user(shop, { env }).start('review', '--send', ...flags);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [status, null]]);
  });
});
