import type { IndexedSymbol } from '@germane/code-index';
import { type Candidate, hasLine, qualifiedName, uniqueBy } from '@germane/core';
import type { Use } from '@germane/symbols';
import { usedDefinitions } from '../common/used-definitions.js';
import type { EditRequest } from '../context-source.js';
import { lineRenderings } from '../renderings.js';
import { SHARED_STATE } from '../weights.js';
import { focusOf } from './focus.js';

const MAX_VARIABLES = 10;
const MAX_SITES = 6;
/** Of a name that more files use, only the edited file's uses are read. */
const MAX_FILES = 8;
/** What follows a variable's name where it is assigned, or an element of it is. */
const ASSIGNED = /^(\[.*?\])?\s*(\+\+|--|(\|\||\?\?|[-+*/|&^])?=(?![=>]))/;
/** Or where a collection's method changes it. The verbs are those of the standard libraries. */
const MUTATED = /^\??\.(set|add|put|push|pop|append|extend|insert|remove|delete|clear|update|store)\w*\(/i;

/** The other places that read or change the variables and fields which the selection touches. */
export function usersOfState(request: EditRequest): Candidate[] {
  const { code, file, range } = request;
  const variables = usedDefinitions(code, file, (line) => hasLine(range, line))
    .filter(({ symbol, chance }) => chance === 1 && ['variable', 'constant', 'field'].includes(symbol.kind))
    .slice(0, MAX_VARIABLES);
  return variables.flatMap(({ symbol }) => sitesOf(request, symbol));
}

/** Where the selection changes it, all its other users matter. Where it only reads it, those that change it do. */
function sitesOf(request: EditRequest, symbol: IndexedSymbol): Candidate[] {
  const { code, file, range } = request;
  const isWidespread = code.filesUsing(symbol.name).length > MAX_FILES;
  const all = isWidespread ? code.internals.names.usesIn(file, symbol) : code.usesOf(symbol);
  const uses = all.filter((use) => use.kind !== 'import' && use.chance === 1 && use.file.role === file.role);
  const changes = (use: Use): boolean => isChanged(code.lines(use.file.path)[use.line - 1] ?? '', symbol.name);
  const selected = uses.filter((use) => use.file === file && hasLine(range, use.line));
  const isChangedHere = selected.some(changes);
  const sites = uniqueBy(
    uses.filter((use) => !selected.includes(use) && (isChangedHere || changes(use))),
    (use) => `${use.file.path}:${use.line}`,
  ).sort((a, b) => Number(changes(b)) - Number(changes(a)) || Number(b.file === file) - Number(a.file === file));

  const isInFocus = selected.some(({ line }) => hasLine(focusOf(request), line));
  const weight =
    SHARED_STATE[isChangedHere ? 'changed' : 'read'] *
    (isInFocus ? 1 : SHARED_STATE.farFromCursor) *
    (isWidespread ? SHARED_STATE.widespread : 1);
  return sites.slice(0, MAX_SITES).map((use) => {
    const verb = changes(use) ? 'changes' : 'reads';
    return {
      source: 'references',
      priority: 'found',
      relevance: weight / sites.length,
      reason: `${verb} ${qualifiedName(symbol)} on line ${use.line}, which the selection ${isChangedHere ? 'changes' : 'reads'}; one of ${sites.length} found`,
      note: `${verb} ${symbol.name}`,
      listing: code.listing(use.file),
      renderings: lineRenderings(code, use.file, use.line, 2),
    };
  });
}

/** Where a line has the name after a dot, a bare one beside it is a local or a keyword argument: `x = self.x`. */
function isChanged(line: string, name: string): boolean {
  const asMember = line.replaceAll('->', '.').split(`.${name}`);
  const [, ...afterEach] = asMember.length > 1 ? asMember : line.split(name);
  return afterEach.some((after) => ASSIGNED.test(after) || MUTATED.test(after));
}
