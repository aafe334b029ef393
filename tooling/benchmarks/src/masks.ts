// Lists every line that masking changes in some repositories, to be read and judged. docs/privacy.md has the method.
import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, maskText } from '@germane/workspace';

const MAX_BYTES = 1024 * 1024;
const MAX_SHOWN = 160;

const repositories = process.argv.slice(2);
if (repositories.length === 0) throw new Error('Usage: masks.js REPOSITORY… (it prints the values that it would mask)');
for (const repository of repositories) await measure(repository);

async function measure(repository: string): Promise<void> {
  const total = { files: 0, lines: 0, masks: 0, ms: 0 };
  for (const [path, text] of textsOf(repository)) {
    const start = performance.now();
    const { text: masked, masks } = await maskText(text, path);
    total.ms += performance.now() - start;
    const lines = text.split('\n');
    const shown = masked.split('\n');
    for (const { line, kind } of masks) {
      const from = Math.max(0, (shown[line - 1]?.indexOf('[REDACTED:') ?? 0) - MAX_SHOWN / 2);
      console.log(`${path}:${line} ${kind}: ${lines[line - 1]?.slice(from, from + MAX_SHOWN).trim()}`);
    }
    total.files++;
    total.lines += lines.length;
    total.masks += masks.length;
  }
  const { files, lines, masks, ms } = total;
  console.log(`${repository}: ${masks} masks in ${lines} lines of ${files} files, in ${Math.round(ms)} ms\n`);
}

/** Every tracked text, even in a file that the gate would withhold by its name. */
function* textsOf(repository: string): Generator<[path: string, text: string]> {
  const listed = execFileSync('git', ['ls-files', '-z'], { cwd: repository, encoding: 'utf8', maxBuffer: 2 ** 28 });
  for (const path of listed.split('\0')) {
    const stats = lstatSync(join(repository, path), { throwIfNoEntry: false });
    const decoded = stats?.isFile() && stats.size <= MAX_BYTES && decodeText(readFileSync(join(repository, path)));
    if (decoded) yield [path, decoded.text];
  }
}
