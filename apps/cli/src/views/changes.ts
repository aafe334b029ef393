import { counted } from '@germane/core';
import type { Applied } from '@germane/engine';
import { type Colours, printable, resultColours } from '../terminal.js';

/** Coloured on a terminal. In a pipe it is left as it is, so that it can be applied. */
export function diffText(files: readonly { readonly diff: string }[]): string {
  const diff = files.map((file) => file.diff).join('\n');
  if (!process.stdout.isTTY) return diff;
  return printable(diff)
    .split('\n')
    .map((line) => colourOf(line, resultColours)(line))
    .join('\n');
}

/** `verb` says what happened to the files, or what would happen. */
export function changeNote(verb: string, { files }: Applied): string {
  const names = files.map(({ path, change }) => (change === 'modified' ? path : `${path} (${change})`));
  return `${verb} ${counted(files.length, 'file')}: ${names.join(', ')}.`;
}

function colourOf(line: string, { bold, cyan, green, red }: Colours): (text: string) => string {
  if (/^(--- (a\/|\/dev)|\+\+\+ (b\/|\/dev)|diff )/.test(line)) return bold;
  return { '@': cyan, '+': green, '-': red }[line.charAt(0)] ?? String;
}
