// Turns a tool's arguments into the engine's options, where a schema cannot say which go together.
import { type ChangeSpec, GermaneError, type Intent } from '@germane/core';
import type { AnswerRequest, PackOptions } from '@germane/engine';

interface Names {
  readonly name?: string;
  readonly names?: readonly string[];
}

export function requestIn({
  task,
  target: first,
  also: others = [],
  intent,
  ...options
}: PackOptions & { task: string; target?: string; also?: readonly string[]; intent?: Intent }): AnswerRequest {
  const [target, ...also] = first ? [first, ...others] : others;
  return target
    ? { ...options, task: 'edit', target, also, instruction: task, intent }
    : { ...options, task: 'ask', question: task };
}

export function changeIn(input: {
  revision?: string;
  staged?: boolean;
  base?: string;
  diff?: string;
}): ChangeSpec | undefined {
  const { revision, staged, base, diff } = input;
  const changes: ChangeSpec[] = [];
  if (revision) changes.push({ kind: 'revisions', range: revision });
  if (staged) changes.push({ kind: 'staged' });
  if (base) changes.push({ kind: 'branch', base });
  if (diff) changes.push({ kind: 'patch', patch: diff });
  if (changes.length <= 1) return changes[0];
  throw new GermaneError(
    'usage',
    'The change is named more than once.',
    'Give one of revision, staged, base and diff.',
  );
}

export function namesIn({ name, names = [] }: Names): [string, ...string[]] {
  const [first, ...rest] = name === undefined ? names : [name, ...names];
  if (first === undefined)
    throw new GermaneError('usage', 'No symbol is named.', 'Give "name", or "names" for several.');
  return [first, ...rest];
}

export function renameIn<T extends Names & { readonly to?: string }>(input: T): T & { name: string; to: string } {
  const [name, ...others] = namesIn(input);
  if (others.length > 0) throw new GermaneError('usage', 'A rename takes one name.', 'Make a call for each.');
  if (input.to === undefined) throw new GermaneError('usage', 'A rename needs the new name.', 'Give it as "to".');
  return { ...input, name, to: input.to };
}
