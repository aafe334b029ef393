import { posix } from 'node:path';
import type { ExaminedChange } from '../change/examined-change.js';

/**
 * Whether a file is built against a release of the changed code, and so meets the change only at its next upgrade. That is
 * so between two Go modules of one repository, unless a `go.work` or a `replace` joins them.
 */
export function usesRelease({ names }: ExaminedChange, path: string, changedPath: string): boolean {
  const { project } = names.imports;
  if (!path.endsWith('.go') || !project.has(path)) return false;
  const nearest = (name: string, from: string): string | undefined => {
    const folder = posix.dirname(from);
    const file = posix.join(folder, name);
    return project.has(file) ? file : folder === '.' ? undefined : nearest(name, folder);
  };
  const [own, changed] = [nearest('go.mod', path), nearest('go.mod', changedPath)];
  if (!own || !changed || own === changed || nearest('go.work', path)) return false;
  const module = /^\s*module\s+"?([^\s"]+)/m.exec(project.text(changed) ?? '')?.[1];
  const replaced = [...(project.text(own) ?? '').matchAll(/(\S+)(?: v\S+)?\s+=>\s*\./g)];
  return !replaced.some(([, name]) => name === module);
}
