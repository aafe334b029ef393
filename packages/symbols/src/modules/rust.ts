import { folderOf, type Import, memoize, stemOf } from '@germane/core';
import { libraryNamed, targetsAround } from './cargo-toml.js';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nameOf } from './paths.js';

/** Walks the tree of modules, where a module is the file that holds it. */
export class RustModules implements ModuleSystem {
  private readonly lines = memoize((path: string) => this.layout.text(path).split('\n'));
  private readonly libraries = memoize((folder: string) =>
    memoize((name: string) => libraryNamed(this.layout, name, folder)),
  );

  constructor(private readonly layout: Layout) {}

  resolve(from: string, { module, names, startLine }: Import): (string | undefined)[] {
    const path = module.split('::').filter(Boolean);
    // In `mod tests { use super::*; }`, `super` is this very file.
    const inline = path[0] === 'super' ? inlineDepth(this.lines(from), startLine) : 0;
    const segments = path.map((segment, i) => (segment === 'super' && i < inline ? 'self' : segment));
    return [segments, ...names.map(({ name }) => [...segments, name])].map((whole) => this.walk(from, whole));
  }

  /** A path that starts with the name of one of its crates. */
  offered({ module, names }: Import): (string | undefined)[] {
    const [crate = '', ...path] = module.split('::').filter(Boolean);
    const roots = this.layout.endingWith('Cargo.toml').map((manifest) => this.libraries(folderOf(manifest))(crate));
    const root = roots.find((file) => file !== undefined);
    return root
      ? [path, ...names.map(({ name }) => [...path, name])].map((rest) => this.walk(root, ['self', ...rest]))
      : [];
  }

  /** Stops at the file whose next segment is an item or an inline module. */
  private walk(from: string, [head, ...rest]: readonly string[]): string | undefined {
    let file = head === undefined ? undefined : this.startOf(from, head);
    for (const segment of rest) {
      const next = file && this.step(file, segment);
      if (!next) break;
      file = next;
    }
    return file;
  }

  private startOf(from: string, head: string): string | undefined {
    return head === 'crate' ? this.rootOf(from) : (this.step(from, head) ?? this.libraries(folderOf(from))(head));
  }

  private step(file: string, segment: string): string | undefined {
    if (segment === 'self') return file;
    if (segment === 'super') return this.parentOf(file);
    const ownsFolder = nameOf(file) === 'mod.rs' || this.parentOf(file) === undefined;
    const child = `${ownsFolder ? folderOf(file) : file.slice(0, -'.rs'.length)}/${segment.replace(/^r#/, '')}`;
    return this.layout.first([join(`${child}.rs`), join(child, 'mod.rs')]);
  }

  private rootOf(file: string): string {
    const parent = this.parentOf(file);
    return parent === undefined ? file : this.rootOf(parent);
  }

  /** Undefined for the root of a crate. */
  private readonly parentOf = memoize((file: string): string | undefined => {
    const targets = targetsAround(this.layout, file);
    if (/(^|\/)(lib|main)\.rs$/.test(file) || targets.includes(file)) return undefined;
    const own = nameOf(file) === 'mod.rs' ? folderOf(file) : file;
    const folder = folderOf(own);
    const inside = ['mod.rs', 'lib.rs', 'main.rs'].map((name) => join(folder, name));
    const candidates = [`${folder}.rs`, ...inside, ...targets.filter((target) => folderOf(target) === folder)];
    const present = candidates.filter((path) => path !== file && this.layout.files.has(path));
    // A library and a program often share a folder.
    const declares = (path: string): boolean => this.layout.text(path).includes(`mod ${stemOf(own)};`);
    return (present.length > 1 ? present.find(declares) : undefined) ?? present[0];
  });
}

/** How many `mod name {` blocks enclose a line, going by indentation. */
function inlineDepth(lines: readonly string[], line: number): number {
  let indent = lines[line - 1]?.search(/\S/) ?? 0;
  let depth = 0;
  for (let i = line - 2; i >= 0 && indent > 0; i--) {
    const text = lines[i] ?? '';
    const own = text.search(/\S/);
    if (own < 0 || own >= indent || !text.trimEnd().endsWith('{')) continue;
    indent = own;
    if (/\bmod \w+ \{/.test(text)) depth++;
  }
  return depth;
}
