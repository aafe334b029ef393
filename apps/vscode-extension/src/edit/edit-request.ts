import { formatRange, GermaneError, lineRange, splitLines } from '@germane/core';
import { type Followed, followRange } from '../places/fingerprint.js';
import type { Prepared } from '../requests/attempt.js';
import type { EditJob } from '../requests/job.js';
import { targetLines } from './selected-lines.js';

/** The request for a job, with its selection followed into `text`. `path` is the file's path from the root. */
export function editRequest(job: EditJob, path: string, text: string): Prepared & Followed {
  const { intent, file, isCursor } = job;
  const followed = followRange(job.fingerprint, job.lines, text);
  if (followed.state === 'gone' && !job.isPartlyApplied) {
    const message = `The code that was selected at ${path}:${formatRange(job.lines)} is no longer there.`;
    throw new GermaneError('range-out-of-bounds', message, 'Undo that change, or select code and ask again.');
  }
  const within = (line: number): number => Math.max(1, Math.min(line, splitLines(text).length));
  const range = lineRange(within(followed.range.startLine), within(followed.range.endLine));
  const [lines, instruction] = [targetLines({ lines: range, isCursor }), instructionOf(job)];
  return {
    range,
    state: followed.state,
    request: { task: 'edit', target: `${file}:${lines}`, instruction, intent },
    // A library's file is not in the index, so it can only be attached to a question.
    fallback:
      intent === 'explain'
        ? { task: 'ask', question: `${instruction}\n\nThe code is at ${path}:${lines}.`, attach: [file] }
        : undefined,
  };
}

/** A follow-up quotes the model's own reply, and not the proposed text, which is not masked. */
function instructionOf({ instruction, intent, earlier = [], rejected = [] }: EditJob): string {
  const last = earlier.at(-1);
  if (!last) return instruction;
  return [
    instruction,
    `That follows up what I asked before:\n${earlier.map(({ question }) => `- ${question}`).join('\n')}`,
    `Your last reply was:\n${last.answer.trim()}`,
    rejected.length > 0 && `I rejected its edits at ${rejected.join(', ')}.`,
    intent !== 'explain' &&
      'The code shown is as it is now, and may lack those edits. Give every edit that it still needs.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
