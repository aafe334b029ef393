import type { Import } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { join } from '../modules/paths.js';
import { type Declaration, type PackageSystem, squash } from './dependency.js';

const GEM = /^\s*(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[\s(]+["']([\w.-]+)["']([^#]*)/;
const CONSTRAINT = /[,[]\s*["']([~<>=!\s]*\d[^"']*)["']/g;

export function gemPackages(layout: Layout): PackageSystem {
  return {
    manifestsIn: (folder) => [
      ...layout.filesIn(folder).filter((path) => path.endsWith('.gemspec')),
      join(folder, 'Gemfile'),
    ],
    declarations: (manifest) => layout.text(manifest).split('\n').flatMap(declaredOn),
    fit,
  };
}

function declaredOn(line: string, index: number): Declaration[] {
  const [, name, rest = ''] = GEM.exec(line) ?? [];
  const version = [...rest.matchAll(CONSTRAINT)].map(([, constraint]) => constraint).join(', ');
  return name ? [{ name, version, line: index + 1, isLocal: /\bpath:|:path\b/.test(rest) }] : [];
}

/** `rack/test` fits rack-test better than rack, and `active_support/all` fits activesupport. */
function fit(name: string, { module }: Import): number {
  const segments = module.split('/');
  return segments.findLastIndex((_, last) => squash(segments.slice(0, last + 1).join('')) === squash(name)) + 1;
}
