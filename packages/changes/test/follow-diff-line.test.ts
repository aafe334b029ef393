import { followDiffLine } from '../src/internal.js';

describe("a finding's line", () => {
  const lines = [
    { kind: 'removed', text: 'old();', oldLine: 2, newLine: 2 },
    { kind: 'added', text: 'run();', oldLine: 3, newLine: 2 },
    { kind: 'added', text: 'key = "[REDACTED:token]"', oldLine: 3, newLine: 3 },
  ];
  test.each([
    ['stays', 2, 'a\nrun();', 2],
    ['moves to the first like it', 2, 'a\nb\n  run();\nc\nrun();', 3],
    ['moves with its hunk, past a copy of itself', 2, 'run();\na\nb\nrun();\nkey = "[REDACTED:token]"', 4],
    ['has gone', 2, 'a\nold();', undefined],
    ['is masked in the diff', 3, 'a\nb\nkey = "x"', 3],
    ['is outside the diff', 1, 'a', 1],
    ['is past the end', 9, 'a', undefined],
  ])('that %s', (_, line, text, today) => {
    expect(followDiffLine('a.ts', line, [{ path: 'a.ts', hunks: [{ lines }] }], text.split('\n'))).toBe(today);
  });
});
