import { join } from 'node:path';
import type { SourceFile } from '@germane/core';
import { platform } from '@germane/git/internal';
import { Disk } from './gate/disk.js';
import { isTooComplex } from './limits.js';
import { foldersAbove, pathIn } from './root.js';

export interface Indent {
  readonly style: 'tabs' | 'spaces';
  readonly size: number;
  readonly origin: 'editorconfig' | 'detected' | 'default';
}

const DEFAULT: Indent = { style: 'tabs', size: 4, origin: 'default' };

/** The indentation that `.editorconfig` sets. What that leaves unset is detected from the file. */
export async function indentOf(root: string, file: SourceFile): Promise<Indent> {
  const { style, size } = await configured(root, file.path);
  if (style && size) return { style, size, origin: 'editorconfig' };
  const found = await detected(file.text);
  if (!style && !size) return found;
  return {
    style: style ?? (found === DEFAULT ? 'spaces' : found.style),
    size: size ?? found.size,
    origin: 'editorconfig',
  };
}

async function configured(root: string, path: string): Promise<Partial<Indent>> {
  const disk = new Disk(root);
  const files = (platform.isInside(path) ? foldersAbove(path) : []).flatMap((folder) => {
    const name = pathIn(folder, '.editorconfig');
    const text = disk.settings(name);
    const isUsable = typeof text === 'string' && !text.match(/^[ \t]*\[.*/gm)?.some(isTooComplex);
    return isUsable ? [{ name: join(root, name), contents: Buffer.from(text) }] : [];
  });
  if (files.length === 0) return {};
  // In a bundle, a CommonJS package has only a default export.
  const { parseFromFilesSync } = (await import('editorconfig')).default;
  const settings = parseFromFilesSync(join(root, path), files);
  const style = settings.indent_style === 'tab' ? 'tabs' : settings.indent_style === 'space' ? 'spaces' : undefined;
  const size = [settings.indent_size, settings.tab_width].map(Number).find((width) => width >= 1);
  return { style, size };
}

async function detected(text: string): Promise<Indent> {
  const { default: detectIndent } = await import('detect-indent');
  const { type, amount } = detectIndent(text);
  if (!type) return DEFAULT;
  return type === 'tab' ? { ...DEFAULT, origin: 'detected' } : { style: 'spaces', size: amount, origin: 'detected' };
}
