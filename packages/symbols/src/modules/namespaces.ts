import { folderOf, type Import, memoize, stemOf } from '@germane/core';
import { ecosystemOf } from '../language-rules.js';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nearest } from './paths.js';

/** The folders of Maven's and Gradle's test source sets. */
const TEST_SOURCES = /(^|\/)src\/(test|\w+Test)\//;

/** Languages whose files declare their package, so that folders do not matter: the JVM's, C# and PHP. */
export class Namespaces implements ModuleSystem {
  private readonly separator: string;
  private readonly members = memoize((name: string) =>
    this.layout.files.pathsInPackage(name).filter((path) => ecosystemOf(path) === this.ecosystem),
  );

  constructor(
    private readonly layout: Layout,
    private readonly ecosystem: 'jvm' | 'csharp' | 'php',
  ) {
    this.separator = ecosystem === 'php' ? '\\' : '.';
  }

  resolve(from: string, { module, names, wildcard }: Import): (string | undefined)[] {
    if (this.ecosystem === 'php' && /\.(php|inc|phtml)$/.test(module)) {
      return [this.layout.first([join(folderOf(from), module), join(module)])];
    }
    const path = module.split(this.separator).filter(Boolean);
    const members = this.visible(path, from);
    const named = names.flatMap(({ name }) => this.filesOf([...path, name], from));
    if (names.length > 0 && !wildcard) return named;
    return [...named, ...(members.length > 0 ? members : this.filesOf(path, from, false))];
  }

  neighbours(path: string, packageName: string | undefined): string[] {
    if (!packageName)
      return this.layout.filesIn(folderOf(path)).filter((other) => ecosystemOf(other) === this.ecosystem);
    const segments = packageName.split(this.separator);
    // C# also sees every namespace around its own.
    const scopes = this.ecosystem === 'csharp' ? prefixesOf(segments) : [segments];
    return scopes.flatMap((scope) => this.visible(scope, path));
  }

  /**
   * The file of the outermost class in a qualified name. A function, or a class in a file of another name, may be
   * anywhere in its package.
   */
  private filesOf(qualified: readonly string[], from: string, mayBeAnywhere = true): string[] {
    for (const scope of prefixesOf(qualified.slice(0, -1))) {
      const members = this.visible(scope, from);
      const next = qualified[scope.length] ?? '';
      const file = nearest(
        members.filter((path) => stemOf(path) === next),
        from,
      );
      if (file) return [file];
      const isLast = mayBeAnywhere && scope.length === qualified.length - 1;
      const isJvmClass = this.ecosystem === 'jvm' && /^[A-Z]/.test(next);
      // Java names a file after its public class, so none of its other files can hold the name.
      const holders = members.filter((path) => !path.endsWith('.java'));
      if (holders.length > 0 && (isLast || isJvmClass)) return holders;
    }
    return [];
  }

  private visible(scope: readonly string[], from: string): string[] {
    const members = scope.length > 0 ? this.members(scope.join(this.separator)) : [];
    return TEST_SOURCES.test(from) ? members : members.filter((path) => !TEST_SOURCES.test(path));
  }
}

/** The longest first. */
function prefixesOf(segments: readonly string[]): string[][] {
  return segments.map((_, dropped) => segments.slice(0, segments.length - dropped));
}
