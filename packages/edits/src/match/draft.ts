import { gateEcho } from '@germane/workspace';

export interface Line {
  readonly text: string;
  /** As a model saw it, with masks. */
  readonly shown: string;
  /** Its number in the file as it was, unless an edit wrote it. */
  readonly origin?: number;
  readonly digest: number;
}

export function lineOf(text: string, shown: string = text, origin?: number): Line {
  return { text, shown, origin, digest: digestOf(text) };
}

/** A small integer that is equal for lines that differ only in the space around them, or in how accents are composed. */
export function digestOf(line: string): number {
  const text = line.trim().normalize();
  let digest = 0;
  for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) & 0x3fffffff;
  return digest;
}

/** A file in memory, with its original lines and its lines after the edits so far. */
export interface Draft {
  /** The path that its text was read from. Undefined for a new file. */
  readonly source?: string;
  readonly before: string;
  readonly original: readonly Line[];
  readonly lines: readonly Line[];
  readonly finalNewline: boolean;
  readonly executable?: boolean;
}

export const NEW_FILE: Draft = { before: '', original: [], lines: [], finalNewline: true };

export async function draftOf(source: string, before: string): Promise<Draft> {
  const shown = (await gateEcho(before, [], source)).split('\n');
  const texts = before.split('\n');
  const finalNewline = texts.at(-1) === '';
  if (finalNewline) texts.pop();
  const lines = texts.map((text, i) => lineOf(text, shown[i] ?? '', i + 1));
  return { source, before, original: lines, lines, finalNewline };
}

export function textOf({ lines, finalNewline }: Draft): string {
  return lines.map(({ text }) => text).join('\n') + (finalNewline && lines.length > 0 ? '\n' : '');
}

/** Masks a text that may repeat the file's secrets. */
export function gatedFor({ source, original }: Draft, text: string): Promise<string> {
  return gateEcho(
    text,
    [{ plain: original.map((line) => line.text), gated: original.map((line) => line.shown) }],
    source,
  );
}
