// Builds the extension for this machine's platform. The argument is the file to write, by default germane.vsix.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVSIX } from '@vscode/vsce';
import { licencesOf } from '../../../tooling/packaging/licences.js';
import { APP, bundleAll, loadManifest } from './bundles.js';
import { copyRuntimePackages, TARGET } from './runtime-packages.js';

const panelFile = (name) => fileURLToPath(import.meta.resolve(`@germane/panel/${name}`));
const packagePath = resolve(process.argv[2] ?? 'germane.vsix');
const stage = mkdtempSync(join(tmpdir(), 'germane-vsix-'));
try {
  const dist = join(stage, 'dist');
  const copied = copyRuntimePackages(join(dist, 'node_modules'));
  const sources = await bundleAll(dist, copied);

  cpSync(join(APP, 'media'), join(stage, 'media'), { recursive: true });
  for (const name of ['panel.js', 'panel.css']) cpSync(panelFile(name), join(stage, 'media', name));
  const pageSources = JSON.parse(readFileSync(panelFile('sources.json'), 'utf8')).map((path) =>
    join(panelFile('sources.json'), '..', path),
  );
  cpSync(join(APP, 'README.md'), join(stage, 'README.md'));
  cpSync(join(APP, '../../LICENSE'), join(stage, 'LICENSE.txt'));
  writeFileSync(join(stage, 'THIRD-PARTY.txt'), licencesOf([...sources, ...pageSources]));
  writeFileSync(join(stage, 'package.json'), JSON.stringify(await loadManifest(), null, 2));

  await createVSIX({ cwd: stage, packagePath, target: TARGET, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(stage, { recursive: true, force: true });
}
