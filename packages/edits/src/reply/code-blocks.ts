import { isMarker } from './blocks.js';
import { startsDiff } from './diffs.js';
import { ASK_FOR_ALL, type CodeBlock, type Naming, type ParsedLines } from './edit.js';
import { startsEnvelope } from './envelopes.js';
import { fenceOf, indentOf, isBlank, isProse, outdented } from './lines.js';
import { looksLikeFile, namesFile, namingIn, pathLine, pathsIn, SPEAKS_OF_NEW_FILE } from './naming.js';

export interface ParsedCode extends ParsedLines {
  /** The path on the fence or in its first line. */
  readonly ownPath?: string;
  /** It holds only that path, as a heading for what follows. */
  readonly isHeading?: boolean;
}

const FILE_TAG = /^\s*<file (?:path|name)="[^"]+"[^>]*>\s*$/;
/** Fences nest deeper than this only where one was never closed. */
const MAX_NESTING = 3;

/** Reads a fence, or a `<file>` element, that holds plain code. Undefined for other lines, and for a fence with edits. */
export function readCodeBlock(
  lines: readonly string[],
  start: number,
  proseBefore: () => readonly string[],
  previous: CodeBlock | undefined,
): ParsedCode | undefined {
  const opener = lines[start] ?? '';
  const fence = fenceOf(opener);
  if (!fence && !(FILE_TAG.test(opener) && !fenceOf(lines[start + 1] ?? ''))) return undefined;
  const margin = fence ? opener.indexOf(fence.marks) : 0;
  const { end, reached } = extentOf(lines, start, fence?.marks, margin);
  const body = lines.slice(start + 1, end).map((line) => outdented(line, margin));
  // A fence that holds edits is only their wrapper.
  if (reached === 'edit' && !hasUnclosedCode(body)) return undefined;

  const naming = namingAround([...proseBefore(), opener], lines.slice(end + 1, end + 3), previous);
  const language = /^[\w+#-]+(?![\w+#./-])/.exec(fence?.info ?? '')?.[0].toLowerCase() ?? '';
  const blocks = filesIn({ kind: 'code', ...naming, lines: body, language, replyLine: start + 1 });
  const path = blocks[0]?.path ?? naming.addressed?.[0];
  if (reached !== 'closer') {
    if (path === undefined || body.every(isBlank)) return undefined;
    const reason = `is cut off: the block for ${path} at its line ${start + 1} is never closed`;
    return { end, fault: { reason, remedy: ASK_FOR_ALL } };
  }
  const [onlyLine, ...more] = body.filter((line) => !isBlank(line));
  const heading = more.length === 0 && !namesFile(naming) && pathLine(onlyLine ?? '')?.path;
  if (heading && looksLikeFile(heading)) return { end: end + 1, ownPath: heading, isHeading: true };
  if (/^(?:diff|patch)$/.test(language) && body.some((line) => /^[-+](?!--|\+\+)/.test(line)))
    return { end: end + 1, warnings: [`The diff at line ${start + 2} of the reply has no @@ line, and was left out.`] };

  const mayRunOn = path !== undefined && isProse(path) && opensBareFenceNext(lines, end, fence?.marks);
  const doubt = mayRunOn ? 'may run on past a fence inside it. Put it in a longer fence' : undefined;
  const ownPath = blocks.findLast(({ pathComment }) => pathComment)?.path ?? pathLine(opener)?.path;
  return { end: end + 1, ownPath, edits: blocks.map((block) => ({ doubt, ...block })) };
}

/** A block that the prose before it leaves unnamed may be the "after" of the one before, or be named just below. */
function namingAround(prose: readonly string[], below: readonly string[], previous: CodeBlock | undefined): Naming {
  const naming = namingIn(prose);
  if (namesFile(naming)) return naming;
  const isSequel = /^\W*(?:after|new|updated|fixed)\b|\b(?:with|to|becomes?)(?: this| the following)?\W*$/i;
  if (previous && isSequel.test(naming.sentence ?? '')) {
    const { path, mentions, addressed } = previous;
    return { path, mentions, addressed, sentence: naming.sentence };
  }
  const caption = below.find((line) =>
    /^\W*(?:save|put|place|add|paste) (?:this|that|it|the above)\b.*[^:]$/i.test(line),
  );
  return caption === undefined ? naming : namingIn([caption]);
}

/** A warning for each path in some prose that has code below it which is not in a plain fence, as on a web page. */
export function unfencedCode(prose: readonly string[]): string[] {
  const warnings: string[] = [];
  let title: string | undefined;
  for (const line of prose) {
    const announced = SPEAKS_OF_NEW_FILE.test(line) && line.trimEnd().endsWith(':') ? pathsIn(line)[0] : undefined;
    const path = /^\s*[-*+] /.test(line) ? undefined : (pathLine(line)?.path ?? announced);
    if (path !== undefined && looksLikeFile(path)) title = path;
    else if (title && /^(?: {2,}|\t)[\w<"]|[;{]$|^\w+ = |^> ?(?:```|~~~)/.test(line)) {
      warnings.push(`The code under ${title} is in no fence or edit, and was left out.`);
      title = undefined;
    }
  }
  return warnings;
}

/** Models nest fences of one length, as in a README with examples. One with a language can only open. */
function extentOf(
  lines: readonly string[],
  start: number,
  marks: string | undefined,
  margin: number,
): { end: number; reached: 'closer' | 'edit' | 'end' } {
  let depth = 1;
  for (let end = start + 1; end < lines.length; end++) {
    const line = lines[end] ?? '';
    if (isMarker(line) || startsEnvelope(line) || startsDiff(lines, end)) return { end, reached: 'edit' };
    const inner = fenceOf(line);
    if (marks === undefined) depth += Number(FILE_TAG.test(line)) - Number(line.trim() === '</file>');
    else if (inner?.marks.startsWith(marks) && indentOf(line).length < margin + 2) depth += inner.info ? 1 : -1;
    if (depth === 0) return { end, reached: 'closer' };
    if (depth > MAX_NESTING) return { end, reached: 'end' };
  }
  return { end: lines.length, reached: 'end' };
}

/** Whether the lines between a fence and its first edit are code that lost its closing fence, and not a preamble. */
function hasUnclosedCode(body: readonly string[]): boolean {
  const inner = body.findIndex((line) => fenceOf(line));
  const own = (inner < 0 ? body : body.slice(0, inner)).filter((line) => !isBlank(line));
  return own.length > 2 && own.some((line) => /^\s+\S|[;{}()]$|\s=\s/.test(line)) && own.slice(1).some(pathLine);
}

/** A document's example in a bare fence looks like the document's end, and the example's end like a new block. */
function opensBareFenceNext(lines: readonly string[], end: number, marks: string | undefined): boolean {
  let next = end + 1;
  while (next < lines.length && !fenceOf(lines[next] ?? '')) next++;
  const fence = fenceOf(lines[next] ?? '');
  const isAnotherFile = namingIn(lines.slice(end + 1, next).slice(-2)).path !== undefined;
  return fence?.info === '' && fence.marks === marks && !isAnotherFile;
}

/** Takes the path from a first-line comment. A fence that starts so may hold several files, each under such a comment. */
function filesIn(block: CodeBlock): CodeBlock[] {
  const { lines, language } = block;
  const first = /^(?:#!|<\?)/.test(lines[0] ?? '') ? 1 : 0;
  const isDocument = /^(?:markdown|mdx?)$/.test(language) || isProse(block.path ?? '');
  const pathAt = (index: number): Naming | undefined => {
    const line = lines[index] ?? '';
    const isComment = /^(?:\/[/*]|<!--|-- )/.test(line) || (line.startsWith('#') && !isDocument);
    const isBare = index === 0 && !block.path && language !== '' && !pathLine(lines[1] ?? '');
    const named = isComment || isBare ? pathLine(line.replace(/^#(?=[^\s#!])/, '# ')) : undefined;
    return named && looksLikeFile(named.path) ? named : undefined;
  };
  if (!pathAt(first)) {
    const remark = /^(?:\/[/*]|<!--|-- |# )(.{0,200})/.exec(lines[0] ?? '')?.[1] ?? '';
    const mentions = pathsIn(remark).filter(looksLikeFile);
    return [block.path || mentions.length === 0 ? block : { ...block, ...namingIn([remark.trim()]), path: undefined }];
  }
  const later = [...lines.keys()].filter((i) => i > first && isBlank(lines[i - 1] ?? '') && pathAt(i));
  return [first, ...later].map((at, n) => {
    const from = n === 0 ? 0 : at;
    const own = lines.slice(from, later[n]).filter((_, i) => from + i !== at);
    const { path = '', line } = pathAt(at) ?? {};
    const outer = n === 0 ? block.path : undefined;
    const agrees = outer === undefined || `/${outer}`.endsWith(`/${path}`) || path.endsWith(`/${outer}`);
    return {
      ...block,
      path: outer !== undefined && outer.length > path.length ? outer : path,
      line: line ?? block.line,
      lines: own,
      pathComment: { text: lines[at] ?? '', index: at - from },
      replyLine: block.replyLine + from,
      ...(!agrees && { doubt: `is named both ${outer} and ${path}` }),
    };
  });
}
