import { type FileSyntax, splitLines } from '@germane/core';
import { type PackedSyntax, unpackSyntax } from './packed-syntax.js';

/** Heap bytes for each stored character. TypeScript and Python take from 70% to 100% of this. */
const BYTES = { text: 2.5, syntax: 6 };

/** The lines and syntax of files, by a key of their content, so that they outlast the view that read them. */
export class DecodedFiles {
  /** Roughly. */
  bytes = 0;
  private readonly texts = new Map<string, readonly string[]>();
  private readonly parses = new Map<string, FileSyntax>();

  /** Without a key, nothing is kept. */
  lines(key: string | undefined, read: () => string): readonly string[] {
    return once(this.texts, key, () => splitLines(this.counted(read(), BYTES.text)));
  }

  syntax(key: string | undefined, read: () => PackedSyntax): FileSyntax {
    return once(this.parses, key, () => unpackSyntax(this.counted(read(), BYTES.syntax)));
  }

  private counted(stored: string, bytesPerCharacter: number): string {
    this.bytes += stored.length * bytesPerCharacter;
    return stored;
  }
}

function once<T>(known: Map<string, T>, key: string | undefined, decode: () => T): T {
  if (key === undefined) return decode();
  const decoded = known.get(key) ?? decode();
  known.set(key, decoded);
  return decoded;
}
