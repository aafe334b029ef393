import type { IndexedFile } from '@germane/code-index';
import { hasLine, isCallable, lineRange, uniqueBy } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange, Site } from '../change/examined-change.js';
import type { BareCode } from '../text/bare-code.js';
import { wordPattern } from '../text/words.js';

/** An object that is written out in full: it takes no fields from another, and is not cast. */
export interface Literal {
  readonly file: IndexedFile;
  readonly line: number;
  readonly keys: readonly string[];
}

/** The offset of a name in its file's code. */
interface Occurrence {
  readonly file: IndexedFile;
  readonly code: BareCode;
  readonly start: number;
  readonly end: number;
}

const LOOK_AROUND = 200;
const MAX_ELEMENT_LENGTH = 2000;

/** The literals of a type, of which `fields` are some that each must name. */
export function literalsOf(change: ExaminedChange, type: Entity, fields: readonly Entity[]): Literal[] {
  const found = recordOf(type.file.language).membersStandApart
    ? fields.slice(0, 1).flatMap((field) => byKey(change, field))
    : occurrences(change, change.usesOf(type)).flatMap((annotation) => byAnnotation(change, annotation));
  return uniqueBy(found, ({ file, line }) => `${file.path}:${line}`);
}

/** The graph resolves the keys of a struct's literals and patterns. */
function byKey(change: ExaminedChange, field: Entity): Literal[] {
  const keys = change.usesOf(field).filter(({ use }) => use.qualifier === undefined);
  return occurrences(change, keys).flatMap((key) => literalAt(key, key.code.openerAround(key.start) ?? -1));
}

/** Elsewhere a literal has the type of the variable, the result or the parameter that it is given for. */
function byAnnotation(change: ExaminedChange, annotation: Occurrence): Literal[] {
  const { file, code, start, end } = annotation;
  const [before, after] = [
    code.text.slice(Math.max(0, start - LOOK_AROUND), start),
    code.text.slice(end, end + LOOK_AROUND),
  ];
  const line = code.lineAt(start);
  const owner = change.graph.entities.around(file, line);
  if (/\bFC<$/.test(before) && /^>/.test(after) && owner) return passedTo(change, owner, 0);
  if (!/:\s*(?:\w+\.)*$/.test(before) || /^\s*[|&[.]/.test(after)) return [];
  const assigned = /^\s*=\s*(?=\{)/.exec(after)?.[0];
  if (assigned) return literalAt(annotation, end + assigned.length);
  if (!owner || !isCallable(owner.kind) || !hasLine(owner.signature, line)) return [];
  if (/\)\s*:\s*[\w.]*$/.test(before)) return returnedBy(change, owner, annotation);
  const open = code.openerAround(start) ?? -1;
  return code.text[open] === '(' ? passedTo(change, owner, code.outerText(open + 1, start).split(',').length - 1) : [];
}

function returnedBy({ view, graph }: ExaminedChange, owner: Entity, annotation: Occurrence): Literal[] {
  const { file, code } = annotation;
  const closures = view.syntax(file.path).scopes.filter(({ startLine }) => startLine > owner.signature.endLine);
  return [...code.linesIn(owner).matchAll(/\breturn\s*(?=\{)/g)]
    .flatMap(({ 0: keyword, index }) => literalAt(annotation, code.startOf(owner.startLine) + index + keyword.length))
    .filter(({ line }) => !closures.some((scope) => hasLine(scope, line)))
    .filter(({ line }) =>
      [owner, undefined].includes(
        graph.entities.all(file).findLast((one) => isCallable(one.kind) && hasLine(one, line)),
      ),
    );
}

function passedTo(change: ExaminedChange, callee: Entity, position: number): Literal[] {
  const calls = change
    .usesOf(callee)
    .filter(({ use, targets }) => use.kind === 'call' && targets.filter(({ kind }) => isCallable(kind)).length <= 1);
  return occurrences(change, calls).flatMap((call) => {
    const { code, start, end } = call;
    if (/<(?:\w+\.)*$/.test(code.text.slice(Math.max(0, start - LOOK_AROUND), start)))
      return position === 0 ? elementAt(call) : [];
    const items = code.text[end] === '(' ? (code.inside(end)?.split(',') ?? []) : [];
    const offset = items.slice(0, position).join(',').length + Math.min(position, 1);
    const lead = /^\s*(?=\{\s*\}\s*$)/.exec(items[position] ?? '')?.[0];
    return lead === undefined ? [] : literalAt(call, end + 1 + offset + lead.length);
  });
}

/** An element's attributes are the keys of its props. What stands between its tags is one more, `children`. */
function elementAt({ file, code, start, end }: Occurrence): Literal[] {
  const [, attributes = '', slash] = /^([^>]*?)(\/?)>/.exec(code.outerText(end, end + MAX_ELEMENT_LENGTH)) ?? [];
  if (slash === undefined || /(?<!=)\{/.test(attributes)) return [];
  const keys = attributes.replace(/"[^"]*"|'[^']*'/g, '').match(/[\w-]+/g) ?? [];
  return [{ file, line: code.lineAt(start), keys: slash ? keys : [...keys, 'children'] }];
}

function literalAt({ file, code }: Occurrence, open: number): Literal[] {
  const items = code.text[open] === '{' ? code.inside(open)?.split(',') : undefined;
  const rest = code.text.slice((code.closerOf(open) ?? open) + 1).slice(0, LOOK_AROUND);
  if (!items || items.some((item) => /^\s*(?:\.\.|\[)/.test(item)) || /^\s*as\b/.test(rest)) return [];
  const keys = items.flatMap((item) => /(\w+)["']?\s*(?:[:(<]|$)/.exec(item)?.[1] ?? []);
  return [{ file, line: code.lineAt(open), keys }];
}

function occurrences(change: ExaminedChange, sites: readonly Site[]): Occurrence[] {
  return sites.flatMap(({ file, use: { name, line } }) => {
    const code = change.codeOf(file);
    const starts = [...code.linesIn(lineRange(line)).matchAll(wordPattern(name, 'g'))].map(
      ({ index }) => code.startOf(line) + index,
    );
    return starts.map((start) => ({ file, code, start, end: start + name.length }));
  });
}
