import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { canHave, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { BIN, user } from './support.js';

const run = promisify(execFile);
const hasTerminal = await canHave("util-linux's script", () => run('script', ['-qec', 'true', '/dev/null']));

/** Sets the title, clears the screen, rings, backs up, returns, starts a sequence in one byte, and turns the text round. */
const NASTY = '\x1b]0;title\x07\x1b[2J\b\r\x7f\u009b\u202e\u2066';
const NAME = `odd${NASTY}.ts`;
const code = (rate) =>
  `/** Taxes ${NASTY} */\nexport function vat(net = "${NASTY}") {\n  return vat(net) + ${rate};\n}\n`;

const scratch = Scratch.repository({ [NAME]: code(1), 'notes.md': `# vat ${NASTY}\n` });
scratch.commit({ [NAME]: code(2), '.germane.json': JSON.stringify({ [NASTY]: 1 }) }, `Raise ${NASTY}`);
scratch.write({ [NAME]: code(3), 'run.log': `Error ${NASTY}\n` });
const FINDINGS = JSON.stringify({ findings: [{ file: NAME, line: 3, severity: 'low', title: NASTY, reason: NASTY }] });
const EDIT = `notes.md\n<<<<<<< SEARCH\n# vat ${NASTY}\n=======\n# tax ${NASTY}\n>>>>>>> REPLACE\n`;
const endpoint = await ScriptedEndpoint.start(({ body }) =>
  body.model === 'failing'
    ? { status: 400, json: { error: { message: NASTY } } }
    : `<think>${NASTY}</think>So ${NASTY}\n\n${EDIT}\n\`\`\`json\n${FINDINGS}\n\`\`\`\n`,
);
scratch.write({ 'reply.md': EDIT });
const { env } = user(scratch, { env: { NO_COLOR: '1', ...endpoint.env } });

/** All that a real terminal receives, on both streams. */
async function onTerminal(args) {
  const command = [process.execPath, BIN, ...args].map((word) => `'${word}'`).join(' ');
  const { stdout } = await run('script', ['-qec', command, '/dev/null'], { cwd: scratch.root, env }).catch(
    (failed) => failed,
  );
  return stdout.replaceAll('\r\n', '\n');
}

(hasTerminal ? test : test.skip).each([
  [['edit', NAME, `mend ${NASTY}`, '--explain', '--verbose', '--log', 'run.log']],
  [['review', '--explain']],
  [['review', 'HEAD', '--json']],
  [['ask', 'what is vat?', '--attach', NAME]],
  [['search', 'vat']],
  [['symbol', 'references', 'vat', '--no-lsp', '--scope', NASTY]],
  [['symbol', 'rename', 'vat', '--in', NAME, '--to', 'tax']],
  [['outline']],
  [['index', '--stats']],
  [['doctor', NAME]],
  [['edit', `absent${NASTY}`, 'x', '--verbose']],
  [[`--${NASTY}`]],
  [['ask', 'what is vat?', '--send', '--conversation', NASTY]],
  [['ask', 'what is vat?', '--send', '--model', 'failing']],
  [['edit', 'notes.md', 'rename it', '--send']],
  [['review', '--send']],
  [['apply', 'reply.md']],
  [['undo']],
  [['canvas', 'add', NAME]],
  [['canvas', 'list']],
  [['knowledge', 'add', NAME]],
  [['knowledge', 'list']],
  [['memory', 'list']],
  [['log']],
  [['log', '1']],
])('no control character reaches a terminal from %j', async (args) => {
  const shown = await onTerminal(args);
  expect(shown).toMatch(/<U\+202E>|\\u202e/);
  expect(shown.match(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu)).toBeNull();
});
