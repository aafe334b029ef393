import { codeOf, GermaneError, messageOf } from '@germane/core';

const CHOOSE = 'choose another with “Germane: Choose Model”';
const TOO_LONG = /token limit|too many tokens|context (length|window)|prompt is too long/i;
const QUOTA = /quota|rate.?limit|allowance/i;

/** Explains an error from VS Code's Language Model API. Only three kinds have a code, so the others are told by their message. */
export function modelError(model: string, error: unknown): GermaneError {
  const said = messageOf(error).replace(/\.$/, '');
  const code = codeOf(error);
  if (code === 'NoPermissions') {
    const remedy = `Retry and allow it when VS Code asks, or ${CHOOSE}.`;
    return new GermaneError('model-unavailable', `Germane does not have your consent to use ${model}.`, remedy);
  }
  if (code === 'NotFound')
    return new GermaneError('model-unavailable', `${model} is no longer there.`, `Sign in again, or ${CHOOSE}.`);
  if (TOO_LONG.test(said))
    return new GermaneError('context-too-long', `The prompt is too long for ${model}.`, 'Lower the budget.');
  if (QUOTA.test(`${(error as Error | undefined)?.name} ${said}`))
    return new GermaneError('model-unavailable', `The quota for ${model} is used up: ${said}.`, `Wait, or ${CHOOSE}.`);
  if (code === 'Blocked')
    return new GermaneError('model-unavailable', `${model} blocked the request: ${said}.`, `Wait, or ${CHOOSE}.`);
  return new GermaneError('model-failed', `${model} failed: ${said}.`, `Retry, or ${CHOOSE}.`);
}
