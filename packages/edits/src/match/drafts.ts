import { compareText } from '@germane/core';
import type { EditableFiles } from '../editable-files.js';
import { refusal } from '../refusal.js';
import type { Splice } from '../splices.js';
import { type Draft, draftOf, lineOf, textOf } from './draft.js';
import { splicesOf } from './minimal-splices.js';

export type ChangeKind = 'added' | 'modified' | 'deleted' | 'renamed';

/** The texts are not masked, have `\n` line endings and no BOM, and are empty where there is no file. */
export interface ProposedFile {
  readonly path: string;
  readonly oldPath?: string;
  readonly change: ChangeKind;
  readonly before: string;
  readonly after: string;
  /** In order, with positions in `before`. */
  readonly splices: readonly Splice[];
  /** A new file that the diff gave the mode 755. */
  readonly executable?: boolean;
}

/** The workspace as the edits so far have left it. Each file is read once, and nothing is written. */
export class Drafts {
  private readonly originals = new Map<string, Draft | undefined>();
  private readonly current = new Map<string, Draft | undefined>();

  constructor(private readonly editable: EditableFiles) {}

  async get(path: string): Promise<Draft | undefined> {
    if (!this.originals.has(path)) {
      const text = this.editable.text(path);
      this.originals.set(path, text === undefined ? undefined : await draftOf(path, text));
    }
    return (this.current.has(path) ? this.current : this.originals).get(path);
  }

  /** `undefined` deletes the file. The path must have been read with `get`. */
  set(path: string, draft: Draft | undefined): void {
    this.current.set(path, draft);
  }

  isChanged(path: string): boolean {
    return this.current.has(path);
  }

  /** The net change to each file, however many edits led to it. */
  changes(): ProposedFile[] {
    const moved = new Set(
      [...this.current].flatMap(([path, draft]) => (this.isMove(path, draft) ? [draft?.source] : [])),
    );
    const files = [...this.current].flatMap(([path, draft]): ProposedFile[] => {
      const original = this.originals.get(path);
      if (!draft) return original && !moved.has(path) ? [describe(path, 'deleted', { ...original, lines: [] })] : [];
      if (this.isMove(path, draft)) return [{ ...describe(path, 'renamed', draft), oldPath: draft.source }];
      const lines = draft.source === path ? draft.lines : draft.lines.map(({ text, shown }) => lineOf(text, shown));
      const file = describe(path, original ? 'modified' : 'added', { ...draft, lines, before: original?.before ?? '' });
      return original && file.splices.length === 0 ? [] : [file];
    });
    const paths = new Set(files.map(({ path }) => path));
    for (const { path } of files) {
      const folder = path.split('/').findIndex((_, i, steps) => paths.has(steps.slice(0, i).join('/')));
      if (folder >= 0) throw refusal(path, 'lies in a folder that the reply also has as a file', 'Check the paths.');
    }
    return files.sort((a, b) => compareText(a.path, b.path));
  }

  private isMove(path: string, draft: Draft | undefined): boolean {
    const source = draft?.source;
    return source !== undefined && source !== path && !this.originals.get(path) && !this.current.get(source);
  }
}

function describe(path: string, change: ChangeKind, draft: Draft): ProposedFile {
  const { before, executable } = draft;
  return { path, change, before, after: textOf(draft), splices: splicesOf(draft), ...(executable && { executable }) };
}
