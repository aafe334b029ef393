import type { IndexedFile } from '@germane/code-index';
import { type Candidate, folderOf, memoizeWeakly, type Reference, uniqueBy, wordsOf } from '@germane/core';
import { subjectOfQuestion } from '@germane/search/internal';
import type { Libraries, LibraryDefinition } from '@germane/symbols/internal';
import type { CodeReader } from '../code-reader.js';
import { libraryCandidate } from '../common/library-candidates.js';
import type { AskRequest } from '../context-source.js';
import { lineRenderings } from '../renderings.js';
import { LIBRARIES } from '../weights.js';

/** A word, or a dotted name. A package's name may hold hyphens and a scope. */
const WRITTEN = /(?:@[\w-]+\/)?[A-Za-z_$][\w$-]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*/g;
const MAX_NAMES = 3;
const MAX_FILES = 20;
const MAX_FOLDERS = 3;
const MAX_OVERLOADS = 3;
const MAX_USES = 6;
const MAX_LINES = 120;

/** A name that may be a library's. */
interface Mention {
  readonly name: string;
  /** What stands before it: `werkzeug` for both `werkzeug.safe_join` and "werkzeug's safe_join". */
  readonly qualifiers: readonly string[];
}

interface Use {
  readonly file: IndexedFile;
  readonly reference: Reference;
}

/** The installed source of what a question names in a library, and then the workspace's own uses of it. */
export const librariesForQuestion = memoizeWeakly(async (request: AskRequest): Promise<Candidate[]> => {
  const { code, question, libraries, signal } = request;
  if (!libraries) return [];
  const candidates: Candidate[] = [];
  for (const mention of mentionsIn(subjectOfQuestion(question), code, libraries).slice(0, MAX_NAMES)) {
    signal?.throwIfAborted();
    const { definitions, uses } = await lookUp(mention, code, libraries);
    const proposal = { reason: 'named in the question', maxLines: MAX_LINES, signatureWorth: 0.3 };
    candidates.push(
      ...definitions
        .slice(0, MAX_OVERLOADS)
        .map((one, i) => libraryCandidate(one, { ...proposal, relevance: LIBRARIES.named / (1 + i) ** 2 })),
      ...uses.map((use, i) => useCandidate(use, i, code)),
    );
  }
  return candidates;
});

/** Only a report's title counts, since its body is full of other people's code. */
function mentionsIn(subject: string, code: CodeReader, libraries: Libraries): Mention[] {
  const [title = ''] = subject.split('\n');
  const words = [...title.matchAll(WRITTEN)];
  const isLibrary = (word = ''): boolean => libraries.isDeclared(word, foldersSpelling(word, code));
  const mentions = words.flatMap(({ 0: written, index }): Mention[] => {
    const parts = written.split(/\.|::/);
    const name = parts.pop() as string;
    const [before, after] = [title.slice(0, index), title.slice(index + written.length)];
    const owner = /([@\w/-]+)`?['’]s `?$/.exec(before)?.[1];
    const source = /^(?:\(\))?`? (?:from|in|of) `?([@\w/-]+)/.exec(after)?.[1];
    const library = owner ?? (source && isLibrary(source) ? source : undefined);
    if (library) return [{ name, qualifiers: [library, ...parts] }];
    const isCode = parts.length > 0 || wordsOf(name).length > 1 || before.endsWith('`') || after.startsWith('(');
    const isOurs = code.symbolsNamed(name).some(({ file }) => file.role === 'source') && !isLibrary(parts[0]);
    return isCode && !isOurs && !name.includes('-') ? [{ name, qualifiers: parts }] : [];
  });
  return uniqueBy(mentions, ({ name }) => name);
}

/** Goes by a use in the workspace where there is one, since its import says exactly which module is meant. */
async function lookUp(
  { name, qualifiers }: Mention,
  code: CodeReader,
  libraries: Libraries,
): Promise<{ definitions: LibraryDefinition[]; uses: Use[] }> {
  const [library, ...within] = qualifiers;
  const isMeant = (one: LibraryDefinition): boolean =>
    library === undefined ||
    !libraries.isDeclared(library, foldersSpelling(library, code)) ||
    libraries.isFrom(one, library);
  const found: (Use & { definitions: LibraryDefinition[] })[] = [];
  for (const use of usesOfName(name, code)) {
    const definitions = (await libraries.definitionsAt(use.file, use.reference)).filter(isMeant);
    const [first] = found[0]?.definitions ?? definitions;
    const isSame = definitions.some(
      ({ file, nameLine }) => file.path === first?.file.path && nameLine === first.nameLine,
    );
    if (isSame && found.push({ ...use, definitions }) >= MAX_USES) break;
  }
  if (found[0] || library === undefined) return { definitions: found[0]?.definitions ?? [], uses: found };
  const definitions = await libraries.definitionsIn(library, [...within, name], foldersSpelling(library, code));
  return { definitions, uses: [] };
}

/** The first use in each file, source before tests. */
function usesOfName(name: string, code: CodeReader): Use[] {
  const files = code.filesUsing(name).toSorted((a, b) => Number(a.role !== 'source') - Number(b.role !== 'source'));
  return files.slice(0, MAX_FILES).flatMap((file) => {
    const references = code.syntax(file.path).references.filter((one) => one.name === name);
    return uniqueBy(references, ({ qualifier }) => qualifier).map((reference) => ({ file, reference }));
  });
}

/** The root, and the folders of the first files that hold a word. In a monorepo, their manifests may declare it. */
function foldersSpelling(word: string, code: CodeReader): string[] {
  const hits = word ? code.similarChunks(word, { limit: MAX_FOLDERS, admits: ({ kind }) => kind !== 'prose' }) : [];
  return [...new Set([...hits.map(({ chunk }) => folderOf(chunk.file.path)), ''])];
}

function useCandidate({ file, reference: { name, line } }: Use, rank: number, code: CodeReader): Candidate {
  return {
    source: 'definitions',
    priority: 'found',
    relevance: LIBRARIES.firstUse / (1 + rank),
    reason: `the workspace's own use of ${name}`,
    listing: code.listing(file),
    renderings: lineRenderings(code, file, line, 4),
  };
}
