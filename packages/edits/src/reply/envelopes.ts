import { ASK_AGAIN, ASK_FOR_ALL, type Edit, type ParsedLines, type Row } from './edit.js';
import { anchorIn } from './hunks.js';
import { indentOf, isBlank, outdented } from './lines.js';

const HEADER = /^\*\*\* (Update File|Add File|Delete File|Move to): *(\S.*?) *$/;

/** OpenAI's models are trained to write patches between `*** Begin Patch` and `*** End Patch`. */
export function startsEnvelope(line: string): boolean {
  return line.trim() === '*** Begin Patch';
}

export function readEnvelope(lines: readonly string[], start: number): ParsedLines {
  const margin = indentOf(lines[start] ?? '').length;
  const edits: Edit[] = [];
  let path: string | undefined;
  let rows: Row[] = [];
  let anchors: string[] = [];
  const endHunk = (endsFile: boolean): void => {
    const length = rows.findLastIndex(({ mark, text }) => mark !== ' ' || !isBlank(text)) + 1;
    if (rows.some(({ mark }) => mark !== ' ')) {
      edits.push({ kind: 'hunk', path, rows: rows.slice(0, length), anchors, endsFile });
      anchors = [];
    }
    rows = [];
  };
  for (let index = start + 1; index < lines.length; index++) {
    const line = outdented(lines[index] ?? '', margin);
    const mark = line[0] ?? ' ';
    if (mark === ' ' || mark === '-' || mark === '+') {
      rows.push({ mark, text: line.slice(1), isBare: line === '' });
      continue;
    }
    endHunk(line.trimEnd() === '*** End of File');
    const [, action, named] = HEADER.exec(line) ?? [];
    if (named) {
      edits.push(...operationOf(action, named, path));
      [path, anchors] = [named, []];
    } else if (line.startsWith('@@')) {
      anchors.push(...anchorIn(line));
    } else if (line.trimEnd() === '*** End Patch') {
      return { end: index + 1, edits };
    } else if (line.trimEnd() !== '*** End of File') {
      const reason = `has a patch that is cut off or malformed at its line ${index + 1}`;
      return { end: index, fault: { reason, remedy: ASK_AGAIN } };
    }
  }
  return { end: lines.length, fault: { reason: 'is cut off: its patch has no *** End Patch', remedy: ASK_FOR_ALL } };
}

function operationOf(action: string | undefined, path: string, oldPath = path): Edit[] {
  if (action === 'Add File') return [{ kind: 'create', path, executable: false }];
  if (action === 'Delete File') return [{ kind: 'delete', path, listsLines: false }];
  return action === 'Move to' ? [{ kind: 'rename', path, oldPath, isImplied: false }] : [];
}
