import {
  compareText,
  type DefinitionKind,
  GermaneError,
  memoize,
  qualifiedName,
  roleOf,
  uniqueBy,
} from '@germane/core';
import { sharedFolders } from '../modules/paths.js';
import { implementationsOf } from './implementations.js';
import { inquire } from './inquire.js';
import { CONFIDENCES, type Hit, hitOn, type Inquiry, keyOf, type Subject, type Surroundings } from './inquiry.js';
import { installedDefinitionsAt } from './installed-definitions.js';
import { shortNameOf } from './library-symbols.js';
import { locate } from './locate.js';
import type { Locator } from './locator.js';
import { type Namesake, namesakesOf } from './namesakes.js';
import type { Located } from './shortlist.js';
import { parsedLines, type SourceContext, sourceContext } from './source-contexts.js';
import { calleesOf, definitionsOf, typesOf } from './targets.js';
import { reasonsForUnseenUses } from './unseen-uses.js';
import { usesOf } from './uses.js';

interface Query {
  find(inquiry: Inquiry): Promise<Hit[]>;
  readonly shows: 'definition' | 'use';
  /** Hits of equal rank stay in the order in which they were found. Otherwise the nearest come first. */
  readonly keepsOrder?: true;
}

const QUERIES = {
  definition: { find: definitionsOf, shows: 'definition', keepsOrder: true },
  type: { find: typesOf, shows: 'definition', keepsOrder: true },
  references: { find: usesOf, shows: 'use' },
  implementations: { find: implementationsOf, shows: 'definition' },
  callers: { find: (inquiry) => usesOf(inquiry, ({ isCall, isOfOverload }) => isCall && !isOfOverload), shows: 'use' },
  callees: { find: calleesOf, shows: 'definition', keepsOrder: true },
} satisfies Record<string, Query>;

const MAX_NAMESAKES = 5;

export interface Page {
  readonly offset: number;
  readonly limit: number;
}

/** What the locator was taken to mean. A library's symbol has no path. */
export interface Resolved {
  readonly symbol: string;
  readonly kind?: DefinitionKind;
  readonly path?: string;
  readonly line?: number;
  readonly confidence: Located['confidence'];
}

export interface SymbolAnswer {
  /** Absent where several definitions tie. */
  readonly resolved?: Resolved;
  readonly results: readonly SourceContext[];
  /** How many there are on all pages. */
  readonly total: number;
  /** Of `references` and `callers`: what the name means where it is not the subject. */
  readonly namesakes?: readonly Namesake[];
  /** A server answered, nothing is in doubt, and this page holds every result. */
  readonly complete: boolean;
  readonly warnings: readonly string[];
}

/** Answers one kind of query about the symbol that the locator names, with the code around each result. */
export async function findSymbol(
  kind: keyof typeof QUERIES,
  locator: Locator,
  page: Page,
  where: Surroundings,
): Promise<SymbolAnswer> {
  try {
    return await answerTo(kind, locator, page, where);
  } catch (error) {
    const isUnknown = error instanceof GermaneError && error.code === 'symbol-not-found';
    const hits = isUnknown && kind === 'definition' ? await installedDefinitionsAt(locator, where) : [];
    if (hits.length === 0) throw error;
    const gap = `The workspace has no ${locator.name}, but an installed library does.`;
    const answer = await present(hits, QUERIES.definition, page, where, [], [gap]);
    return { resolved: { symbol: locator.name, confidence: 'medium' }, ...answer };
  }
}

async function answerTo(
  kind: keyof typeof QUERIES,
  locator: Locator,
  page: Page,
  where: Surroundings,
): Promise<SymbolAnswer> {
  const query: Query = QUERIES[kind];
  const { subjects, confidence, warnings } = locate(locator, where);
  if (kind === 'definition' && subjects.length > 1 && !subjects[0]?.site) {
    const candidates = subjects.flatMap(({ definitions }) =>
      definitions.slice(0, 1).map((one) => hitOn(one, 'name-only')),
    );
    return present(candidates, query, page, where, warnings, [`${subjects.length} definitions fit ${locator.name}.`]);
  }
  const { value, subject, gaps } = await inquire(subjects, where, async (inquiry) => {
    const hits = await query.find(inquiry);
    const doubts = hits.length === 0 && query.shows === 'use' ? reasonsForUnseenUses(inquiry) : [];
    return { hits, doubts, namesakes: query.shows === 'use' ? namesakesOf(inquiry, hits) : [] };
  });
  const { hits, doubts, namesakes } = value;
  const answer = await present(ranked(hits, query, subject, where), query, page, where, warnings, [...gaps, ...doubts]);
  const resolved = describe(subject, doubts.length > 0 && confidence === 'high' ? 'medium' : confidence);
  return { resolved, ...answer, ...(namesakes.length > 0 && { namesakes: namesakes.slice(0, MAX_NAMESAKES) }) };
}

export function describe(subject: Subject, confidence: Resolved['confidence']): Resolved {
  const [main] = subject.definitions;
  if (!main) return { symbol: shortNameOf(subject), confidence };
  return { symbol: qualifiedName(main), kind: main.kind, path: main.file.path, line: main.nameLine, confidence };
}

/** The workspace before libraries, the surest first, and source before tests and examples. One hit for each line. */
function ranked(
  hits: readonly Hit[],
  { keepsOrder }: Query,
  { definitions, site }: Subject,
  { view }: Surroundings,
): Hit[] {
  const home = (definitions[0] ?? site)?.file ?? { path: '' };
  const standing = memoize((path: string) => ({
    isOutside: Number(!view.file(path)),
    isNotSource: Number(roleOf(path) !== 'source'),
    nearness: sharedFolders({ path }, home) + Number(path === home.path),
  }));
  const sorted = hits.toSorted((a, b) => {
    const [first, second] = [standing(a.path), standing(b.path)];
    const rank =
      first.isOutside - second.isOutside || CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence);
    if (rank || keepsOrder) return rank;
    return (
      first.isNotSource - second.isNotSource ||
      second.nearness - first.nearness ||
      compareText(a.path, b.path) ||
      a.line - b.line
    );
  });
  return uniqueBy(sorted, keyOf);
}

async function present(
  hits: readonly Hit[],
  { shows }: Query,
  { offset, limit }: Page,
  where: Surroundings,
  warnings: readonly string[],
  gaps: readonly string[],
): Promise<SymbolAnswer> {
  const parsed = memoize((path: string) => parsedLines(path, where));
  const shown = hits.slice(offset, offset + limit);
  const results: SourceContext[] = [];
  for (const hit of shown) {
    const file = await parsed(hit.path);
    if (file) results.push(sourceContext(hit, shows, file));
  }
  const withheld =
    results.length < shown.length ? [`The files of ${shown.length - results.length} of the results are withheld.`] : [];
  const complete = gaps.length === 0 && results.length === hits.length;
  return { results, total: hits.length, complete, warnings: [...warnings, ...gaps, ...withheld] };
}
