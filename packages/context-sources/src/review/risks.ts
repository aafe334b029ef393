import { type ChangedFile, DEFAULT_PLACES } from '@germane/check/internal';
import { type Candidate, type Cause, hasLine, type Place } from '@germane/core';
import type { ReviewRequest } from '../context-source.js';
import { lineRenderings } from '../renderings.js';
import { RISKS } from '../weights.js';
import { checkOf } from './change-query.js';

const MAX_BROKEN = 40;

/** The places that `check` names for the change or, in a review in parts, for this part of it. */
export async function placesOf(request: ReviewRequest): Promise<Place[]> {
  const { files, whole = files } = request.change;
  const shows = ({ diff, spans }: ChangedFile, { path, line }: Cause): boolean => {
    const hasEveryHunk = spans.length === whole.find((one) => one.diff.path === path)?.spans.length;
    return diff.path === path && (hasEveryHunk || spans.some((span) => hasLine(span, line)));
  };
  const isInPart = ({ cause }: Place): boolean => files.some((changed) => shows(changed, cause));
  const places = (await checkOf(request)).places().filter(isInPart);
  return places.filter(({ certainty }, rank) => rank < (certainty === 'breaks' ? MAX_BROKEN : DEFAULT_PLACES));
}

/** A place with the lines around it. Where many break, the first get code and the rest a line each. */
export function riskAt({ code }: ReviewRequest, place: Place, rank: number): Candidate[] {
  const { path, line, certainty } = place;
  const file = code.file(path);
  if (!file) return [];
  const note = noteOn(place);
  const relevance = (certainty === 'breaks' ? RISKS.broken : RISKS.suspect) / (1 + (rank / RISKS.halvedAfter) ** 2);
  const shown = { listing: code.listing(file), renderings: lineRenderings(code, file, line, 2) };
  return [
    { source: 'references', priority: 'found', risk: true, relevance, reason: `line ${line}: ${note}`, note, ...shown },
  ];
}

export function noteOn({ certainty, reason }: Place): string {
  return certainty === 'breaks' ? `breaks: ${reason}` : reason.replace(/^it /, '');
}
