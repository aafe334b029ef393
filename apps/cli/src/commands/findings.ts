import { counted, type Finding, SEVERITIES, type Severity } from '@germane/core';
import type { AnswerRequest } from '@germane/engine';
import { failureOf } from '../failure.js';
import type { Session } from '../session.js';
import { printJson, printToStderr, resultColours, safeJson } from '../terminal.js';
import { findingsText } from '../views/findings.js';
import { sarifOf, sarifWithoutReview } from '../views/sarif.js';
import { answerJson, streamAnswer, wasStopped } from './sending.js';

export interface FindingsFlags {
  readonly sarif?: boolean;
  readonly failOn?: Severity;
  readonly explain?: boolean;
}

/** Has a model review a change. With `failOn`, a review that is incomplete fails too, since it proves nothing. */
export async function printFindings(
  request: AnswerRequest & { readonly task: 'review' },
  { sarif, failOn, explain }: FindingsFlags,
  session: Session,
): Promise<void> {
  const isText = !sarif && !session.json;
  // A closed pipe may end the process before the verdict.
  if (failOn) process.exitCode = 1;
  const mode = request.mode ?? 'full';
  const to = isText ? process.stdout : undefined;
  const answer = await streamAnswer(request, session, { to, explain }).catch(async (error: unknown) => {
    if (sarif && !session.signal.aborted) printJson(sarifWithoutReview(await failureOf(error), mode));
    throw error;
  });
  const { findings = [], complete, finish, text } = answer;
  session.show(answerJson(answer), () => {
    if (sarif) return safeJson(sarifOf(answer, mode));
    return findings.length > 0 ? `${text && '\n'}${findingsText(findings, resultColours)}` : '';
  });
  const failing = findings.filter((finding) => failOn && isAtLeast(finding, failOn));
  const verdict = failOn ? `, ${failing.length} of them ${failOn} or worse` : '';
  printToStderr(`${counted(findings.length, 'finding')}${verdict}.${complete ? '' : ' The review is incomplete.'}`);
  process.exitCode = failing.length > 0 || (failOn && !complete) || wasStopped(finish) ? 1 : 0;
}

function isAtLeast({ severity }: Finding, least: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}
