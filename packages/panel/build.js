import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: { panel: 'src/main.tsx' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2023',
  define: { 'process.env.NODE_ENV': '"production"' },
  metafile: true,
  logLevel: 'warning',
});
// Whoever ships the page owes these files' licences. The paths start from dist/.
writeFileSync('dist/sources.json', JSON.stringify(Object.keys(metafile.inputs).map((path) => `../${path}`)));
