// Bundles the CLI, since Node takes longer to load hundreds of small modules than to answer a request.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { bundleForNode } from '../../tooling/packaging/bundle.js';
import manifest from './package.json' with { type: 'json' };
import { writeBytecode } from './scripts/bytecode.js';
import { ownZodForSettings, tableAsFile } from './scripts/plugins.js';

/** Node is offered only the CommonJS build of rxjs, from which nothing unused can be dropped. */
const engineRequire = createRequire(import.meta.resolve('@germane/engine'));
const rxjs = join(engineRequire.resolve('rxjs/package.json'), '../dist/esm/index.js');

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const { outputFiles, metafile } = await bundleForNode({
  entryPoints: ['src/start.ts'],
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  write: false,
  splitting: true,
  alias: { rxjs },
  plugins: [ownZodForSettings, tableAsFile],
  // Development dependencies are bundled. The others are loaded on demand, or keep files beside their code.
  external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@germane/')),
});

// esbuild splits only ES modules, and Node 20 takes bytecode only for scripts.
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    format: 'cjs',
    platform: 'node',
    minifyWhitespace: true,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'ownUrl' },
    banner: `'use strict';const ownUrl=require('node:url').pathToFileURL(__filename).href;`,
  });
  writeFileSync(path, code);
}

writeBytecode(metafile.outputs);
