import { folderOf } from '@germane/core';
import type { FileSearch } from '@germane/syntax/internal';
import type { Layout } from './layout.js';
import { join, nearest, upwards } from './paths.js';

export function fileSearch(layout: Layout, from: string): FileSearch {
  const folder = folderOf(from);
  return {
    beside: (path) => layout.first([join(folder, path)]),
    above: (...paths) => layout.first(upwards(folder).flatMap((parent) => paths.map((path) => join(parent, path)))),
    inFolder: (other, fitting) => layout.filesIn(join(folder, other)).filter((path) => fitting.test(path)),
    atRoot: (path) => layout.first([join(path)]),
    endingWith: (tails, fits = () => true) =>
      nearest(tails.flatMap((tail) => layout.endingWith(join(tail))).filter(fits), from),
    inPackage: (name) => nearest(layout.files.pathsInPackage(name), from),
  };
}
