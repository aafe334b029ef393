import { resolve } from 'node:path';
import type { PinnedCode } from '@germane/context-sources';
import {
  formatRange,
  GermaneError,
  isSkipped,
  type LineRange,
  memoize,
  type SourceFile,
  splitLines,
} from '@germane/core';
import { parseTarget } from '@germane/core/internal';
import { anchorOf, follow, Pins, type StoredPin } from '@germane/memory';
import { maskText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Places } from '../host/places.js';
import { NamedCode } from '../input/named-code.js';
import { NamedFiles } from '../input/named-files.js';
import { notStored } from './not-stored.js';

export interface Pin extends Partial<LineRange> {
  readonly id: number;
  readonly path: string;
  /** Why it cannot be shown, completing the sentence "The file …". */
  readonly problem?: string;
}

/** The files and ranges that every request shows, until they are removed. */
@injectable()
export class Canvas {
  constructor(
    private readonly pins: Pins,
    private readonly files: NamedFiles,
    private readonly places: Places,
    private readonly workspace: Workspace,
    private readonly code: NamedCode,
  ) {}

  /** Takes a target as `edit` does. If it is pinned already, the existing pin is returned. */
  async add(target: string): Promise<Pin> {
    return (await this.addAll([target]))[0] as Pin;
  }

  /** If one target is wrong, none is pinned. */
  async addAll(targets: readonly string[]): Promise<Pin[]> {
    const wanted = await Promise.all(targets.map((target) => this.resolve(target)));
    const pinned = await this.list();
    return wanted.map(({ file: { path, text }, range }) => {
      const same = pinned.find((pin) => pin.path === path && !pin.problem && isAt(pin, range));
      return same ?? { id: this.pins.add(path, range && anchorOf(splitLines(text), range)), path, ...range };
    });
  }

  /** Each range has the lines that its code is on now, which may differ from those that were pinned. */
  async list(): Promise<Pin[]> {
    return (await this.read()).map(({ id, path, ...now }) => ({ id, path, ...('file' in now ? now.range : now) }));
  }

  /** Takes an id, a range as `list` gives it, or a path, which means all the pins of that file. */
  async remove(which: number | string): Promise<Pin[]> {
    const pins = await this.list();
    const byId = pins.filter(({ id }) => String(id) === String(which));
    const removed = byId.length > 0 || typeof which === 'number' ? byId : await this.named(which, pins);
    if (removed.length === 0)
      throw notStored(`${which} is not on the canvas.`, 'Run `germane canvas list` to see what is.');
    this.pins.remove(removed.map(({ id }) => id));
    return removed;
  }

  async clear(): Promise<Pin[]> {
    const pins = await this.list();
    this.pins.remove(pins.map(({ id }) => id));
    return pins;
  }

  /** The pins with their text as it is now, unsaved changes included. */
  read(): Promise<PinnedCode[]> {
    const fileAt = memoize((path: string) => this.files.current(resolve(this.places.root, path)));
    return Promise.all(
      this.pins.list().map(async ({ id, path, anchor }: StoredPin): Promise<PinnedCode> => {
        const file = await fileAt(path);
        if (isSkipped(file))
          return { id, path, problem: file.skipped === 'missing' ? 'was deleted or moved' : file.reason };
        const range = anchor && (await follow(anchor, splitLines(file.text)));
        if (anchor && !range) return { id, path, problem: `no longer has what was on lines ${formatRange(anchor)}` };
        return { id, path, file, range };
      }),
    );
  }

  private async resolve(written: string): Promise<{ file: SourceFile; range?: LineRange }> {
    const { range, ...file } = await this.code.read(written);
    if ((await maskText(file.path)).masks.length === 0) return { file, range };
    throw new GermaneError('file-withheld', "The file's name holds a secret.", 'Rename it, and pin it again.');
  }

  /** The pins at a path, read from the working folder or else from the root, since `list` gives paths from the root. */
  private async named(written: string, pins: readonly Pin[]): Promise<Pin[]> {
    const here = await this.pinnedAt(written, pins);
    return here.length > 0 ? here : this.pinnedAt(resolve(this.places.root, written), pins);
  }

  private async pinnedAt(written: string, pins: readonly Pin[]): Promise<Pin[]> {
    const pinsOf = (path: string): Pin[] =>
      pins.filter((pin) => pin.path === this.workspace.relativePath(this.places.absolute(path)));
    const target = parseTarget(written, (path) => pinsOf(path).length > 0);
    const own = pinsOf(target.path);
    if (own.length === 0 || target.path === written) return own;
    const { range } = await this.resolve(written);
    return own.filter((pin) => isAt(pin, range));
  }
}

function isAt({ startLine, endLine }: Pin, range: LineRange | undefined): boolean {
  return startLine === range?.startLine && endLine === range?.endLine;
}
