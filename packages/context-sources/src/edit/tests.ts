import { type Candidate, linesIn } from '@germane/core';
import { isTestOf, testCase, testsUsing } from '../common/test-cases.js';
import type { Collection, EditRequest } from '../context-source.js';
import { EDIT } from '../weights.js';
import { EditSource } from './edit-source.js';
import { subjectSymbols } from './subject-symbols.js';

const MAX_CASES = 4;

/** The tests that use the selected code or, failing those, the closest one among the file's own tests. */
export class EditTests extends EditSource {
  readonly id = 'tests';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const direct = subjectSymbols(request).flatMap((symbol) => testsUsing(request.code, symbol, MAX_CASES));
    const cases = direct.length > 0 ? direct.slice(0, MAX_CASES) : closestInOwnTests(request);
    const relevance = (rank: number): number =>
      request.intent === 'test' ? 1 / (1 + rank) : EDIT.firstTest / (1 + rank) ** 2;
    return cases.map((found, rank) => ({ ...found, relevance: relevance(rank) }));
  }
}

function closestInOwnTests({ code, file, range, instruction, intent }: EditRequest): Omit<Candidate, 'relevance'>[] {
  const query = [instruction, ...linesIn(code.lines(file.path), range)].join('\n');
  const closest = code.similarChunks(query, { limit: 1, admits: (other) => isTestOf(other, file) });
  // Any test shows the style in which to write another.
  return closest
    .filter(({ overlap }) => overlap >= EDIT.minOverlapOfTest || intent === 'test')
    .map(({ chunk }) => {
      const { startLine } = code.bestWindow(chunk, query, 1);
      return testCase(code, chunk.file, startLine, "the closest of this file's tests");
    });
}
