import { readFileSync } from 'node:fs';
import { golden } from '@germane/test-kit';
import { parseSync } from '@swc/core';

/** The values and types that a declaration file exports. */
function exportsOf(file) {
  return parseSync(readFileSync(file, 'utf8'), { syntax: 'typescript' }).body.flatMap((node) => {
    switch (node.type) {
      case 'ExportAllDeclaration':
        return exportsOf(new URL(node.source.value.replace(/\.js$/, '.d.ts'), file));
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

// A name in a golden file is a promise to consumers: add one on purpose, and take none away.
test.each(['engine', 'token-budgeter', 'prompt-builder'])('@germane/%s exports what it has promised', (id) => {
  const names = exportsOf(new URL(`../../../packages/${id}/dist/index.d.ts`, import.meta.url));
  const listing = `${names.sort().join('\n')}\n`;
  expect(listing).toBe(golden(new URL(`golden/${id}.txt`, import.meta.url), listing));
});
