import { resolve } from 'node:path';
import { build } from 'esbuild';

/** Lets the CommonJS dependencies inside an ES module bundle require Node's own modules. */
export const REQUIRE_SHIM = {
  js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
};

/** Runs esbuild with the options that all our Node bundles share. `sources` are the absolute paths of the inputs. */
export async function bundleForNode(options) {
  const result = await build({
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  const sources = Object.keys(result.metafile.inputs).map((path) => resolve(options.absWorkingDir ?? '.', path));
  return { ...result, sources };
}
