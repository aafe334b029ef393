import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from '@swc/core';

const GROUPS = ['packages', 'apps', 'tooling'];

/** Each workspace package with its manifest and what its `src` imports. Paths are relative to `root`, with `/`. */
export function readPackages(root) {
  return GROUPS.filter((group) => existsSync(join(root, group)))
    .flatMap((group) => readdirSync(join(root, group)).map((id) => ({ group, id, folder: `${group}/${id}` })))
    .filter(({ folder }) => existsSync(join(root, folder, 'package.json')))
    .map((place) => ({
      ...place,
      manifest: JSON.parse(readFileSync(join(root, place.folder, 'package.json'), 'utf8')),
      files: sourcesIn(root, `${place.folder}/src`).map((path) => ({ path, ...usesIn(join(root, path)) })),
    }));
}

function sourcesIn(root, folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.[cm]?[jt]sx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .sort();
}

function usesIn(file) {
  const nodes = [
    ...nodesOf(
      parseSync(readFileSync(file, 'utf8'), { syntax: 'typescript', decorators: true, tsx: file.endsWith('x') }),
    ),
  ];
  const objects = nodes.map((node) => (node.type === 'MemberExpression' ? node.object : node.callee));
  return {
    imports: [...new Set(nodes.flatMap((node) => specifierOf(node) ?? []))],
    /** Names that are called, or whose members are read. */
    invoked: new Set(objects.flatMap((node) => (node?.type === 'Identifier' ? node.value : []))),
  };
}

function specifierOf({ type, source, argument, callee, arguments: args }) {
  if (type === 'TsImportType') return argument.value;
  if (type === 'CallExpression' && (callee.type === 'Import' || callee.value === 'require')) {
    return args[0]?.expression.type === 'StringLiteral' ? args[0].expression.value : undefined;
  }
  return source?.value;
}

function* nodesOf(value) {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value;
  for (const child of Object.values(value)) yield* nodesOf(child);
}
