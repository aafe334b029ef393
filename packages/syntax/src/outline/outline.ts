import { type FileSyntax, type Import, type LineRange, lineCount, uniqueBy } from '@germane/core';
import type { Captures } from '../captures.js';
import { outermost } from '../extents.js';
import { factsOf } from '../facts/definition-facts.js';
import { Expressions } from '../facts/expressions.js';
import type { Dialect } from '../grammar.js';
import { Source } from '../source.js';
import { definitionsOf } from './definitions.js';
import { isNamedFunction } from './frames.js';
import { Headers } from './headers.js';
import { bindLocals, namesIn } from './names.js';
import { Nesting } from './nesting.js';
import type { ParsedText } from './parsed-text.js';
import { referencesOf } from './references.js';

/** Makes sense of a file's captures, in the same way for every language. */
export function outlineOf(text: string, captures: Captures, dialect: Dialect): Omit<FileSyntax, 'chunks'> {
  const source = new Source(text, captures.marks.comment);
  const nesting = new Nesting(captures, source, dialect);
  const outline = { captures, source, dialect, nesting, headers: new Headers(captures, source, text) };
  const [declared] = outermost(captures.marks.package);
  const names = namesIn(outline);
  bindLocals(names, outline);
  const expressions = new Expressions(outline);
  const references = referencesOf(names, outline, expressions);
  const defined = definitionsOf(outline);
  const facts = factsOf(
    defined.map(({ member }) => member),
    outline,
    expressions,
  );
  return {
    ...(declared && { packageName: source.textOf(declared) }),
    definitions: defined.map(({ definition }) => definition),
    references,
    imports: importsOf(outline),
    scopes: scopesOf(outline),
    ...(facts.definitions.length + facts.exports.length > 0 && { facts }),
  };
}

function importsOf({ captures, source, dialect }: ParsedText): Import[] {
  return outermost(captures.marks.import).flatMap((statement) =>
    dialect.readImport(source.textOf(statement).trim()).map((clause) => ({ ...clause, ...source.linesOf(statement) })),
  );
}

function scopesOf({ nesting, source }: ParsedText): LineRange[] {
  const anonymous = nesting.frames.all.filter((frame) => frame.role === 'function' && !isNamedFunction(frame));
  const ranges = anonymous.map((frame) => source.linesOf(frame)).filter((range) => lineCount(range) > 1);
  return uniqueBy(ranges, ({ startLine }) => startLine);
}
