// Installs the command globally under a scratch prefix, and exercises each part that is not in its bundle.
// The arguments are the ways to install: `tarball` packs the work tree, `git` takes the last commit, and
// anything else goes to npm as it is.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../setup/programs.js';
import { HOME, run, shop, write } from './user.js';

const INSTALL_METHODS = {
  tarball: () => join(HOME, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', HOME).trim()),
  git: () => `git+${pathToFileURL(ROOT)}`,
};

const PDF = `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 100] /Contents 4 0 R
  /Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <</Length 66>> stream
BT /F 12 Tf 10 50 Td (Refunds are paid within fourteen days.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
`;

for (const method of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALL_METHODS)) {
  describe(`germane, installed by ${method} on Node ${process.versions.node}`, () => {
    const prefix = mkdtempSync(join(HOME, 'prefix-'));
    const repository = shop();
    const germane = (...args) => JSON.parse(run(repository, join(prefix, 'bin/germane'), '--json', ...args));

    before(() => {
      const flags = ['--global', '--prefix', prefix, '--allow-git=root', '--allow-scripts=better-sqlite3,hnswlib-node'];
      run(HOME, 'npm', 'install', ...flags, INSTALL_METHODS[method]?.() ?? method);
    });

    test('indexes with its grammars, workers and model', () => {
      const { files, parsed, vectors, warnings } = germane('index');
      assert.deepEqual({ files, parsed, warnings }, { files: 64, parsed: 64, warnings: [] });
      assert.ok(vectors.embedded > 60 && vectors.embedded === vectors.wanted);
    });

    test('reviews a commit', () => {
      const { prompt, items } = germane('review', 'HEAD');
      assert.match(prompt.messages[1].content, /return net \* rate;/);
      assert.ok(items.some(({ source, path }) => source === 'references' && path === 'cart.ts'));
    });

    test('finds code that shares no word with the query', () => {
      assert.equal(germane('search', 'login credentials security').results[0]?.path, 'accounts.py');
    });

    test('starts a language server', () => {
      const { results } = germane('symbol', 'references', 'vat');
      assert.equal(results.find(({ path }) => path === 'cart.ts')?.confidence, 'confirmed');
    });

    test('reads a PDF', () => {
      write(HOME, { 'refunds.pdf': PDF });
      germane('knowledge', 'add', join(HOME, 'refunds.pdf'));
      assert.match(germane('ask', 'when are refunds paid?').prompt.messages[1].content, /within fourteen days/);
    });

    test('loads its optional addon', () => {
      assert.equal(germane('doctor').checks.find(({ id }) => id === 'hnsw').status, 'ok');
    });

    test('has the licences of what it bundles', () => {
      const notices = readFileSync(join(prefix, 'lib/node_modules/germane/dist/THIRD-PARTY.txt'), 'utf8');
      const commander = notices.split(/^-{80}$/m).find((notice) => notice.trim().startsWith('commander '));
      assert.match(commander, /Permission is hereby granted/);
    });
  });
}
