import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/**
 * esbuild shares a module whole between the chunks that use it. The settings need a small part of zod and the MCP server
 * all of it, so the settings get their own copy, and every other command loads 500 KB less.
 */
export const ownZodForSettings = {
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
export const tableAsFile = {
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
