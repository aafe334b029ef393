// Edits JSON with comments. jsonc-parser's own `modify` reformats neighbouring lines, and drops comments beside what it removes.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { UnusableFile } from './part.js';

export type JsonPath = readonly (string | number)[];

const COMMENT = String.raw`//[^\r\n]*(?![^\r\n])|/\*(?:[^*]|\*(?!/))*\*/`;
const UP_TO_COMMA = new RegExp(String.raw`^(?:\s|${COMMENT})*,`);

export function valueAt(text: string, path: JsonPath): unknown {
  const node = nodeAt(text, path);
  // The library's objects have no prototype, which a deep comparison would count as a difference.
  return node && JSON.parse(JSON.stringify(getNodeValue(node)));
}

/** Adds a last member, and any parents that it lacks. A number in the path means the end of an array. */
export function withValue(text: string, path: JsonPath, value: unknown): string {
  if (!nodeAt(text, [])) return withValue(`${text.trim() ? `${text}\n` : ''}{}\n`, path, value);
  const [above, key] = [path.slice(0, -1), path.at(-1) ?? ''];
  const parent = nodeAt(text, above);
  const isItem = typeof key === 'number';
  if (!parent) return withValue(text, above, isItem ? [value] : { [key]: value });
  if (parent.type !== (isItem ? 'array' : 'object'))
    throw new UnusableFile(`has a "${above.join('.')}" that is not an ${isItem ? 'array' : 'object'}`);

  const last = parent.children?.at(-1);
  const isOnOneLine = last !== undefined && !text.slice(parent.offset, endOf(parent)).includes('\n');
  const step = isOnOneLine ? '' : (/^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ');
  const indent = indentAt(text, parent.offset);
  const member = (isItem ? '' : `${JSON.stringify(key)}: `) + JSON.stringify(value, undefined, step);
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = isOnOneLine ? ` ${member}` : `\n${member}`.replaceAll('\n', lineEnd + indent + step);

  const at = text.slice(0, endOf(parent) - 1).trimEnd().length;
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  if (!last) return head + lines + (/^[ \t]*\r?\n/.test(tail) ? '' : lineEnd + indent) + tail;
  if (commaAfter(text, last) !== undefined) return `${head}${lines},${tail}`;
  return `${head.slice(0, endOf(last))},${head.slice(endOf(last))}${lines}${tail}`;
}

/** Removes a member, and each parent that then holds nothing, not even a comment. */
export function withoutValue(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  const member = node.parent?.type === 'property' ? node.parent : node;
  const { parent } = member;
  if (!parent) return text.trim().length === node.length ? '' : text;
  const around = text.slice(parent.offset + 1, member.offset) + text.slice(endOf(member), endOf(parent) - 1);
  const rest = withoutMember(text, member, parent.children ?? []);
  return /^[\s,]*$/.test(around) ? withoutValue(rest, path.slice(0, -1)) : rest;
}

function withoutMember(text: string, member: Node, siblings: readonly Node[]): string {
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const slice = (from: number, to: number): string =>
    comma !== undefined && from <= comma && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const [head, tail] = [slice(0, member.offset), slice(endOf(member), text.length)];
  // The line break before the member may end a comment, so it stays unless another follows.
  return (/^[ \t]*\r?\n/.test(tail) ? head.trimEnd() : head.replace(/[ \t]+$/, '')) + tail;
}

/** Of two equal keys the last counts, as it does for the clients. */
function nodeAt(text: string, path: JsonPath): Node | undefined {
  let node = rootOf(text);
  for (const key of path) {
    if (typeof key === 'number') node = node?.type === 'array' ? node.children?.[key] : undefined;
    else if (node?.type !== 'object') return undefined;
    else node = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  }
  return node;
}

function rootOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const words = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, ' $&');
    const line = text.slice(0, error.offset).split('\n').length;
    throw new UnusableFile(`is not valid JSON: ${words.toLowerCase()} on line ${line}`);
  }
  if (root && root.type !== 'object') throw new UnusableFile('does not hold a JSON object');
  return root;
}

function commaAfter(text: string, node: Node): number | undefined {
  const match = UP_TO_COMMA.exec(text.slice(endOf(node)));
  return match ? endOf(node) + match[0].length - 1 : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
