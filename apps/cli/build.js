// Bundles the CLI, since Node takes longer to load hundreds of small modules than to answer a request.
import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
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

/** Node is offered only the CommonJS build of rxjs, from which nothing unused can be dropped. */
const engineRequire = createRequire(import.meta.resolve('@germane/engine'));
const rxjs = join(engineRequire.resolve('rxjs/package.json'), '../dist/esm/index.js');

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  alias: { rxjs },
  plugins: [ownZodForSettings],
  // Development dependencies are bundled. The others are loaded on demand, or keep files beside their code.
  external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@germane/')),
  // CommonJS dependencies require Node's own modules.
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  logLevel: 'warning',
});
