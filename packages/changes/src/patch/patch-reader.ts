import { GermaneError, type Hunk } from '@germane/core';
import { malformed, miscounted, readHunk } from './hunk-reader.js';
import { mailMessage } from './mail.js';
import { noteExtendedHeader, type PatchHeader } from './patch-header.js';
import { patchLines } from './patch-text.js';

/** A patch as it was written. Nothing in it has passed the gate. */
export interface Patch {
  readonly files: PatchedFile[];
  readonly messages: string[];
  readonly warnings: string[];
}

export interface PatchedFile {
  readonly header: PatchHeader;
  readonly hunks: Hunk[];
}

/** Reads a unified diff, skipping any text around it. */
export function readPatch(text: string): Patch {
  const lines = patchLines(text);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first === -1)
    throw new GermaneError('empty-diff', 'The patch is empty.', 'Check that the command that made it found changes.');
  const patch = new PatchReader(lines).read();
  if (patch.files.length === 0) throw malformed(first, 'starts no unified diff, and neither does a later line');
  return patch;
}

class PatchReader {
  private readonly patch: Patch = { files: [], messages: [], warnings: [] };
  private index = 0;

  constructor(private readonly lines: readonly string[]) {}

  read(): Patch {
    while (this.index < this.lines.length) {
      if (this.line.startsWith('diff --git ')) this.readGitFile();
      else if (this.atNames()) this.readFile({});
      else this.skipLine();
    }
    return this.patch;
  }

  private get line(): string {
    return this.lines[this.index] ?? '';
  }

  private atNames(): boolean {
    return this.line.startsWith('--- ') && Boolean(this.lines[this.index + 1]?.startsWith('+++ '));
  }

  private readGitFile(): void {
    const start = this.index++;
    const header: PatchHeader = { names: this.lines[start]?.slice('diff --git '.length) };
    while (noteExtendedHeader(header, this.line)) this.index++;
    if (this.atNames()) this.readFile(header);
    else if (header.change || header.newMode || header.binary) this.patch.files.push({ header, hunks: [] });
    else throw malformed(start, 'names a file, but no "---" and "+++" lines follow');
  }

  private readFile(header: PatchHeader): void {
    const [minus, plus] = this.lines.slice(this.index, this.index + 2).map((line) => line.slice('--- '.length));
    const hunks: Hunk[] = [];
    this.index += 2;
    while (this.skipToHunk()) hunks.push(this.readHunk());
    if (hunks.length === 0) throw malformed(this.index - 1, 'names a file, but no hunk follows');
    this.patch.files.push({ header: { ...header, minus, plus }, hunks });
  }

  /** Moves over blank lines if a hunk follows them. */
  private skipToHunk(): boolean {
    let index = this.index;
    while (this.lines[index]?.trim() === '') index++;
    const found = Boolean(this.lines[index]?.startsWith('@@'));
    if (found) this.index = index;
    return found;
  }

  private readHunk(): Hunk {
    const start = this.index;
    const { hunk, next, trimmed } = readHunk(this.lines, start);
    this.index = next;
    if (trimmed > 0)
      this.patch.warnings.push(`The hunk on line ${start + 1} of the patch lacks its last lines of context.`);
    // Two dashes start the signature of a mail.
    if (/^(?:[+-]| +\S)/.test(this.line) && !/^---? *$/.test(this.line) && !this.atNames())
      throw miscounted(next, start);
    return hunk;
  }

  private skipLine(): void {
    const { line, index } = this;
    if (/^diff --(?:cc|combined) /.test(line))
      throw malformed(index, 'starts the combined diff of a merge, which has no single old side');
    if (/^@@ -\d/.test(line))
      throw malformed(index, 'starts a hunk that follows neither "---" and "+++" lines nor another hunk');
    if (line.startsWith('Subject: ')) this.patch.messages.push(mailMessage(this.lines, index));
    const [, minus, plus] = /^Binary files (.+) and (.+) differ$/.exec(line) ?? [];
    if (minus) this.patch.files.push({ header: { minus, plus, binary: true }, hunks: [] });
    this.index++;
  }
}
