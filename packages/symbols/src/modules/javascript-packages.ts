import { isBuiltin } from 'node:module';
import { folderOf, groupBy } from '@germane/core';
import { findScript, targetsOf } from './javascript-files.js';
import type { Layout } from './layout.js';
import { type Table, tableAt, textAt, textsAt } from './manifest-data.js';
import { exportsOf, rangeOf, splitSpecifier } from './package-json.js';
import { join, nearest } from './paths.js';

const ENTRY_FIELDS = ['source', 'module', 'main', 'types', 'typings'];
const OUTPUT_FOLDER = /^(dist|build|lib|out|esm|cjs|es|umd|types)\//;
const OUTPUT_EXTENSION = /(\.d\.[cm]?ts|\.[cm]?js)$/;

/** The workspace's own packages, as their package.json files describe them. */
export class JavaScriptPackages {
  private byName?: Map<string | undefined, string[]>;

  constructor(private readonly layout: Layout) {}

  /** The source file of a bare specifier, or of one of the package's own `#imports`. */
  resolve(folder: string, specifier: string): string | undefined {
    if (specifier.startsWith('#')) return this.internal(folder, specifier);
    const { name, subpath } = splitSpecifier(specifier);
    const root = this.rootOf(folder, name);
    return root === undefined ? undefined : this.entryOf(root, subpath);
  }

  /** The source file behind a subpath of the package in `root`, which need have no package.json. */
  entryOf(root: string, subpath: string): string | undefined {
    const manifest = this.read(join(root, 'package.json'));
    const fields = subpath === '.' ? ENTRY_FIELDS.flatMap((field) => textsAt(manifest, field)) : [];
    const guesses = subpath === '.' ? ['index'] : [subpath];
    if (Object.keys(manifest).length > 0) guesses.push(join('src', subpath, subpath === '.' ? 'index' : ''));
    return this.sourceOf(root, [...targetsOf(exportsOf(manifest), subpath), ...fields]) ?? this.sourceOf(root, guesses);
  }

  private internal(folder: string, specifier: string): string | undefined {
    const [manifest] = this.layout.above(folder, 'package.json');
    if (manifest === undefined) return undefined;
    return this.sourceOf(folderOf(manifest), targetsOf(tableAt(this.read(manifest), 'imports'), specifier));
  }

  private rootOf(folder: string, name: string): string | undefined {
    const manifests = this.layout.above(folder, 'package.json');
    for (const path of manifests) {
      const range = rangeOf(this.read(path), name);
      const linked = /^(?:file|link|portal):(.*)/.exec(range ?? '')?.[1];
      if (linked !== undefined) return join(folderOf(path), linked);
      if (range?.startsWith('workspace:')) return this.named(name, path, () => true);
      // A fixture or a fork may bear the name of a package that really comes from the registry.
      if (range !== undefined) return this.named(name, path, (root) => this.isMember(root, manifests));
      if (textAt(this.read(path), 'name') === name) return folderOf(path);
    }
    return isBuiltin(name) ? undefined : this.named(name, join(folder, 'package.json'), () => true);
  }

  private named(name: string, from: string, accepts: (root: string) => boolean): string | undefined {
    this.byName ??= groupBy(this.layout.endingWith('package.json'), (path) => textAt(this.read(path), 'name'));
    const candidates = (this.byName.get(name) ?? []).filter((path) => accepts(folderOf(path)));
    const manifest = nearest(candidates, from);
    return manifest === undefined ? undefined : folderOf(manifest);
  }

  /** npm and Yarn link a member of `workspaces` under an ordinary version range. */
  private isMember(root: string, manifests: readonly string[]): boolean {
    return manifests.some((path) =>
      [...textsAt(this.read(path), 'workspaces'), ...textsAt(this.read(path), 'workspaces', 'packages')].some((glob) =>
        matchesFolders(join(folderOf(path), glob), root),
      ),
    );
  }

  /** Prefers the source of a build output to the output, even where that is committed. */
  private sourceOf(root: string, targets: readonly string[]): string | undefined {
    const paths = targets.map((target) => join(target));
    const options = tableAt(this.layout.manifest(join(root, 'tsconfig.json'), 'json'), 'compilerOptions');
    const candidates = [...paths.flatMap((path) => sourcesBehind(path, options)), ...paths];
    return findScript(
      this.layout,
      candidates.map((path) => join(root, path)),
    );
  }

  private read(path: string): Table {
    return this.layout.manifest(path, 'json');
  }
}

/** `dist/esm/a.js` may come from `src/esm/a`, `src/a` or `a`, or from wherever the compiler's options say. */
function sourcesBehind(output: string, options: Table): string[] {
  const stem = output.replace(OUTPUT_EXTENSION, '');
  const outDir = `${join(textAt(options, 'outDir') ?? 'dist')}/`;
  const inner = stem.startsWith(outDir) ? stem.slice(outDir.length) : stem.replace(OUTPUT_FOLDER, '');
  if (inner === stem) return [];
  const roots = [...textsAt(options, 'rootDir'), 'src'];
  const sources = roots.flatMap((root) => [join(root, inner), join(root, inner.replace(OUTPUT_FOLDER, ''))]);
  // A committed lib/ is often the source itself.
  return [...sources, stem, inner];
}

/** Compares segment by segment, where `*` stands for any run of characters and `**` for all that remains. */
function matchesFolders(glob: string, folder: string): boolean {
  const patterns = glob.split('/');
  const segments = folder.split('/');
  const depth = patterns.includes('**') ? patterns.indexOf('**') : Math.max(patterns.length, segments.length);
  return Array.from({ length: depth }).every((_, i) => {
    const [pattern, segment] = [patterns[i], segments[i]];
    return pattern !== undefined && segment !== undefined && targetsOf({ [pattern]: '' }, segment).length > 0;
  });
}
