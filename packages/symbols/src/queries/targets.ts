import type { IndexedFile } from '@germane/code-index';
import { hasLine, isCallable, isType, type LineRange, lineRange, type Reference, uniqueBy } from '@germane/core';
import { confirmed, type Hit, hitOn, type Inquiry, keyOf, startOf } from './inquiry.js';
import { installedDefinitionsOf } from './installed-definitions.js';
import { pointOn } from './mentions.js';

const MAX_NAMES = 300;
const LIKELY = 0.5;
const MIN_CHANCE = 0.1;

export async function definitionsOf(inquiry: Inquiry): Promise<Hit[]> {
  const { subject, lsp } = inquiry;
  const homes = lsp?.homes ?? [];
  const isConfirmed = (hit: Hit): boolean => homes.some((home) => keyOf(home) === keyOf(hit));
  const indexed = subject.definitions.map((definition) => hitOn(definition, 'likely'));
  if (indexed.length === 0) return homes.length > 0 ? homes.map(confirmed) : installedDefinitionsOf(inquiry);
  // Asked at a definition, clangd answers with the prototype.
  return indexed.some(isConfirmed) ? indexed.map((hit) => ({ ...hit, confidence: 'confirmed' })) : indexed;
}

/** A type is its own type. Where neither a server nor the graph knows one, the types that the signature names are given. */
export async function typesOf(inquiry: Inquiry): Promise<Hit[]> {
  const { subject, lsp, view } = inquiry;
  const [main] = subject.definitions;
  if (main && isType(main.kind)) return definitionsOf(inquiry);
  const own = main && keyOf(hitOn(main, 'likely'));
  const named = lsp
    ? (await lsp.server.typeDefinition(lsp.at)).map(startOf).filter((place) => keyOf(place) !== own)
    : [];
  if (named.length > 0 || !main) return named.map(confirmed);
  const entity = inquiry.names.graph.entities.find(main);
  const inferred = entity ? inquiry.names.graph.typesOf(entity) : [];
  if (inferred.length > 0) return inferred.map((type) => hitOn(type, 'likely'));
  const isTypeName = ({ name, kind }: Reference): boolean =>
    kind === 'type' || (!isCallable(main.kind) && view.symbolsNamed(name).some((symbol) => isType(symbol.kind)));
  return targetsIn(inquiry, main.file, main.signature, isTypeName);
}

export async function calleesOf(inquiry: Inquiry): Promise<Hit[]> {
  const [main] = inquiry.subject.definitions;
  if (main) return targetsIn(inquiry, main.file, lineRange(main.nameLine, main.endLine), ({ kind }) => kind === 'call');
  inquiry.gaps.add(`${inquiry.subject.name} is not defined in this workspace, so its calls are not known.`);
  return [];
}

/** The definitions of the names that some lines use, in the order of their use. */
async function targetsIn(
  inquiry: Inquiry,
  file: IndexedFile,
  range: LineRange,
  isWanted: (use: Reference) => boolean,
): Promise<Hit[]> {
  const all = inquiry.view.syntax(file.path).references.filter((use) => hasLine(range, use.line) && isWanted(use));
  const uses = uniqueBy(
    all,
    (use) => `${use.qualifier === '' ? use.line : use.qualifier}.${use.name} ${use.arguments?.positional}`,
  );
  if (uses.length > MAX_NAMES) inquiry.gaps.add(`Only the first ${MAX_NAMES} of ${uses.length} names were looked up.`);
  return (await Promise.all(uses.slice(0, MAX_NAMES).map((use) => targetsOf(inquiry, file, use)))).flat();
}

async function targetsOf(inquiry: Inquiry, file: IndexedFile, use: Reference): Promise<Hit[]> {
  const { view, names, lsp } = inquiry;
  const point = lsp && pointOn(inquiry, { path: file.path, line: use.line }, { ...use, isCalled: use.kind === 'call' });
  const places = point ? (await lsp.server.definition(point)).map(startOf) : [];
  const [target] = places.filter(
    ({ path, line }) => !view.syntax(path).imports.some((imported) => hasLine(imported, line)),
  );
  if (target) return [{ ...confirmed(target), name: use.name }];
  const meanings = names.resolve(file, use).filter(({ chance }) => chance >= MIN_CHANCE);
  if (lsp && meanings.length === 0) inquiry.gaps.add(`${lsp.server.name} could not resolve every name.`);
  return meanings.map(({ symbol, chance }) => hitOn(symbol, chance >= LIKELY ? 'likely' : 'name-only'));
}
