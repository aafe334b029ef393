// Bundles the CLI, since Node takes longer to load hundreds of small modules than to answer a request.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { build, transform } from 'esbuild';
import { bytecodeFileOf, scriptOf } from './bin/load.js';
import manifest from './package.json' with { type: 'json' };

/**
 * Modules that two chunks use are shared whole. The settings need a sliver of zod and the MCP server all of it, so the
 * settings get a copy of their own, and every other command loads 500 KB less.
 */
const ownZodForSettings = {
  name: 'own-zod-for-settings',
  setup(builder) {
    const suffix = '?settings';
    builder.onResolve({ filter: /^(zod\/mini$|\.)/ }, async ({ path, resolveDir, kind, pluginData, importer }) => {
      if (pluginData !== suffix && !(path === 'zod/mini' && importer.endsWith('settings.js') && !pluginData))
        return undefined;
      return { ...(await builder.resolve(path, { resolveDir, kind, pluginData: 'plain' })), suffix };
    });
    builder.onLoad({ filter: /zod/ }, (module) =>
      module.suffix === suffix ? { contents: readFileSync(module.path), pluginData: suffix } : undefined,
    );
  },
};

/** The tokenizer's table is read as a file, which is quicker than parsing and decoding 3.6 MB of base64. */
const tableAsFile = {
  name: 'table-as-file',
  setup(builder) {
    builder.onLoad({ filter: /o200k[\\/]table\.js$/ }, async ({ path }) => {
      const { table, wordPattern } = await import(pathToFileURL(path));
      writeFileSync('dist/o200k.bin', table);
      const contents = `
        import { readFileSync } from 'node:fs';
        export const table = readFileSync(new URL('o200k.bin', import.meta.url));
        export const wordPattern = ${JSON.stringify(wordPattern)};`;
      return { contents };
    });
  },
};

/** Node is offered only the CommonJS build of rxjs, from which nothing unused can be dropped. */
const engineRequire = createRequire(import.meta.resolve('@germane/engine'));
const rxjs = join(engineRequire.resolve('rxjs/package.json'), '../dist/esm/index.js');

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const { outputFiles, metafile } = await build({
  entryPoints: ['src/start.ts'],
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  alias: { rxjs },
  plugins: [ownZodForSettings, tableAsFile],
  // Development dependencies are bundled. The others are loaded on demand, or keep files beside their code.
  external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@germane/')),
  logLevel: 'warning',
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

for (const name of chunksOfEveryRequest()) {
  // V8 would otherwise leave each function until its first call. It records the flags, so they must be as usual again.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(name);
  setFlagsFromString('--lazy');
  writeFileSync(bytecodeFileOf(name), script.createCachedData());
}

function chunksOfEveryRequest() {
  const entries = /(src\/start\.ts|engine\/dist\/index\.js|core\/dist\/settings\.js|o200k\/count\.js)$/;
  const { outputs } = metafile;
  const chunks = new Set(Object.keys(outputs).filter((path) => entries.test(outputs[path].entryPoint ?? '')));
  for (const chunk of chunks)
    for (const { path, kind, external } of outputs[chunk].imports)
      if (kind === 'import-statement' && !external) chunks.add(path);
  return [...chunks].map((path) => basename(path));
}
