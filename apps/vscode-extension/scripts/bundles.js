import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { bundleForNode, REQUIRE_SHIM } from '../../../tooling/packaging/bundle.js';

export const APP = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(APP, '../cli');

const COMMON = { absWorkingDir: APP, target: 'node22', minifyWhitespace: true };

/** Writes all the code that is not in the `external` packages, and returns the paths of its sources. */
export async function bundleAll(dist, { external, workers }) {
  const inHost = { ...COMMON, format: 'cjs', minify: true };
  const results = await Promise.all([
    bundleForNode({
      ...inHost,
      entryPoints: ['src/extension.ts'],
      outfile: join(dist, 'extension.cjs'),
      // The language client is bundled apart, so that activation does not have to load it.
      external: ['vscode', 'vscode-languageclient'],
    }),
    bundleForNode({
      ...inHost,
      entryPoints: ['vscode-languageclient/node'],
      outfile: join(dist, 'node_modules/vscode-languageclient/node.js'),
      external: ['vscode'],
    }),
    bundleForNode({
      ...COMMON,
      entryPoints: [
        { in: 'src/child/main.ts', out: 'engine' },
        // From its source, so that the MCP server and the extension's engine share their chunks.
        { in: join(CLI, 'src/start.ts'), out: 'cli' },
        ...workers,
      ],
      outdir: dist,
      splitting: true,
      chunkNames: 'chunks/[name]-[hash]',
      external,
      banner: REQUIRE_SHIM,
    }),
  ]);
  writeFileSync(join(dist, 'package.json'), JSON.stringify({ type: 'module' }));
  return results.flatMap(({ sources }) => sources);
}

/** The bundle is written inside the app, so that Node finds the packages that it imports. */
export async function loadManifest() {
  const outfile = join(APP, 'node_modules/.cache/manifest.mjs');
  await bundleForNode({ ...COMMON, entryPoints: ['src/manifest.ts'], outfile, packages: 'external' });
  return (await import(pathToFileURL(outfile))).manifest();
}
