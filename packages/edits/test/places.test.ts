import { block, checkApplied, checkRefused, edit } from './support.js';

const PETS = `import os

class Cat:
    def speak(self):
        pass

class Dog:
    def speak(self):
        pass

    def fetch(self):
        if self.ball:
            run()

def walk():
    run()
`;
const FILES = { 'a.py': PETS };
const withLine = (line, text) => ({
  'a.py': PETS.split('\n')
    .with(line - 1, text)
    .join('\n'),
});
const patch = (hunks) => `*** Begin Patch\n*** Update File: a.py\n${hunks}\n*** End Patch\n`;
const diff = (hunks) => `--- a/a.py\n+++ b/a.py\n${hunks}\n`;
const [SPEAK, RUN] = ['-        pass\n+        woof()', '-    run()\n+    hop()'];

test.each([
  ['its class', patch(`@@ class Dog:\n${SPEAK}`), withLine(9, '        woof()')],
  ['stacked anchors', patch(`@@ class Cat\n@@     def speak(self):\n${SPEAK}`), withLine(5, '        woof()')],
  ['a looser match', patch(`@@ def fetch(self):\n${RUN}`), withLine(13, '            hop()')],
  ['a misremembered header', patch(`@@ def fetch(self, ball):\n${RUN}`), withLine(13, '            hop()')],
  ['a landmark far above', patch(`@@ import os\n${RUN}`), withLine(16, '    hop()')],
  ['a wrong number', diff(`@@ -70 +70 @@ class Dog:\n${SPEAK}`), withLine(9, '        woof()')],
  [
    'the function before, as git names it',
    diff(`@@ -15,2 +15,2 @@ class Dog:\n def walk():\n${RUN}`),
    withLine(16, '    hop()'),
  ],
  ['the end of the file', patch('@@\n+walk()\n*** End of File'), { 'a.py': `${PETS}walk()\n` }],
])('a hunk is placed by its anchor, with %s', (_, reply, expected) => checkApplied(FILES, reply, expected));

test.each([
  ['is said to be under "class Cat:"', patch(`@@ class Cat:\n${RUN}`)],
  ['is said to be under "def walk():"', patch(`@@ def walk():\n${SPEAK}`)],
  ['is said to be under "def swim():"', patch(`@@ def swim():\n${RUN}`)],
  ['is said to be at the end of the file', patch(`@@\n${SPEAK}\n*** End of File`)],
  ['matches 2 places', patch(`@@ def speak(self):\n${SPEAK}`)],
  ['its line number points to line 5', diff(`@@ -5 +5 @@ class Dog:\n${SPEAK}`)],
  ['its line number points to line 13', diff(`@@ -13 +13 @@\n${RUN}`)],
  ['the sentence before it names fetch', `In \`fetch\`, hop:\n\n${edit('a.py', '    run()', '    hop()')}`],
  ['the sentence before it names Dog', `In \`Dog\`:\n\n${diff(`@@ -5 +5 @@\n${SPEAK}`)}`],
])('an edit whose place is in doubt is refused: %s', (words, reply) => checkRefused(FILES, reply, words));

describe('a selection', () => {
  const selecting = (line, text) => ({
    pack: {
      items: [{ source: 'selection', path: 'a.py', startLine: line, endLine: line + 1 }],
      prompt: {
        messages: [
          {
            content: text
              .split('\n')
              .map((own, i) => `>${line + i} ${own}`)
              .join('\n'),
          },
        ],
      },
    },
  });
  const DOG = 'class Dog:\n    def speak(self):';
  const RENAME = block('    def speak(self):', '    def bark(self):');

  test.each([7, 3])('picks among equal matches by its text, which was at line %i', (line) =>
    checkApplied(FILES, RENAME, withLine(8, '    def bark(self):'), selecting(line, DOG)),
  );

  test('picks nothing once its text is gone', () =>
    checkRefused(FILES, RENAME, 'matches 2 places', selecting(7, DOG.replace('Dog', 'Pup'))));

  test('is not passed over for a stricter match elsewhere', () =>
    checkRefused(
      FILES,
      block('    run()', '    hop()'),
      'the selection points to line 13',
      selecting(12, 'if self.ball:\nrun()'),
    ));
});

describe('the file of a block that has no path of its own', () => {
  const TWO = { 'src/a.py': 'a = 1\nlimit = 5\n', 'src/b.py': 'limit = 5\n', 'src/c.py': 'c = 1\n' };
  const after = (prose, second = block('limit = 5', 'limit = 9')) =>
    `${edit('src/a.py', 'a = 1', 'a = 2')}\n${prose}\n${second}`;
  const options = { listFiles: async () => Object.keys(TWO) };
  const FIRST = { ...TWO, 'src/a.py': 'a = 2\nlimit = 5\n' };

  test.each(['Now do the same in b.py:', 'That is all for a.py. And `b.py` needs it too.', '现在修改 `src/b.py`：'])(
    'is the one named in %j',
    (prose) => checkApplied(TWO, after(prose), { ...FIRST, 'src/b.py': 'limit = 9\n' }, options),
  );

  test.each([
    ['Now in c.py:', 'matches nothing'],
    ['Now in d.py:', 'does not exist'],
    ['Now in d.go:', 'does not exist'],
    ['Now do the same in module `b`:', 'fits src/b.py and src/a.py'],
    ['As in b.py:', 'fits src/b.py and src/a.py'],
  ])('is not guessed after %j', (prose, words) => checkRefused(TWO, after(prose), words, options));

  test('is that of the class which is named, where only that fits', () => {
    const files = { 'Cart.java': 'int a = 1;\n', 'Till.java': 'int b = 1;\n' };
    const reply = `${edit('Cart.java', 'int a = 1;', 'int a = 2;')}Then in Till:\n${block('int b = 1;', 'int b = 2;')}`;
    return checkApplied(files, reply, { 'Cart.java': 'int a = 2;\n', 'Till.java': 'int b = 2;\n' });
  });

  test('stays the last one after a name that is code', () =>
    checkApplied(TWO, after('Take it from the default in `self.c`:', block('limit = 5', 'limit = self.c')), {
      ...TWO,
      'src/a.py': 'a = 2\nlimit = self.c\n',
    }));

  test('may be a new one', () =>
    checkApplied(TWO, after('The helper goes in `src/d.py`:', block('', 'd = 1')), {
      ...FIRST,
      'src/d.py': 'd = 1\n',
    }));

  test('is not taken from a title that contradicts the sentence before it', () =>
    checkRefused({}, `Create \`src/server.js\`:\n\n**Node.js**\n${block('', 'listen();')}`, 'is named both'));
});
