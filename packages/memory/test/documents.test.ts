import { buffer } from 'node:stream/consumers';
import { TOKEN } from '@germane/test-kit';
import PdfKit from 'pdfkit';
import { readDocument } from '../src/index.js';

const read = (name, content) => readDocument(name, Buffer.from(content));
const outline = async (name, content) =>
  (await read(name, content)).passages.map(({ heading, page, startLine }) => [heading, page ?? startLine]);

function pdf(draw, options = {}) {
  const document = new PdfKit(options);
  draw(document);
  document.end();
  return buffer(document);
}

const GUIDE = '# Guide\n\n## Café\nOpen early.\n\n```sh\n# not a heading\n```\n\nPrices\n------\nIn euros, naïvely.\n';

test('Markdown is split by its headings, and not by comments in its code', async () => {
  expect(await outline('a.md', GUIDE)).toEqual([
    ['Guide > Café', 1],
    ['Guide > Prices', 10],
  ]);
});

test.each([
  ['a BOM and CRLF', `\uFEFF${GUIDE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${GUIDE}`, 'utf16le')],
])('Markdown with %s reads as clean UTF-8 does', async (_, content) => {
  expect(await read('a.md', content)).toEqual(await read('a.md', GUIDE));
});

test('front matter gives the title, and is no heading', async () => {
  const content = '--- \ntitle: "Runbook"\n--- \n# Restart\nPull the plug.\n';
  expect((await read('a.md', content)).title).toBe('Runbook');
  expect(await outline('a.md', content)).toEqual([
    ['', 1],
    ['Restart', 4],
  ]);
});

test('text is split by underlined headings', async () => {
  expect(await outline('a.rst', 'Top\n===\nOne.\n\nInner\n~~~~~\nTwo.\n\nNext\n====\nThree.\n')).toEqual([
    ['Top', 1],
    ['Top > Inner', 5],
    ['Next', 9],
  ]);
});

test.each([
  ['paragraphs', Array.from({ length: 300 }, (_, i) => `Paragraph ${i} says a little.`).join('\n\n')],
  ['one line', Array.from({ length: 3000 }, (_, i) => `word${i}`).join(' ')],
  ['no spaces', '漢字😀'.repeat(3000)],
])('a long section of %s becomes short passages that lose nothing', async (_, content) => {
  const texts = (await read('a.txt', content)).passages.map(({ text }) => text);
  expect(texts.join('').replace(/\s/g, '')).toBe(content.replace(/\s/g, ''));
  expect(texts.filter((text) => text.length > 2400 || !text.isWellFormed())).toEqual([]);
});

test('HTML gives what a reader sees', async () => {
  const { title, passages } = await read(
    'a.html',
    `<title>API &amp; more</title><style>p{}</style><nav><a>Home</a></nav><script>let a = "<h1>x</h1>"</script>
    <h1>Limits<a class="headerlink">¶</a></h1><p>At most <b>5</b>&nbsp;calls
    a second.<ul><li><p>One<li>Two</ul><h2>Codes</h2><table><tr><th>429<td>Slow down</table><pre>\nif (a)\n  b</pre><p hidden>No`,
  );
  expect(title).toBe('API & more');
  expect(passages.map(({ heading, text }) => [heading, text])).toEqual([
    ['Limits', 'Limits\n\nAt most 5 calls a second.\n\n- One\n- Two'],
    ['Limits > Codes', 'Codes\n\n429 | Slow down\n\nif (a)\n  b'],
  ]);
});

test('HTML is read in the encoding that it declares, and only its main part', async () => {
  const page = Buffer.from('<meta charset="koi8-r"><div>Menu</div><main>\xc4\xc1</main>', 'latin1');
  expect((await read('a.html', page)).passages).toMatchObject([{ text: 'да' }]);
});

test('a PDF is split by its larger type and its pages', async () => {
  const bytes = await pdf((page) => {
    page.fontSize(22).text('Payments').fontSize(16).text('Refunds');
    page.fontSize(11).text('A refund is due within thirty days of the purchase.');
    page.addPage().text('After that, only store credit is given.');
    page.fontSize(16).text('Disputes').fontSize(11).text('Disputes go to the bank.');
    page.addPage().rect(10, 10, 50, 50).fill();
  });
  expect(await outline('a.pdf', bytes)).toEqual([
    ['Payments > Refunds', 1],
    ['Payments > Refunds', 2],
    ['Payments > Disputes', 2],
  ]);
  expect((await read('a.pdf', bytes)).warnings).toEqual([expect.stringContaining('no text on 1 of its 3 pages')]);
});

test("a PDF's running heads and page numbers are left out", async () => {
  const bytes = await pdf((page) => {
    for (const n of [1, 2, 3])
      (n > 1 ? page.addPage() : page).fontSize(10).text(`Manual\nStep ${n}\nof three\nPage ${n}`);
  });
  expect((await read('a.pdf', bytes)).passages.map(({ text }) => text)).toEqual(
    [1, 2, 3].map((n) => `Step ${n}\nof three`),
  );
});

test.each([
  ['a.pdf', 'look scanned', () => pdf((page) => page.rect(10, 10, 50, 50).fill())],
  ['a.pdf', 'is encrypted', () => pdf((page) => page.text('Hidden'), { userPassword: 'open sesame' })],
  ['a.pdf', 'is a broken PDF', async () => (await pdf((page) => page.text('Cut'))).subarray(0, 400)],
  ['a.pdf', 'is a broken PDF', () => '<html>Not found</html>'],
  ['a.pdf', 'is a broken PDF', () => ''],
  ['a.docx', 'is binary', () => Buffer.from([80, 75, 3, 4, 0, 0, 8, 0, 9])],
  ['a.md', 'has no text', () => ' \n\n'],
])('%s is refused where it %s', async (name, words, content) => {
  const refusal = { code: 'file-unreadable', message: expect.stringContaining(words) };
  await expect(read(name, await content())).rejects.toMatchObject(refusal);
});

test.each([
  [`${TOKEN}.md`, () => `# Key ${TOKEN}\nUse ${TOKEN}.`],
  ['a.html', () => `<title>${TOKEN}</title><p>${TOKEN.slice(0, 9)}<b>${TOKEN.slice(9)}</b>`],
  ['a.pdf', () => pdf((page) => page.text(`Use ${TOKEN}`), { info: { Title: TOKEN } })],
])('secrets are masked in the name, title and text of document %#', async (name, content) => {
  const document = JSON.stringify(await read(name, await content()));
  expect([document.includes(TOKEN.slice(9)), document.includes('[REDACTED:')]).toEqual([false, true]);
});
