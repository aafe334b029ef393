import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const APP = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(APP, '../cli');

const COMMON = {
  absWorkingDir: APP,
  bundle: true,
  platform: 'node',
  target: 'node22',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  metafile: true,
  logLevel: 'warning',
};

/** Writes all the code that is not in the `external` packages, and returns the paths of its sources. */
export async function bundleAll(dist, { external, workers }) {
  const inHost = { ...COMMON, format: 'cjs', minify: true };
  const results = await Promise.all([
    build({
      ...inHost,
      entryPoints: ['src/extension.ts'],
      outfile: join(dist, 'extension.cjs'),
      // The client has a file of its own, which activation need not even read.
      external: ['vscode', 'vscode-languageclient'],
    }),
    build({
      ...inHost,
      entryPoints: ['vscode-languageclient/node'],
      outfile: join(dist, 'node_modules/vscode-languageclient/node.js'),
      external: ['vscode'],
    }),
    build({
      ...COMMON,
      entryPoints: [
        { in: 'src/child/main.ts', out: 'engine' },
        // From its source, so that the MCP server and the extension's engine share their chunks.
        { in: join(CLI, 'src/start.ts'), out: 'cli' },
        ...workers,
      ],
      outdir: dist,
      format: 'esm',
      splitting: true,
      chunkNames: 'chunks/[name]-[hash]',
      external,
      // CommonJS dependencies require Node's own modules.
      banner: {
        js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
      },
    }),
  ]);
  writeFileSync(join(dist, 'package.json'), JSON.stringify({ type: 'module' }));
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs).map((path) => resolve(APP, path)));
}

export async function loadManifest() {
  const { outputFiles } = await build({ ...COMMON, entryPoints: ['src/manifest.ts'], format: 'esm', write: false });
  const { manifest } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return manifest();
}
