import { folderOf } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { listAt, type Table, tableAt, textAt } from '../modules/manifest-data.js';
import { type Declaration, lineOf } from './dependency.js';

/** Versions may come from properties and `dependencyManagement`, in this POM or those in the folders above. */
export function fromPom(layout: Layout, path: string): Declaration[] {
  const poms = layout.above(folderOf(path), 'pom.xml').map((pom) => tableAt(layout.manifest(pom, 'xml'), 'project'));
  const managed = poms.flatMap((pom) => dependenciesOf(tableAt(pom, 'dependencyManagement')));
  const scopes = [poms[0], ...listAt(poms[0], 'profiles', 'profile')];
  return scopes.flatMap(dependenciesOf).map((dependency) => {
    const name = nameOf(dependency);
    const version = [dependency, ...managed.filter((other) => nameOf(other) === name)]
      .map((source) => textAt(source, 'version'))
      .find(Boolean);
    return {
      name: expand(name, poms),
      version: version && expand(version, poms),
      line: lineOf(layout.text(path), `<artifactId>${textAt(dependency, 'artifactId')}<`, '<dependencies>'),
      isLocal: /^\$\{project\.(parent\.)?version\}$/.test(version ?? ''),
    };
  });
}

function dependenciesOf(scope: unknown): unknown[] {
  return listAt(scope, 'dependencies', 'dependency').filter((dependency) => textAt(dependency, 'artifactId'));
}

function nameOf(dependency: unknown): string {
  return `${textAt(dependency, 'groupId') ?? ''}:${textAt(dependency, 'artifactId')}`;
}

/** A property may name another, or in a broken file itself. */
function expand(text: string, poms: readonly Table[], depth = 3): string {
  return text.replace(/\$\{([^}]+)\}/, (reference, key: string) => {
    const value = poms
      .map((pom) => textAt(pom, 'properties', key) ?? textAt({ project: pom }, ...key.split('.')))
      .find(Boolean);
    return value && depth > 0 ? expand(value, poms, depth - 1) : reference;
  });
}
