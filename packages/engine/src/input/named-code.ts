import type { Attachment } from '@germane/context-sources';
import {
  formatRange,
  GermaneError,
  type LineRange,
  lineRange,
  type SourceFile,
  splitLines,
  uniqueBy,
} from '@germane/core';
import { parseTarget, type Target } from '@germane/core/internal';
import { Views } from '@germane/indexer/internal';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { NamedFiles } from './named-files.js';
import { checkedRange, select } from './target.js';

/** Reads what the user attaches or pins: a file, which may lie outside the workspace, or some lines or a symbol of one. */
@injectable()
export class NamedCode {
  constructor(
    private readonly files: NamedFiles,
    private readonly workspace: Workspace,
    private readonly views: Views,
  ) {}

  async read(written: string): Promise<Attachment> {
    const target = parseTarget(written, (path) => this.files.exists(path));
    const file = await this.files.attached(target.path);
    return { ...file, range: await this.rangeOf(target, file) };
  }

  /** What is named twice comes once. */
  async readAll(written: readonly string[]): Promise<Attachment[]> {
    return uniqueBy(await Promise.all(written.map((one) => this.read(one))), nameOf);
  }

  /** A symbol or a single line is looked up in the index. In a file that is not indexed, a single line means just that line. */
  private async rangeOf(target: Target, { path, text }: SourceFile): Promise<LineRange | undefined> {
    const { first, last, symbol } = target;
    if (first === undefined && symbol === undefined) return undefined;
    const snapshot = last === undefined ? await this.workspace.workTree() : undefined;
    if (snapshot?.files.has(path))
      return this.views.updateAndRead(
        snapshot,
        undefined,
        async (view) => select(target, this.files.indexed(path, view), view).range,
      );
    if (first === undefined)
      throw new GermaneError('symbol-not-found', `${path} is not indexed, so it has no symbols.`, 'Name its lines.');
    return checkedRange(lineRange(first, last), { path, lines: splitLines(text).length });
  }
}

/** `cart.ts`, or `cart.ts:4-9`. */
export function nameOf({ path, range }: Attachment): string {
  return range ? `${path}:${formatRange(range)}` : path;
}
