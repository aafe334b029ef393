import { hasLine, isCallable, qualifiedName } from '@germane/core';
import { reusableDefinitions } from '@germane/search';
import { definitionCandidates, type Proposal } from '../common/proposals.js';
import { describeUse, usedDefinitions } from '../common/used-definitions.js';
import type { Collection, EditRequest } from '../context-source.js';
import { EDIT_DEFINITIONS as WEIGHTS } from '../weights.js';
import { EditSource } from './edit-source.js';
import { libraryDefinitions } from './library-definitions.js';
import { subjectSymbols } from './subject-symbols.js';

const MAX_REUSABLE = 200;
const MAX_DECLARED = 30;
const MAX_BODY_LINES = 24;
const MAX_SINGLED_OUT = 2;

/** What the selection uses or overrides, what the instruction names, and what the edit could reuse. */
export class EditDefinitions extends EditSource {
  readonly id = 'definitions';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const { code, intent } = request;
    const writesCode = intent === 'edit' || intent === 'fix';
    const proposals = [
      ...used(request),
      ...overridden(request),
      ...implemented(request),
      ...named(request),
      ...(writesCode ? reusable(request) : []),
    ];
    proposals.sort((a, b) => b.relevance - a.relevance);
    return [...definitionCandidates(code, proposals, writesCode ? 0.88 : 0.5), ...(await libraryDefinitions(request))];
  }
}

function used({ code, file, range }: EditRequest): Proposal[] {
  return usedDefinitions(code, file, (line) => hasLine(range, line)).map((found) => {
    const relevance = found.chance * (found.symbol.file === file ? WEIGHTS.usedInSameFile : WEIGHTS.used);
    return {
      symbol: found.symbol,
      relevance,
      reason: describeUse(found),
      note: found.chance < 0.5 ? 'perhaps used by the selection' : 'used by the selection',
      maxLines: MAX_BODY_LINES,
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
  const { code, file } = request;
  return subjectSymbols(request).flatMap((member) => {
    const supertypes = code.enclosing(file, member).flatMap((owner) => owner.supertypes ?? []);
    const parents = supertypes.flatMap((name) => code.resolve(file, { name, kind: 'type' }).slice(0, 1));
    return code
      .symbolsNamed(member.name)
      .filter((other) =>
        parents.some(({ symbol }) => other.file === symbol.file && other.container === qualifiedName(symbol)),
      )
      .map((symbol) => ({
        symbol,
        relevance: WEIGHTS.overridden,
        reason: 'overridden by the selection',
        maxLines: MAX_BODY_LINES,
      }));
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
  return reusableDefinitions(view, names, request, MAX_REUSABLE).map(({ symbol, chance, reason }) => {
    return {
      symbol,
      relevance: Math.min(WEIGHTS.used, WEIGHTS.reusable * chance),
      reason,
      note: 'may be of use',
      maxLines: 0,
    };
  });
}
