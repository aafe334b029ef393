import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseSync } from '@swc/core';

const PACKAGES = new URL('../../../packages/', import.meta.url);

/** A paragraph of the file is an entry point, then `values:` and `types:` with their names. */
function promised() {
  const text = readFileSync(new URL('promised-exports.txt', import.meta.url), 'utf8').replace(/^#.*/gm, '');
  const entries = text.split(/^(?=@)/m).filter((paragraph) => paragraph.trim());
  return Object.fromEntries(
    entries.map((paragraph) => {
      const [, entry, values = '', types = ''] = /^(\S+)\s*(?:values:(.*?))?(?:types:(.*))?$/s.exec(paragraph);
      const [valueNames, typeNames] = [values, types].map((names) => (names.match(/\S+/g) ?? []).sort());
      return [entry, { values: valueNames, types: typeNames }];
    }),
  );
}

/** The entry points of the packages that can be installed, without the `internal` ones, which promise nothing. */
const ENTRY_POINTS = readdirSync(PACKAGES).flatMap((id) => {
  const manifest = new URL(`${id}/package.json`, PACKAGES);
  if (!existsSync(manifest)) return [];
  const { name, exports, private: isPrivate } = JSON.parse(readFileSync(manifest, 'utf8'));
  return Object.entries(isPrivate ? {} : exports)
    .filter(([subpath]) => !/^\.\/internal(\/|$)/.test(subpath))
    .map(([subpath, target]) => ({ entry: name + subpath.slice(1), target, manifest }));
});

/** The names of the values and types that a declaration file exports. */
function declaredIn(file) {
  return parseSync(readFileSync(file, 'utf8'), { syntax: 'typescript' }).body.flatMap((node) => {
    switch (node.type) {
      case 'ExportAllDeclaration':
        return declaredIn(new URL(node.source.value.replace(/\.js$/, '.d.ts'), file));
      case 'ExportNamedDeclaration':
        return node.specifiers.map(({ exported, orig }) => (exported ?? orig).value);
      case 'ExportDeclaration':
        return (node.declaration.declarations ?? [node.declaration]).map(
          ({ id, identifier }) => (id ?? identifier).value,
        );
      default:
        return [];
    }
  });
}

test('no entry point has gone, and none is new without a promise', () => {
  expect(ENTRY_POINTS.map(({ entry }) => entry).sort()).toEqual(Object.keys(promised()).sort());
});

// An entry point without types is a program or an asset, and exports no names.
test.each(ENTRY_POINTS.filter(({ target }) => target.types))(
  '$entry exports exactly what promised-exports.txt lists',
  async ({ entry, target, manifest }) => {
    const exported = Object.keys(await import(new URL(target.default, manifest).href));
    const declared = [...new Set(declaredIn(new URL(target.types, manifest)))].sort();
    expect({
      values: declared.filter((name) => exported.includes(name)),
      types: declared.filter((name) => !exported.includes(name)),
    }).toEqual(promised()[entry]);
  },
);
