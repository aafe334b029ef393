import { firstSyntaxError } from '../src/internal.js';

test.each([
  ['rust', 'fn a() { log!(target: "a", ?b, %c); }\nmine! { pub thing -> 1 }\n', undefined],
  ['rust', 'cfg_unix! { pub fn a() {} }\nfn b() { let = ; }\n', 2],
  ['vue', '<template><a :b="c | d: e" /></template>\n<script>const a = 1;</script>\n', undefined],
  ['vue', '<template>{{ a }}</template>\n\n<script>\nconst = ;\n</script>\n', 4],
])('in %s, the first syntax error of %j is on line %s', async (language, text, line) => {
  expect(await firstSyntaxError(text, language)).toBe(line);
});
