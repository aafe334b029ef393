import { type Candidate, hasLine, isCallable, uniqueBy } from '@germane/core';
import { libraryCandidate } from '../common/library-candidates.js';
import type { EditRequest } from '../context-source.js';
import { LIBRARIES } from '../weights.js';

const MAX_USES = 60;
/** Each costs the parse of a file or more. */
const MAX_DEFINITIONS = 5;
const MAX_LINES = 16;

/** The functions and types of installed libraries that the selection uses, what it calls first. */
export async function libraryDefinitions({ code, file, range, libraries, signal }: EditRequest): Promise<Candidate[]> {
  const inSelection = code.internals.view.referencesOn(file, (line) => hasLine(range, line));
  const uses = uniqueBy(inSelection, ({ name, qualifier }) => `${qualifier}.${name}`)
    .sort((a, b) => Number(b.kind === 'call') - Number(a.kind === 'call'))
    .slice(0, MAX_USES);
  const candidates: Candidate[] = [];
  for (const use of uses) {
    if (candidates.length >= MAX_DEFINITIONS) break;
    signal?.throwIfAborted();
    const [found] = (await libraries?.definitionsAt(file, use)) ?? [];
    if (!found) continue;
    const relevance = isCallable(found.kind) || use.kind === 'call' ? LIBRARIES.called : LIBRARIES.otherwiseUsed;
    const reason = `used on line ${use.line}`;
    candidates.push(libraryCandidate(found, { relevance, reason, maxLines: MAX_LINES, signatureWorth: 0.6 }));
  }
  return candidates;
}
