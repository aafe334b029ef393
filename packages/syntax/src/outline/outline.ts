import { type FileSyntax, type Import, isCallable, type LineRange, lineCount, uniqueBy } from '@germane/core';
import type { Captures } from '../captures.js';
import { outermost } from '../extents.js';
import type { Dialect } from '../grammar.js';
import { Source } from '../source.js';
import { definitionsOf, type Outline } from './definitions.js';
import { type Frame } from './frames.js';
import { Headers } from './headers.js';
import { Nesting } from './nesting.js';
import { referencesOf } from './references.js';

/** Makes sense of a file's captures, in the same way for every language. */
export function outlineOf(text: string, captures: Captures, dialect: Dialect): Omit<FileSyntax, 'chunks'> {
  const source = new Source(text, captures.marks.comment);
  const nesting = new Nesting(captures, source, dialect);
  const outline = { captures, source, dialect, nesting, headers: new Headers(captures, source, text) };
  const [declared] = outermost(captures.marks.package);
  return {
    ...(declared && { packageName: source.textOf(declared) }),
    definitions: definitionsOf(outline),
    references: referencesOf(outline),
    imports: importsOf(outline),
    scopes: scopesOf(outline),
  };
}

function importsOf({ captures, source, dialect }: Outline): Import[] {
  return outermost(captures.marks.import).flatMap((statement) =>
    dialect.readImport(source.textOf(statement).trim()).map((clause) => ({ ...clause, ...source.linesOf(statement) })),
  );
}

function scopesOf({ nesting, source }: Outline): LineRange[] {
  const anonymous = nesting.frames.all.filter((frame) => frame.role === 'function' && !isNamed(frame));
  const ranges = anonymous.map((frame) => source.linesOf(frame)).filter((range) => lineCount(range) > 1);
  return uniqueBy(ranges, ({ startLine }) => startLine);
}

/** The function is the value of the definition around it, as in `const f = () => {}`. */
function isNamed({ parent, start, end }: Frame): boolean {
  const body = isCallable(parent?.member?.kind) ? parent?.member?.candidate.body : undefined;
  return body !== undefined && start < body.start && body.end <= end;
}
