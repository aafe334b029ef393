import { isCallable } from '@germane/core';
import type { Outcome, Point, Server } from '@germane/lsp-bridge';
import { definedOn, type Inquiry, type Subject, type Surroundings, startOf } from './inquiry.js';
import { GO_INTERFACES, shortNameOf, showProbeFile } from './library-symbols.js';
import { pointOn } from './mentions.js';
import { ambiguous, needsServer, notFound, subjectOf } from './subjects.js';

export interface InquiryResult<T> {
  readonly value: T;
  /** As the server settled it, where one did. */
  readonly subject: Subject;
  /** A language server answered, and not the index alone. */
  readonly isConfirmed: boolean;
  /** @deprecated The same as `isConfirmed`. */
  readonly hasWitness: boolean;
  /** Sentences that say what the answer may lack. */
  readonly gaps: readonly string[];
}

/**
 * Runs a query with the subject's language server, and again on the index alone if that server cannot answer. Several
 * subjects are the possible meanings of one use, between which only a server can choose.
 */
export async function inquire<T>(
  subjects: readonly Subject[],
  where: Surroundings,
  query: (inquiry: Inquiry) => Promise<T>,
): Promise<InquiryResult<T>> {
  const [first] = subjects;
  if (!first || (subjects.length > 1 && !first.site)) throw ambiguous(first?.name ?? '', subjects);
  const run = async (inquiry: Inquiry): Promise<InquiryResult<T>> => {
    const value = await query(inquiry);
    const isConfirmed = inquiry.lsp !== undefined;
    return { value, subject: inquiry.subject, isConfirmed, hasWitness: isConfirmed, gaps: [...inquiry.gaps] };
  };
  const isElsewhere = [first.definitions[0], first.site].some((place) => place?.file.repository !== undefined);
  const outcome: Outcome<InquiryResult<T> | undefined> = isElsewhere
    ? { trouble: 'no language server reads another repository' }
    : await where.servers.use(first.language, async (server) => {
        const inquiry = await withServer(first, where, server);
        return inquiry && run(inquiry);
      });
  if ('value' in outcome && outcome.value) return outcome.value;

  if (subjects.length > 1) throw ambiguous(first.name, subjects);
  if (!isKnownToIndex(first, where))
    throw 'trouble' in outcome ? needsServer(first, outcome, where.view) : notFound(first.name, where.view);
  const { trouble, remedy = '' } =
    'trouble' in outcome ? outcome : { trouble: `the language server does not know ${first.name}` };
  const gap = `The index alone answers, and may have missed some: ${trouble}. ${remedy}`.trim();
  return run({ ...where, subject: first, gaps: new Set([gap]) });
}

/** Undefined where the server does not know the name. At a use, the server's idea of what is meant beats the index's. */
async function withServer(located: Subject, where: Surroundings, server: Server): Promise<Inquiry | undefined> {
  const used =
    located.site && pointOn(where, { ...located.site, path: located.site.file.path }, { ...located, ...located.site });
  const meant = used ? (await server.definition(used)).map(startOf) : [];
  const [defined] = meant.flatMap((place) => definedOn(where.view, place)).filter(({ name }) => name === located.name);
  const isOutside = meant.length > 0 && located.definitions[0]?.container !== undefined && !defined;
  const subject = defined ? subjectOf(defined, where) : isOutside ? { ...located, definitions: [] } : located;

  const at =
    definitionPoint(subject, where) ??
    used ??
    (subject.definitions.length === 0 && !subject.site ? showProbeFile(subject, where, server) : undefined);
  const homes = at === used ? meant : at ? (await server.definition(at)).map(startOf) : [];
  if (!at || (homes.length === 0 && !(await server.hover(at)))) return undefined;
  const lsp = {
    server,
    at,
    homes: subject.definitions.length > 0 ? [at, ...homes.filter((home) => isDeclaration(home, subject))] : homes,
  };
  return { ...where, subject, lsp, witness: lsp, gaps: new Set() };
}

function definitionPoint({ name, definitions: [main] }: Subject, where: Surroundings): Point | undefined {
  if (!main) return undefined;
  const qualifier = main.file.language === 'cpp' ? main.container?.split('.').at(-1) : undefined;
  return pointOn(
    where,
    { path: main.file.path, line: main.nameLine },
    { name, qualifier, isCalled: isCallable(main.kind) },
  );
}

/** Asked at an override, some servers answer with what it overrides. */
function isDeclaration({ path, line }: Point, { definitions }: Subject): boolean {
  return definitions.some(({ file, nameLine }) => file.path === path && nameLine === line);
}

/** Whether the index alone can answer. For any other subject, only a server could say that it exists. */
function isKnownToIndex(subject: Subject, { view }: Surroundings): boolean {
  const { name, definitions, site } = subject;
  return (
    definitions.length > 0 ||
    (site ? view.filesUsing(name).includes(site.file) : GO_INTERFACES.has(shortNameOf(subject)))
  );
}
