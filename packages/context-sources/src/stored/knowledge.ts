import { type Candidate, groupBy, type Listing, lineRange, stemOf, uniqueBy, wordsOf } from '@germane/core';
import type { PassageHit, StoredPassage } from '@germane/memory';
import type { CodeReader } from '../code-reader.js';
import type { Collection, Request } from '../context-source.js';
import { STORED } from '../weights.js';
import { StoredDataSource } from './stored-data-source.js';

const MAX_TOPICS = 4;
const MAX_NAMES_IN_A_TOPIC = 3;
const PASSAGES_PER_TOPIC = 2;

/** Passages of the documents that the user added. */
export class Knowledge extends StoredDataSource {
  readonly id = 'knowledge';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  protected async propose(request: Request): Promise<Collection> {
    const { kept, code } = request;
    if (!kept.hasKnowledge()) return { none: 'no documents' };
    const words =
      request.task === 'review' ? undefined : request.task === 'ask' ? request.question : request.instruction;
    const hits = words === undefined ? [] : [...(await kept.passages(words))];
    for (const topic of topicsOf(request)) {
      const best = (await kept.passages(topic)).slice(0, PASSAGES_PER_TOPIC);
      hits.push(...best.map((hit) => ({ ...hit, strength: hit.strength * STORED.passageByTopic })));
    }
    // Passages on one topic repeat each other, so each is worth less than the one before.
    const distinct = uniqueBy(hits, ({ passage }) => passage.text).map((hit, rank) => ({
      ...hit,
      strength: hit.strength / (1 + rank),
    }));
    return [...groupBy(distinct, ({ passage }) => passage.source)].flatMap(([path, own]) => {
      const listing = listingOf(path, own, code);
      return own.map((hit) => this.candidate(hit, listing));
    });
  }

  private candidate({ passage, strength, matchedBy }: PassageHit, listing: Listing): Candidate {
    const { startLine, text } = passage;
    const shown = startLine ? { ranges: [lineRange(startLine, startLine + text.split('\n').length - 1)] } : { text };
    const note = citationOf(passage);
    return {
      source: this.id,
      priority: 'found',
      relevance: strength,
      reason: `${note}: matches by ${matchedBy}`,
      note,
      listing,
      renderings: [{ detail: 'full', worth: 1, ...shown, cuttable: true }],
    };
  }
}

function citationOf({ page, heading }: StoredPassage): string {
  return [page && `page ${page}`, heading].filter(Boolean).join(', ') || 'under no heading';
}

/** A document that is also a file of the workspace, and unchanged, shares its lines with the other sources. */
function listingOf(path: string, hits: readonly PassageHit[], code: CodeReader): Listing {
  const lines: string[] = [];
  for (const { startLine, text } of hits.map(({ passage }) => passage))
    if (startLine) for (const [i, line] of text.split('\n').entries()) lines[startLine - 1 + i] = line;
  const current = code.lines(path);
  const isCurrent = lines.length > 0 && lines.every((line, i) => line.trimEnd() === current[i]?.trimEnd());
  return { path, language: '', lines: isCurrent ? current : lines, detached: !isCurrent };
}

/** What the subject is about, file by file: the words in the names of its definitions, or else of the file. */
function topicsOf(request: Request): string[] {
  if (request.task === 'ask') return [];
  const subjects =
    request.task === 'edit'
      ? [{ file: request.file, spans: [request.range] }]
      : request.change.files.flatMap(({ file, listing }) =>
          file?.kind === 'code'
            ? { file, spans: [...(listing.marks?.keys() ?? [])].map((line) => lineRange(line)) }
            : [],
        );
  return subjects.slice(0, MAX_TOPICS).map(({ file, spans }) => {
    const names = new Set(spans.flatMap((span) => request.code.enclosing(file, span).map(({ name }) => name)));
    return (names.size > 0 ? [...names].slice(0, MAX_NAMES_IN_A_TOPIC) : [stemOf(file.path)])
      .flatMap(wordsOf)
      .join(' ');
  });
}
