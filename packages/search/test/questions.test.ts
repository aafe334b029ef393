import { parseQuestion, subjectOfQuestion } from '../src/questions/grammar.js';

test.each([
  ['Can you please show me the retry logic?', 'the retry logic?'],
  ['explain how caching works in this codebase', 'how caching'],
  ['where is the token refresh implemented?', 'where is the token refresh ?'],
  ['how do I use the parser?', 'how do I the parser?'],
  ['who may show a give-away that works?', 'who may show a give-away that works?'],
  ['explain', 'explain'],
  ['Crash\n\n### Which version?\n<!-- Be brief -->\nv2 https://example.com/log', 'Crash v2'],
])('the subject of %j', (question, subject) => expect(subjectOfQuestion(question).replace(/\s+/g, ' ')).toBe(subject));

test('a word that only joins others is no term, unless it is quoted as code', () => {
  expect(parseQuestion('which locks are held during a merge?').terms.has('dure')).toBe(false);
  expect(parseQuestion('which locks are held in `during`?').terms.has('dure')).toBe(true);
});
