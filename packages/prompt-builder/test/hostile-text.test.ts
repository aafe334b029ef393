import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { code, headingsOf, prompt, REVIEW, text } from './support.js';

const MARKS = [
  '```',
  '````',
  '~~~',
  '## Request',
  '</file>',
  '</section>',
  '<section id="x">',
  ']]>',
  '<![CDATA[',
  '<!--',
];
const CHARACTERS = ['\n', '\r', '\f', '\u001b', '\uffff', '\u2028', '"', '&', '&amp;', ' ', 'a', '😀'];
const hostile = fc.array(fc.constantFrom(...MARKS, ...CHARACTERS), { minLength: 1 }).map((parts) => parts.join(''));

/** A prompt with the words in every place that a repository or a user can fill. */
function promptWith(words, format) {
  const blocks = [code('diff', `a${words}`, words.split('\n'), { note: words }), text('history', words)];
  const sources = [
    { id: 'diff', status: 'collected' },
    { id: 'history', status: 'collected' },
    { id: 'tests', status: 'unavailable', reason: words },
  ];
  const shortfalls = [{ source: 'diff', path: words, shown: 'partly' }];
  return prompt({ ...REVIEW, change: words, message: words }, blocks, { sources, shortfalls, format }).user;
}

/** Throws unless the XML is well formed. */
function readXml(xml) {
  const parser = new SaxesParser();
  const read = { elements: [], text: '' };
  parser.on('opentag', ({ name, attributes }) => read.elements.push(attributes.id ?? name));
  for (const event of ['text', 'cdata']) {
    parser.on(event, (part) => {
      read.text += part;
    });
  }
  parser.write(`<prompt>${xml}</prompt>`).close();
  return read;
}

const holds = (check) => fc.assert(fc.property(hostile, check), { seed: 3, numRuns: 500 });

test('no text can open or close a Markdown section', () =>
  holds((words) => {
    const headings = headingsOf(promptWith(words, 'markdown')).map((heading) => heading.replace(/^### a.*/s, 'file'));
    expect(headings).toEqual(['## Diff', 'file', '## History', '## Not shown', '## Request']);
  }));

test('no text can open or close an XML element', () =>
  holds((words) => {
    expect(readXml(promptWith(words, 'xml')).elements).toEqual([
      'prompt',
      'diff',
      'file',
      'history',
      'absent',
      'request',
    ]);
  }));

test('code is in XML as it was written, and reads back whole', () => {
  const line = 'if (a < b && c[d[0]]> 1) return "</file>";';
  const { user } = prompt(REVIEW, [code('diff', 'a.ts', [line])], { format: 'xml' });
  expect(user).toContain('if (a < b && c');
  expect(readXml(user).text).toContain(line);
});
