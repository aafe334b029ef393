import { counted, isCallable, isType, uniqueBy } from '@germane/core';
import type { Arguments, DefinitionFacts, Parameter } from '@germane/core/internal';
import { accepts, type Entity, type Mismatch, mismatchOf } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange, Site } from '../change/examined-change.js';
import { hasNewHeader, type Revision, type Version } from '../change/revisions.js';
import type { NewSignature } from '../change/signature-changes.js';
import { certaintyOf, type Finding } from '../finding.js';
import { generatedConstructors } from './data-classes.js';
import { hasUnknownMembers, isMarkedOverride } from './lineage.js';

/** The calls that fitted a function before the change, and fit none of its overloads now. */
export function unfittingCalls(change: ExaminedChange): Finding[] {
  const signatures = [
    ...change.revisions.flatMap((one) => newSignature(change, one) ?? []),
    ...generatedConstructors(change),
  ];
  return uniqueBy(signatures, ({ entity }) => entity).flatMap((signature) =>
    change.sitesOf(signature.entity).flatMap((site) => judge(change, signature, site) ?? []),
  );
}

function newSignature(change: ExaminedChange, revision: Revision): NewSignature | undefined {
  const { graph } = change;
  const { before, after, namesakes, cause, changed } = revision;
  // A removed overload leaves its calls to the others.
  const survivor = (gone: Version): Entity | undefined =>
    changed.file &&
    graph.entities
      .named(changed.file, gone.definition.name)
      .find(({ container, kind }) => container === gone.definition.container && kind === gone.definition.kind);
  const entity = after?.definition ?? survivor(before as Version);
  const facts = entity && graph.entities.factsOf(entity);
  if (!entity || !facts?.parameters || (after && before && !hasNewHeader(revision))) return undefined;
  if (!before && (entity.kind !== 'constructor' || namesakes.length > 0)) return undefined;
  const isCertain = !before || !after || decoratorsOf(before) === decoratorsOf(after);
  // A type's first constructor replaces one that took nothing, or an inherited one.
  return { entity, before: before ? namesakes.map((one) => one.facts) : [{}], after: facts, isCertain, cause };
}

function judge(change: ExaminedChange, signature: NewSignature, site: Site): Finding | undefined {
  const { file, use } = site;
  const given = ownArgumentsOf(use, signature);
  if (use.kind !== 'call' || !given || !signature.before.some((facts) => accepts(facts, given))) return undefined;
  const overloads = overloadsAt(change, signature.entity, site);
  if (!overloads.includes(signature.entity)) return undefined;
  const text = change.lineOf(file, use.line);
  const isThroughType = /^(?:\p{Lu}|cls$)/u.test(use.qualifier ?? '') || text.includes(`::${use.name}`);
  const fits = (facts: DefinitionFacts): boolean =>
    accepts({ ...facts, takesSelf: isThroughType && !facts.receiver ? facts.takesSelf : undefined }, given);
  if (overloads.some((one) => fits(one === signature.entity ? signature.after : change.graph.entities.factsOf(one))))
    return undefined;

  const parameters = signature.after.parameters as readonly Parameter[];
  const mismatch = mismatchOf(parameters, given) as Mismatch;
  const isProven =
    signature.isCertain && !mayStillRun(change, site, mismatch) && !mayBeLibraryOverload(change, signature, site);
  const reason = `${nameOf(signature.entity)} ${describe(mismatch, parameters, given)}`;
  return {
    path: file.path,
    line: use.line,
    certainty: certaintyOf(isProven),
    kind: 'call',
    reason,
    cause: signature.cause,
  };
}

/** Without the receiver, where C# calls an extension method through its class. */
function ownArgumentsOf(
  { arguments: given, qualifier }: Site['use'],
  { entity, after }: NewSignature,
): Site['use']['arguments'] {
  const passesReceiver = after.receiver && after.takesSelf && qualifier === entity.container;
  return given && passesReceiver ? { ...given, positional: given.positional - 1 } : given;
}

/** All that a call could run. The graph leaves out overloads that do not fit, so they are looked up again. */
function overloadsAt({ graph }: ExaminedChange, entity: Entity, { targets, receivers, use }: Site): Entity[] {
  const named = targets.length > 0 ? targets : receivers.flatMap((type) => graph.memberOf(type, use.name));
  // In C++, a call that means no constructor makes a copy.
  if (recordOf(entity.file.language).hasHeaders && named.every(({ kind }) => isType(kind))) return [];
  const constructors = named.flatMap((type) =>
    entity.kind === 'constructor' && isType(type.kind) ? graph.memberOf(type, entity.name) : [],
  );
  // A type's own parameters are those of its primary constructor. C++ writes default values on a prototype alone.
  return [...named, ...constructors]
    .filter((one) => one === entity || isCallable(one.kind) || graph.entities.factsOf(one).parameters)
    .flatMap((one) => [one, ...graph.headers.counterpartsOf(one)]);
}

/** The language may ignore the mismatch, a wrapper such as `partial(f, 1)` may mend it, and Go spreads a call's results. */
function mayStillRun(change: ExaminedChange, { file, use, targets }: Site, mismatch: Mismatch): boolean {
  const { ignoresArguments, isStructural } = recordOf(file.language);
  if (ignoresArguments === 'any' || (ignoresArguments === 'extra' && mismatch.is === 'too-many')) return true;
  if (targets.length > 1 && targets.some(({ kind }) => kind === 'variable' || kind === 'constant')) return true;
  const [, given = ''] = change.lineOf(file, use.line).split(`${use.name}(`);
  return isStructural === true && use.arguments?.positional === 1 && /^[\w.]+\(/.test(given);
}

function mayBeLibraryOverload(change: ExaminedChange, { entity }: NewSignature, { targets, receivers }: Site): boolean {
  const isOverride = isMarkedOverride(change.versionOf(entity));
  return targets.length === 0 && isOverride && receivers.some((type) => hasUnknownMembers(change, type));
}

/** Without annotations and attributes, which cannot change what a function takes. */
function decoratorsOf({ definition: { startLine, signature }, lines }: Version): string {
  return lines
    .slice(startLine - 1, signature.startLine - 1)
    .join('')
    .replace(/\s|#\[.*?\]|@[A-Z]\w*/g, '');
}

function nameOf({ kind, name, container }: Entity): string {
  return kind === 'constructor' && container ? container : name;
}

function describe(mismatch: Mismatch, parameters: readonly Parameter[], { positional, keywords }: Arguments): string {
  if (mismatch.is === 'unknown-keyword') return `no longer takes the keyword ${mismatch.name}`;
  if (mismatch.is === 'too-many')
    return `now takes ${counted(mismatch.most, 'argument')}; this call gives ${positional}`;
  const required = parameters.filter(({ need }) => need === 'required');
  return keywords.length > 0 || required.some(({ isKeywordOnly }) => isKeywordOnly)
    ? `now needs ${mismatch.name}, which this call does not give`
    : `now needs ${counted(required.length, 'argument')}; this call gives ${positional}`;
}
