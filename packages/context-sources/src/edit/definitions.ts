import { hasLine, isCallable, isType, qualifiedName, termsIn, termsOfName } from '@germane/core';
import { reusableDefinitions } from '@germane/search';
import { definitionCandidates, type Proposal } from '../common/proposals.js';
import { describeUse, usedDefinitions } from '../common/used-definitions.js';
import type { Collection, EditRequest } from '../context-source.js';
import { EDIT_DEFINITIONS as WEIGHTS } from '../weights.js';
import { EditSource } from './edit-source.js';
import { focusOf } from './focus.js';
import { libraryDefinitions } from './library-definitions.js';
import { subjectSymbols } from './subject-symbols.js';

const MAX_REUSABLE = 200;
const MAX_DECLARED = 30;
const MAX_BODY_LINES = 24;
/** With more methods of one name, their types are not read to find out which implement it. */
const MAX_RIVALS = 30;
const MAX_SINGLED_OUT = 2;

/** What the selection uses or overrides, what the instruction names, and what the edit could reuse. */
export class EditDefinitions extends EditSource {
  readonly id = 'definitions';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const { code } = request;
    const writesCode = isWriting(request);
    const proposals = [
      ...used(request),
      ...overridden(request),
      ...implemented(request),
      ...soleImplementations(request),
      ...named(request),
      ...(writesCode ? reusable(request) : []),
    ];
    proposals.sort((a, b) => b.relevance - a.relevance);
    return [
      ...definitionCandidates(code, proposals, writesCode ? WEIGHTS.signature : 0.5),
      ...(await libraryDefinitions(request)),
    ];
  }
}

function isWriting({ intent }: EditRequest): boolean {
  return intent === 'edit' || intent === 'fix';
}

function touchesOn({ instruction }: EditRequest, { name }: { name: string }): boolean {
  const said = new Set(termsIn(instruction));
  return termsOfName(name).some((term) => said.has(term));
}

/** A signature says enough of a function that the instruction does not touch on. A type's says little. */
function used(request: EditRequest): Proposal[] {
  const { code, file, range } = request;
  const idle = isWriting(request) ? WEIGHTS.idleBody : undefined;
  return usedDefinitions(code, file, (line) => hasLine(range, line))
    .filter(({ chance }) => chance >= WEIGHTS.minCertainty.perhapsUsed)
    .map((one) => {
      const { symbol, chance } = one;
      const isSure = chance >= WEIGHTS.minCertainty.used;
      const isTouchedOn = touchesOn(request, symbol);
      return {
        symbol,
        relevance: chance * (symbol.file === file && !isTouchedOn ? WEIGHTS.usedInSameFile : WEIGHTS.used),
        reason: describeUse(one),
        note: `${isSure ? '' : 'perhaps '}used by the selection`,
        maxLines: isSure ? MAX_BODY_LINES : 0,
        signatureWorth: isTouchedOn || isType(symbol.kind) ? WEIGHTS.tellingBody : idle,
      };
    });
}

function named({ code, instruction }: EditRequest): Proposal[] {
  const mentioned = [...code.symbolsMentioned(instruction)].filter(
    ([, certainty]) => certainty > WEIGHTS.minCertainty.named,
  );
  const functions = mentioned.filter(
    ([{ kind }, certainty]) => isCallable(kind) && certainty > WEIGHTS.minCertainty.singledOut,
  );
  return mentioned.map(([symbol, certainty]) => {
    // The instruction may ask for a change to it, or for code like it, and either needs its body.
    const isSingledOut = functions.length <= MAX_SINGLED_OUT && functions.some(([other]) => other === symbol);
    return {
      symbol,
      relevance: certainty * WEIGHTS[isSingledOut ? 'singledOut' : 'named'],
      reason: 'named in the instruction',
      maxLines: MAX_BODY_LINES,
      signatureWorth: isSingledOut ? 0.2 : 0.4,
    };
  });
}

function overridden(request: EditRequest): Proposal[] {
  const { entities, hierarchy } = request.code.internals.names.graph;
  return subjectSymbols(request).flatMap((member) => {
    const entity = entities.find(member);
    const owner = entity && hierarchy.ownerTypeOf(entity);
    const inherited = (owner ? hierarchy.ancestorsOf(owner) : [])
      .flatMap((ancestor) => (ancestor.is === 'instance' ? hierarchy.ownMembers(ancestor.type, member.name) : []))
      .flatMap((other) => entities.symbolOf(other) ?? []);
    return inherited.slice(0, 1).map((symbol) => ({
      symbol,
      relevance: WEIGHTS.overridden,
      reason: 'overridden by the selection',
      maxLines: MAX_BODY_LINES,
    }));
  });
}

/** What runs where the selection calls a method of an interface or a base class that only one type implements. */
function soleImplementations({ code, file, range }: EditRequest): Proposal[] {
  const { entities, hierarchy, dispatch } = code.internals.names.graph;
  const called = usedDefinitions(code, file, (line) => hasLine(range, line)).filter(
    ({ symbol, chance }) =>
      chance === 1 && symbol.kind === 'method' && code.symbolsNamed(symbol.name).length <= MAX_RIVALS,
  );
  return called.flatMap(({ symbol: declared }) => {
    const entity = entities.find(declared);
    const owner = entity && hierarchy.ownerTypeOf(entity);
    const versions = owner ? dispatch.versionsOf(owner, declared.name) : [];
    const [only, ...others] = versions.filter((one) => one.file.role === 'source' && !one.declaration);
    const symbol = only && others.length === 0 && entities.symbolOf(only);
    if (!symbol) return [];
    const isAbstract = declared.declaration || owner?.kind === 'interface';
    const reason = `the only ${isAbstract ? 'implementation' : 'override'} found of ${qualifiedName(declared)}`;
    return { symbol, relevance: WEIGHTS.soleImplementation, reason, maxLines: 2 * MAX_BODY_LINES, signatureWorth: 0.3 };
  });
}

/** The bodies of the prototypes that are selected. */
function implemented({ code, file, range }: EditRequest): Proposal[] {
  const declared = code.symbolsOf(file).filter(({ declaration, nameLine }) => declaration && hasLine(range, nameLine));
  return declared.slice(0, MAX_DECLARED).flatMap((prototype) =>
    code
      .symbolsNamed(prototype.name)
      .filter(
        (other) =>
          !other.declaration &&
          other.container === prototype.container &&
          code.importsOf(other.file.path).has(file.path),
      )
      .map((symbol) => ({ symbol, relevance: WEIGHTS.used, reason: 'declared in the selection', maxLines: 0 })),
  );
}

function reusable(request: EditRequest): Proposal[] {
  const { view, names } = request.code.internals;
  return reusableDefinitions(view, names, { ...request, range: focusOf(request) }, MAX_REUSABLE).map(
    ({ symbol, chance, reason }) => {
      const hasBody = isCallable(symbol.kind) && chance >= WEIGHTS.minChanceForBody && touchesOn(request, symbol);
      return {
        symbol,
        relevance: Math.min(WEIGHTS.mostReusable, WEIGHTS.reusable * chance),
        reason,
        note: 'may be of use',
        maxLines: hasBody ? MAX_BODY_LINES : 0,
        signatureWorth: hasBody ? WEIGHTS.tellingBody : undefined,
      };
    },
  );
}
