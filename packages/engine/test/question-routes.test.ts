import { Scratch, scratchFolder, TOKEN } from '@germane/test-kit';
import { ask, open, section, textOf, whyEmpty } from './support.js';

const SERVER = `
  --- README.md
  [![build](https://example.com/badge.svg)](https://example.com)

  Depot takes orders over HTTP.
  --- package.json
  { "name": "depot", "main": "src/index.ts" }
  --- src/index.ts
  export { receive } from './http/receive';
  --- src/http/receive.ts
  import { placeOrder } from '../orders/place';
  import type { Store } from '../store/store';
  export function receive(body: string, store: Store) {
    return placeOrder(body, store);
  }
  export function give() {}
  --- src/orders/place.ts
  import type { Store } from '../store/store';
  export function placeOrder(body: string, store: Store) {
    return store.save(squeeze(body));
  }
  function squeeze(text: string) {
    return text.trim();
  }
  function unrelated() {}
  --- src/store/README.md
  # Store

  Keeps what was bought. More follows.
  --- src/store/store.ts
  export interface Store {
    save(text: string): void;
  }
  --- src/store/disk.ts
  import type { Store } from './store';
  export class Disk implements Store {
    save(text: string) {
      appendRow(text);
    }
  }
  function appendRow(text: string) {}
`;

const routesOf = ({ sources }) =>
  sources.map(({ id }) => id).filter((id) => ['overview', 'flow', 'history'].includes(id));

test('each kind of question takes its route, and no other does', async () => {
  const engine = await open(Scratch.repository(SERVER));
  const expected = {
    'give me an overview': ['overview'],
    'What does this project do?': ['overview'],
    'how is the codebase organised?': ['overview'],
    'overview of src/store': ['overview'],
    'give me an overview of how orders are saved': [],
    'what is the structure of a row?': [],
    'how does an order get from receive to the disk?': ['flow'],
    'how does receive reach appendRow?': ['flow'],
    'what happens when an order is placed?': ['flow'],
    'how do I call placeOrder?': [],
    'When an order comes in, which functions lead from receive to the disk, and who logs it?': ['flow'],
    'how is the body converted from bytes to text?': [],
    'why is the body trimmed?': ['history'],
    'Orders vanish\n\nWhy? The flow from receive to save looks right.': [],
  };
  const taken = {};
  for (const question of Object.keys(expected)) taken[question] = routesOf(await engine.ask({ question }));
  expect(taken).toEqual(expected);
});

test('an overview has the README without badges, the manifest, the entry point and a map, and no word matches', async () => {
  const pack = await ask(SERVER, 'give me an overview');
  expect(section(pack, 'Overview')).toMatch(
    /takes orders.*src\/store\/.*"name": "depot".*src\/index\.ts \(the package's entry/s,
  );
  expect(textOf(pack)).not.toMatch(/badge|function give/);
});

test('the map says what each part says of itself', async () => {
  const files = {
    'a/package.json': '{\n"description": "Takes payments. And more."\n}',
    'b/README.md': '# B\n\nSends mail.\n',
    'c/doc.go': '// Copyright 2020.\n\n// Package c counts stock.\npackage c\n',
    'd/__init__.py': '"""Prints labels."""\n',
  };
  for (const folder of 'abcde') files[`${folder}/work.ts`] = `export function run${folder}() {}\n`.padEnd(60, '\n');
  expect(section(await ask(files, 'overview'), 'Overview').match(/^\w\/ .*/gm)).toEqual([
    'a/ (2 files) Takes payments. [runa]',
    'b/ (2 files) Sends mail. [runb]',
    'c/ (2 files) Package c counts stock. [runc]',
    'd/ (2 files) Prints labels. [rund]',
    'e/ (1 file) [rune]',
  ]);
});

describe('a flow', () => {
  test('is the chain of calls in order, through an interface', async () => {
    const flow = section(await ask(SERVER, 'how does a body get from receive to appendRow?'), 'Flow');
    expect(flow.match(/^\d\. .*/gm)).toEqual([
      '1. receive calls placeOrder (src/http/receive.ts:4)',
      '2. placeOrder calls Disk.save, one implementation of Store.save (src/orders/place.ts:3)',
      '3. Disk.save calls appendRow (src/store/disk.ts:4)',
    ]);
    expect(flow).toMatch(/step 1.*return placeOrder.*step 2.*return store\.save/s);
  });

  test('that no calls make is not invented', async () => {
    const pack = await ask(SERVER, 'how does `appendRow` reach `receive`?');
    expect(whyEmpty(pack, 'Flow')).toContain('no calls link');
  });
});

describe('why', () => {
  const RETRY = 'export function retryLimit() {\n  const attempts = 3;\n  return attempts;\n}\n';
  const story = () => {
    const scratch = Scratch.repository({ 'retry.ts': RETRY });
    const message = `Retry seven times\n\nThe gateway drops six in a row. Key: ${TOKEN}\n\nSigned-off-by: A <a@example.com>`;
    scratch.commit({ 'retry.ts': RETRY.replace('3', '7') }, message);
    scratch.commit({ 'other.ts': 'export const other = 1;\n' }, 'Add another file');
    return scratch;
  };

  test('brings the masked messages of the commits that wrote the lines, even after those have moved', async () => {
    const scratch = story().write({ 'retry.ts': `${'\n'.repeat(20)}${RETRY.replace('3', '7')}` });
    const history = section(await (await open(scratch)).ask({ question: 'why is the retry limit 7?' }), 'History');
    expect(history).toMatch(/wrote 1 line of retry\.ts:21-24, in retryLimit.*drops six in a row\. Key: \[REDACTED/s);
    expect(history).not.toMatch(/another file|Signed-off/);
  });

  test('does not blame the commit at which a shallow clone ends', async () => {
    const [scratch, root] = [story(), scratchFolder()];
    scratch.git('clone', '-q', '--no-local', '--depth=1', '.', root);
    const pack = await (await open({ root })).ask({ question: 'why is the retry limit 7?' });
    expect(whyEmpty(pack, 'History')).toContain('no commit in this clone');
  });
});

test('the walk brings what the best match calls, though it shares no word with the question', async () => {
  const definitions = section(await ask(SERVER, 'what does placeOrder do?'), 'Definitions');
  expect(definitions).toMatch(/disk\.ts \(perhaps called by placeOrder.*appendRow\(text\);/s);
  expect(definitions).toContain('text.trim()');
});
