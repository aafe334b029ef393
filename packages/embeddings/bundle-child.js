// Transformers.js imports an image library and a browser runtime, neither of which text on Node needs.
// Bundling it without them shortens the child's start, and spares users both downloads.
import { copyFileSync } from 'node:fs';
import { bundleForNode } from '../../tooling/packaging/bundle.js';

const withoutUnused = {
  name: 'without-unused',
  setup(bundler) {
    bundler.onResolve({ filter: /^(sharp|onnxruntime-web)$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export default {}' }));
  },
};

await bundleForNode({
  entryPoints: ['dist/transformer/child.js'],
  outfile: 'dist/transformer-child.js',
  external: ['onnxruntime-node'],
  plugins: [withoutUnused],
  banner: {
    js: '// Includes Transformers.js (Apache-2.0) and @huggingface/jinja (MIT). Their licences lie beside this file.',
  },
});
copyFileSync('node_modules/@xenova/transformers/LICENSE', 'dist/LICENSE.transformers');
copyFileSync(
  new URL('../../../@huggingface/jinja/LICENSE', import.meta.resolve('@xenova/transformers')),
  'dist/LICENSE.jinja',
);
