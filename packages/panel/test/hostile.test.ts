import { expect } from '@jest/globals';
import { browserTest, openPanel } from './browser.js';
import { fileDiff, finding, hunk, item, pack, review } from './requests.js';

const ACTIVE = '#root :is(a, img, script, style, iframe, form, object, [href], [src], [onerror])';
const HTML = '<img src=/picture onerror=alert(1)><script>alert(1)</script>';

browserTest('HTML shows as text, images are not fetched, and only web addresses are links', async () => {
  const answer = [
    HTML,
    '<style>body { display: none }</style>',
    '![chart](https://example.com/chart.png) ![dot](data:image/png;base64,AAAA) ![own](/picture)',
    '[a](command:workbench.action.reloadWindow) [b](file:///notes.txt) [c](javascript:alert(1)) [d](JaVa&#x53;cript:x)',
    '[e](vscode://example) [f](//example.com) [g](../up) <command:h> [i][ref] a@example.com note[^1]',
    '[ref]: command:example\n[^1]: A footnote.',
    '| left | right |\n|:--|--:|\n| <b>1</b> | https://example.com/bare |',
  ].join('\n\n');
  const { page, texts } = await openPanel(review({ answer, findings: undefined }));
  expect(await page.locator(ACTIVE).count()).toBe(0);
  expect(await texts('[role=link]')).toEqual(['[Image: chart]', 'https://example.com/bare']);
  const [shown] = await texts('.markdown');
  for (const text of [HTML, '<style>', '[Image: dot]', 'a b c d', '<b>1</b>']) expect(shown).toContain(text);
});

browserTest('in every field of every tab, markup is text and invisible characters are spelled out', async () => {
  const bad = `${HTML}\u202Egpj\u001B[2J\u200B`;
  const { page, role } = await openPanel(
    review({
      ...{ title: bad, subtitle: bad, model: bad, notices: [bad] },
      phase: { kind: 'failed', message: bad, remedy: bad },
      answer: `${bad}\n\n&#x202E; \`\u202E\` ![\u202E](x)\n\n\`\`\`html\n${bad}\n\`\`\``,
      findings: [true, false].map((anchored) =>
        finding({ file: bad, line: 1, title: bad, reason: bad, suggestedFix: `${bad};`, anchored }),
      ),
      packs: [
        pack({
          items: [item('diff', bad, 1, 1, 5, bad)],
          warnings: [bad],
          prompt: { messages: [{ role: 'user', content: bad }] },
        }),
      ],
      diff: [fileDiff(bad, { change: 'renamed', oldPath: bad, hunks: [hunk(1, `-${bad}`, `+${bad}!`)] })],
    }),
  );
  await role('tab', 'Context').click();
  await role('button', 'Prompt text').click();
  await role('tab', 'Diff').click();
  await page.locator('.changed').waitFor();
  expect(await page.locator(ACTIVE).count()).toBe(0);
  const markup = await page.locator('#root').innerHTML();
  for (const unseen of '\u202E\u001B\u200B') expect(markup).not.toContain(unseen);
  expect(await page.locator('[data-kind=removed] .text').textContent()).toBe(`${HTML}‹U+202E›gpj‹U+001B›[2J‹U+200B›`);
});

browserTest('Markdown too deep to draw shows as it was written', async () => {
  const answer = `${'>'.repeat(6000)} deep`;
  const { texts } = await openPanel(review({ answer, findings: undefined }));
  expect(await texts('.markdown pre')).toEqual([answer]);
});
