import { gateEcho } from '@germane/workspace';

export interface Line {
  readonly text: string;
  /** As a model saw it, with masks. */
  readonly shown: string;
  /** Its number in the file as it was, unless an edit wrote it. */
  readonly origin?: number;
}

/** A file in memory, on its way from what it was to what a reply makes of it. */
export interface Draft {
  /** Where its text came from. Nothing for a new file. */
  readonly source?: string;
  readonly before: string;
  readonly original: readonly Line[];
  readonly lines: readonly Line[];
  readonly finalNewline: boolean;
  readonly executable?: boolean;
}

export const NEW_FILE: Draft = { before: '', original: [], lines: [], finalNewline: true };

export async function draftOf(source: string, before: string): Promise<Draft> {
  const shown = (await gateEcho(before, [])).split('\n');
  const texts = before.split('\n');
  const finalNewline = texts.at(-1) === '';
  if (finalNewline) texts.pop();
  const lines = texts.map((text, i) => ({ text, shown: shown[i] ?? '', origin: i + 1 }));
  return { source, before, original: lines, lines, finalNewline };
}

export function textOf({ lines, finalNewline }: Draft): string {
  return lines.map(({ text }) => text).join('\n') + (finalNewline && lines.length > 0 ? '\n' : '');
}

/** Masks a text that may repeat the file's secrets. */
export function gatedFor({ original }: Draft, text: string): Promise<string> {
  return gateEcho(text, [{ plain: original.map((line) => line.text), gated: original.map((line) => line.shown) }]);
}
