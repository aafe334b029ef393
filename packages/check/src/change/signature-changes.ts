import { type Cause, isCallable } from '@germane/core';
import type { DefinitionFacts, Expression, Parameter } from '@germane/core/internal';
import type { Entity } from '@germane/symbols/internal';
import { textOf, type Version } from './revisions.js';

/** Something callable whose parameters are not what they were. */
export interface NewSignature {
  readonly entity: Entity;
  /** Those of all its earlier overloads. */
  readonly before: readonly DefinitionFacts[];
  readonly after: DefinitionFacts;
  /** Nothing else about it changed that could supply or take an argument, as a new decorator could. */
  readonly isCertain: boolean;
  readonly cause: Cause;
}

const DEPRECATED = /deprecat|\[Obsolete/i;
const THROWN = /\b(?:raise|throw(?:\s+new)?|throws)\s+(?:\w+\.)*(\p{Lu}\w*)/gu;
const ASYNC = /\b(?:async|suspend)\s/;

/**
 * What its users would notice of a definition's new header, completing "f …". Undefined where that is nothing, as for a
 * renamed parameter or a new value.
 */
export function signatureChange(before: Version, after: Version): string | undefined {
  const [old, current] = [before.facts.parameters ?? [], after.facts.parameters ?? []];
  // Where another parameter was renamed too, the one that came or went is more often the last.
  const lacking = (some: readonly Parameter[], others: readonly Parameter[]): string =>
    some.findLast(({ name }) => !others.some((other) => other.name === name))?.name ?? '';
  if (current.length > old.length) return `has a new parameter ${lacking(current, old)}`.trim();
  if (current.length < old.length) return `lost its parameter ${lacking(old, current)}`.trim();
  const moved = current.find(
    ({ name }, i) => name && name !== old[i]?.name && old.some((other) => other.name === name),
  );
  if (moved) return 'takes its parameters in another order';
  if (ASYNC.test(before.header) !== ASYNC.test(after.header))
    return `is ${ASYNC.test(after.header) ? 'now' : 'no longer'} async`;
  const [was = '', now = ''] = [before, after].map(contractOf);
  if (was === now) return undefined;
  if (!isCallable(after.definition.kind)) return 'has a new type';
  const beforeResult = (contract: string): string => contract.slice(0, contract.lastIndexOf(')'));
  return beforeResult(was) === beforeResult(now) ? 'has a new result type' : 'has a new signature';
}

/** What its users would notice of a definition's new body or documentation. */
export function behaviourChange(before: Version, after: Version): string | undefined {
  const [was, now] = [textOf(before), textOf(after)];
  const opening = (text: string): string =>
    isCallable(after.definition.kind) ? text : text.slice(0, text.indexOf(after.definition.name));
  if (DEPRECATED.test(opening(now)) && !DEPRECATED.test(opening(was))) return 'is now deprecated';
  if (!isCallable(after.definition.kind)) return undefined;
  const [old = [], current = []] = [was, now].map((text) => [...text.matchAll(THROWN)].map((match) => match[1]));
  const gained = current.find((name) => !old.includes(name));
  const lost = old.find((name) => !current.includes(name));
  return gained ? `now throws ${gained}` : lost && `no longer throws ${lost}`;
}

/** The last name of a declared type, without its arguments. Undefined for a type parameter, which could be any. */
export function typeNameOf(type: Expression | undefined): string | undefined {
  if (type?.kind === 'instance' || type?.kind === 'applied') return typeNameOf(type.of);
  return type?.kind === 'name' || type?.kind === 'member' || type?.kind === 'builtIn' ? type.name : undefined;
}

/** Its signature, without its parameters' names, its value, its visibility and its layout. */
function contractOf({ definition, facts, lines }: Version): string {
  const names = new Set(facts.parameters?.map(({ name }) => name));
  const signature = lines.slice(definition.signature.startLine - 1, definition.signature.endLine).join('\n');
  const head =
    isCallable(definition.kind) || definition.kind === 'type' ? signature : (signature.split(/=(?!>)/)[0] as string);
  return head
    .replace(/\/\*.*?\*\/|\s(?:\/\/|#)\s.*|\b(?:pub(?:\(\w+\))?|public|private|protected|export|final|mut)\s/g, '')
    .replace(/\w+/g, (word) => (names.has(word) ? '' : word))
    .replace(/\s+/g, '')
    .replace(/,(?=[)\]>}])|[{;,:]$|(?<=\))(?:\{|=>(?![^=]*=>)).*$/g, '');
}
