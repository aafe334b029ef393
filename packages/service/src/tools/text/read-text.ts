import { join } from 'node:path';
import { counted, type LineRange, lineRange, linesIn, splitLines } from '@germane/core';
import { encodingWarnings } from '@germane/workspace/internal';
import { symbolHits } from '../../hit-lines.js';
import { printable } from '../../printable.js';
import { targetInWorkspace } from '../targets.js';
import type { ToolContext } from '../tool.js';
import { asRemark, codeBlock, joined, remark, type TextReply } from './text-reply.js';

/** A name with more definitions than this gets a line for each, and no code. */
const MAX_MEANINGS = 3;
const MAX_LISTED = 12;

/** The code of names, files and parts of files. */
export async function readText(wanted: readonly string[], context: ToolContext): Promise<TextReply> {
  const replies: TextReply[] = [];
  for (const written of new Set(wanted)) replies.push(await readOne(written, context).catch(asRemark));
  return joined(replies);
}

async function readOne(written: string, context: ToolContext): Promise<TextReply> {
  const { path, first, last, symbol, exists } = targetInWorkspace(written, context);
  if (!exists && first === undefined && !path.includes('/')) return definitionsText({ name: written }, context);
  if (exists && symbol !== undefined) return definitionsText({ name: symbol, in: path }, context);
  return first !== undefined && last !== undefined
    ? linesText(path, context, lineRange(first, last))
    : linesText(written, context);
}

async function definitionsText(named: { name: string; in?: string }, context: ToolContext): Promise<TextReply> {
  const { engine, signal } = context;
  const { results, total } = await engine.symbol({
    ...named,
    query: 'definition',
    lsp: false,
    limit: MAX_LISTED,
    signal,
  });
  if (total === 0)
    return { blocks: [remark(printable(`${named.name} is defined outside the workspace.`))], warnings: [] };
  if (total > MAX_MEANINGS) {
    const heading = remark(printable(`${named.name} has ${counted(total, 'definition')}. Read one as FILE:LINE.`));
    return { blocks: [heading, ...symbolHits(results)], warnings: [] };
  }
  const texts = results.map(async (result): Promise<TextReply> => {
    if (result.repository !== undefined) return { blocks: [codeBlock(result)], warnings: [] };
    return linesText(join(engine.root, result.path), context, result);
  });
  return joined(await Promise.all(texts));
}

/** A range may run past the end of its file. */
async function linesText(target: string, { engine }: ToolContext, asked?: LineRange): Promise<TextReply> {
  const file = await engine.read(target);
  const lines = splitLines(file.text);
  const range = asked ?? file.range ?? lineRange(1, lines.length);
  const startLine = Math.max(1, range.startLine);
  const shown = linesIn(lines, lineRange(startLine, range.endLine));
  const block =
    shown.length > 0
      ? { ...codeBlock({ path: file.path, startLine, snippet: shown.join('\n') }), landmarks: [] }
      : remark(printable(`No such lines: ${file.path} has ${counted(lines.length, 'line')}.`));
  return { blocks: [block], warnings: encodingWarnings([file]) };
}
