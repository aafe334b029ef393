import { GermaneError } from '@germane/core';
import type { Group } from '../../hit-lines.js';
import { printable } from '../../printable.js';

/** An answer as compact text, before it is cut into pages. */
export interface TextReply {
  readonly blocks: readonly Block[];
  readonly warnings: readonly string[];
}

/** A page that starts inside a block repeats its heading. */
export interface Block extends Group {
  /** Set where the lines are this file's code, each after its number. */
  readonly codeOf?: string;
  /** Where it is set, only these lines, every tenth and those after a gap keep their numbers. */
  readonly landmarks?: readonly number[];
}

export function remark(text: string): Block {
  return { heading: text, lines: [] };
}

export function codeBlock(
  { path, startLine, snippet }: { path: string; startLine: number; snippet: string },
  note = '',
): Block {
  return {
    heading: printable(`${path}${note}`).replaceAll('\n', '\\n'),
    codeOf: path,
    lines: snippet.split('\n').map((text, i) => printable(`${startLine + i} ${text}`).trimEnd()),
  };
}

export function joined(replies: readonly TextReply[]): TextReply {
  return {
    blocks: replies.flatMap(({ blocks }) => blocks),
    warnings: [...new Set(replies.flatMap(({ warnings }) => warnings))],
  };
}

/** Where a call asks for several things, one that fails is a line of the reply. */
export function asRemark(error: unknown): TextReply {
  if (!(error instanceof GermaneError)) throw error;
  return { blocks: [remark(printable(`${error.message} ${error.remedy}`))], warnings: [] };
}
