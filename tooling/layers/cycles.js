import { posix } from 'node:path';

/** Cycles of imports among one package's files, each as a path that ends where it starts. Type-only imports count. */
export function cyclesIn(files) {
  const withoutExtension = (path) => path.replace(/\.[cm]?[jt]sx?$/, '');
  const byModule = new Map(files.map((file) => [withoutExtension(file.path), file]));
  const importedBy = ({ path, imports }) =>
    imports
      .filter((specifier) => specifier.startsWith('.'))
      .flatMap((specifier) => byModule.get(withoutExtension(posix.join(posix.dirname(path), specifier))) ?? []);

  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file.path)) return [[...trail.slice(trail.indexOf(file.path)), file.path]];
    if (visited.has(file)) return [];
    visited.add(file);
    return importedBy(file).flatMap((next) => visit(next, [...trail, file.path]));
  };
  return files.flatMap((file) => visit(file, []));
}
