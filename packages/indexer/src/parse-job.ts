import { type PackedSyntax, packSyntax } from '@germane/code-index/internal/packed-syntax';
import { parseSource } from '@germane/syntax';

export interface ParseJob {
  readonly text: string;
  readonly language: string;
}

export async function parsePacked({ text, language }: ParseJob): Promise<PackedSyntax> {
  return packSyntax(await parseSource(text, language));
}
