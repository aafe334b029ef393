import { qualifiedName } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entity } from '../graph/entities.js';
import type { Use } from './indexed-uses.js';
import type { Inquiry } from './inquiry.js';

/** C's dispatch: the calls through each field or variable that some of a function's uses store it in, as `.read = f` does. */
export function callsThroughPointers(inquiry: Inquiry, uses: readonly Use[]): Use[] {
  const { view, names, subject } = inquiry;
  if (!recordOf(subject.language).hasHeaders || subject.definitions[0]?.kind !== 'function') return [];
  const pointers = new Set(uses.flatMap((use) => (use.confidence === 'likely' ? pointersSetOn(inquiry, use) : [])));
  return [...pointers].flatMap((pointer) =>
    view.filesUsing(pointer.name).flatMap((file) =>
      view
        .referencesNamed(file, pointer.name)
        .filter((use) => use.kind === 'call' && names.graph.resolve(file, use).targets.includes(pointer))
        .map(({ name, line, qualifier }): Use => {
          const dispatch = qualifiedName(pointer);
          return { path: file.path, line, qualifier, written: name, isCall: true, confidence: 'likely', dispatch };
        }),
    ),
  );
}

function pointersSetOn({ view, names: { graph } }: Inquiry, { path, line, written }: Use): Entity[] {
  const file = view.file(path);
  const assignments = (view.lines(path)[line - 1] ?? '').matchAll(/(\w+)\s*=\s*&?(\w+)\s*(?:[,;}]|$)/g);
  if (!file) return [];
  return [...assignments]
    .flatMap(([, pointer = '', value]) => (value === written ? view.referencesNamed(file, pointer) : []))
    .flatMap((use) => (use.line === line ? graph.resolve(file, use).targets : []))
    .filter(({ kind }) => kind === 'field' || kind === 'variable');
}
