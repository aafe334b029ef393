import type { Import } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { join } from '../modules/paths.js';
import type { PackageSystem } from './dependency.js';
import { fromPyproject, fromRequirements, fromSetupCfg } from './python-manifests.js';

/** Well-known distributions whose module no rule would guess. */
const MODULES = new Map([
  ['attrs', 'attr'],
  ['beautifulsoup4', 'bs4'],
  ['djangorestframework', 'rest-framework'],
  ['dnspython', 'dns'],
  ['gitpython', 'git'],
  ['grpcio', 'grpc'],
  ['opencv-python', 'cv2'],
  ['opencv-python-headless', 'cv2'],
  ['pillow', 'pil'],
  ['protobuf', 'google-protobuf'],
  ['pycryptodome', 'crypto'],
  ['scikit-image', 'skimage'],
  ['scikit-learn', 'sklearn'],
  ['setuptools', 'pkg-resources'],
]);

export function pythonPackages(layout: Layout): PackageSystem {
  return {
    manifestsIn: (folder) => [
      join(folder, 'pyproject.toml'),
      join(folder, 'setup.cfg'),
      ...[...layout.filesIn(folder), ...layout.filesIn(join(folder, 'requirements'))]
        .filter((path) => /requirements([^/]*|\/[^/]*)\.txt$/.test(path))
        .sort((a, b) => a.length - b.length),
    ],
    declarations(manifest) {
      const text = layout.text(manifest);
      if (manifest.endsWith('.toml')) return fromPyproject(layout.manifest(manifest, 'toml'), text);
      return manifest.endsWith('.cfg') ? fromSetupCfg(text) : fromRequirements(text.split('\n'));
    },
    fit: fitOfDistribution,
  };
}

/** `google.cloud.storage` fits google-cloud-storage, `yaml` PyYAML and `dateutil` python-dateutil. */
export function fitOfDistribution(name: string, { module, names }: Import): number {
  if (module.startsWith('.')) return 0;
  const distribution = canonical(name);
  const bare = distribution.replace(/^(python-|py-?)|-(python|py|binary)$/g, '');
  const segments = [...module.split('.'), ...names.slice(0, 1).map((imported) => imported.name)];
  const modules = segments.map((_, last) => canonical(segments.slice(0, last + 1).join('.')));
  const depthOf = (spelling: string | undefined): number => modules.indexOf(spelling ?? '') + 1;
  return Math.max(depthOf(distribution), depthOf(MODULES.get(distribution)), depthOf(bare) - 0.5);
}

function canonical(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
