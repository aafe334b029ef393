import { parseFixture } from './fixture.js';

export interface Mark {
  readonly path: string;
  readonly startLine: number;
  readonly endLine: number;
  readonly text: string;
}

/** A fixture's files without their «marks», and the position of each marked text. */
export function parseMarked(fixture: string): { files: Record<string, string>; marks: Mark[] } {
  const entries = Object.entries(parseFixture(fixture));
  const marks = entries.flatMap(([path, content]) =>
    [...content.matchAll(/«([^»]*)»/g)].map(({ index, 1: text = '' }) => {
      const startLine = content.slice(0, index).split('\n').length;
      return { path, startLine, endLine: startLine + text.split('\n').length - 1, text };
    }),
  );
  return { files: Object.fromEntries(entries.map(([path, content]) => [path, content.replace(/[«»]/g, '')])), marks };
}
