import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeText } from '../src/index.js';
import { decodeBytes } from '../src/internal.js';
import { utf16 } from './support.js';

const TEXT = '/* é😀 */ function f() {}\nconst a = 1;\n';
const utf32 = Buffer.from(Uint32Array.from([...`\uFEFF${TEXT}`], (character) => character.codePointAt(0)).buffer);

test.each([
  ['UTF-8', 'LF', Buffer.from(TEXT)],
  ['UTF-8 with BOM', 'LF', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-8', 'CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['UTF-8', 'CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\r\n'))],
  ['UTF-8', 'CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-8', 'mixed', Buffer.from(TEXT.replace('\n', '\r\n'))],
  ['UTF-16LE', 'CRLF', utf16(TEXT.replaceAll('\n', '\r\n'))],
  ['UTF-16BE', 'LF', utf16(TEXT).swap16()],
  ['UTF-16LE', 'LF', utf16(TEXT).subarray(2)],
  ['UTF-16BE', 'LF', utf16(TEXT).swap16().subarray(2)],
  ['UTF-32LE', 'LF', utf32],
])('%s with %s reads like clean UTF-8 (%#)', (encoding, lineEnding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding, lineEnding });
});

const LEGACY = [
  ['windows-1252', 'café'],
  ['windows-1252', 'Größe für “Maße” – 5 €'],
  ['windows-1252', 'configuração, ações'],
  ['windows-1252', 'don’t'],
  ['shift_jis', 'テスト'],
  ['shift_jis', '合計金額を計算する'],
  ['shift_jis', '日本語'],
  ['euc-jp', 'これは合計金額を計算する関数です'],
  ['gb18030', '这是一个计算总金额的函数，不要修改'],
  ['euc-kr', '이 함수는 합계 금액을 계산합니다'],
  ['windows-1251', 'Эта функция считает общую сумму заказа'],
];
const CODE = 'export const total = 1;\n'.repeat(50);

describe.each(LEGACY)('a comment in %s, %s,', (encoding, words) => {
  test('is read where it is much of the file', () => {
    const text = `x = 1\n// ${words}\n`;
    expect(decodeText(iconv.encode(text, encoding)).text).toBe(text);
  });

  test('leaves the code around it readable, and the guess unsure', () => {
    const { text, isSure } = decodeBytes(iconv.encode(`${CODE}// ${words}\n`, encoding));
    expect([text.startsWith(CODE), isSure]).toEqual([true, false]);
  });

  test('is read for sure where the file declares its encoding', () => {
    const text = `# -*- coding: ${encoding} -*-\n${CODE}# ${words}\n`;
    expect(decodeBytes(iconv.encode(text, encoding))).toMatchObject({ text, isSure: true });
  });
});

test('the only accent of a long file is seen', () => {
  const text = `${CODE.repeat(300)}// café\n`;
  expect(decodeBytes(Buffer.from(text, 'latin1'))).toMatchObject({ encoding: expect.not.stringMatching(/^UTF/) });
});

test('a lone CR among LFs ends no line, as in git', () => {
  expect(decodeText(Buffer.from('a\rb\n'))).toMatchObject({ text: 'a\rb\n', lineEnding: 'LF' });
});

test('zero bytes that span two characters of UTF-32 are no NUL', () => {
  expect(decodeText(iconv.encode('\uFEFFa一', 'utf-32le')).text).toBe('a一');
});

test.each(['89504e470d0a1a0a0000000d', 'de12049500000000', '0100020003000400', 'ff0102030405e1'])(
  '%s is binary',
  (hex) => {
    expect(decodeText(Buffer.from(hex, 'hex'))).toBeUndefined();
  },
);

test('any bytes give text without CRLF, or nothing', () => {
  const property = fc.property(fc.uint8Array({ min: 1, maxLength: 40 }), (bytes) => {
    expect(decodeText(bytes)?.text ?? '').not.toContain('\r\n');
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
