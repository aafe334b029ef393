import { pageHtml } from '../src/panel/page-html.js';
import { mayOpen, parsePageMessage } from '../src/panel/page-message.js';

test.each([
  null,
  'ready',
  { kind: 'run' },
  { kind: 'open', path: 7 },
  { kind: 'open', path: 'a.ts', startLine: 0 },
  { kind: 'recompute', choices: { budget: 1.5 } },
  { kind: 'recompute', choices: { policy: 'other' } },
  { kind: 'open-link', url: 'command:germane.edit' },
  { kind: 'open-link', url: 'file:///a.txt' },
])('the page cannot say %j', (message) => {
  expect(parsePageMessage(message)).toBeUndefined();
});

test('the page chooses sources, budget and policy, and no other option', () => {
  const choices = { without: ['tests'], budget: 900, policy: 'shares' };
  expect(parsePageMessage({ kind: 'recompute', choices: { ...choices, attach: ['/a.txt'] } })).toEqual({
    kind: 'recompute',
    choices,
  });
});

test('a file outside the workspace opens only if it is in the receipt', () => {
  const view = { packs: [{ items: [{ path: '../notes.md' }] }] };
  const paths = ['src/a.ts', '../notes.md', '../other.md', 'src/../../other.md', '/other.md'];
  expect(paths.filter((path) => mayOpen(path, view))).toEqual(['src/a.ts', '../notes.md']);
});

test('the policy admits one script, by a nonce that is new each time', () => {
  const [first, second] = [1, 2].map(() => pageHtml({ script: 'p.js', styles: 'p.css', source: 'self-origin' }));
  const [, nonce] = /<script nonce="(.+?)" src="p.js">/.exec(first);
  expect(first).toContain(
    `"default-src 'none'; base-uri 'none'; form-action 'none'; style-src self-origin; script-src 'nonce-${nonce}'"`,
  );
  expect(second).not.toContain(nonce);
});
