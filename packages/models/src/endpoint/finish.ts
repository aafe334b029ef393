import type { LanguageModelV3FinishReason } from '@ai-sdk/provider';
import type { Finish } from '@germane/core';

/** The reasons with which servers say that the model itself ended its reply. No other reason counts as a normal end. */
const NORMAL = /^(stop|end_turn|stop_sequence|eos|eos_token|completed?)$/i;
/** These two only choose the wording of the warning. */
const LENGTH = /length|max_\w*tokens/i;
const FILTER = /filter|safety|recitation|block|prohibited|guardrail|refusal|sensitive|spii/i;

/** `unified` is the SDK's reading of the reason, and `raw` what the server sent. */
export function finishOf({ unified, raw }: LanguageModelV3FinishReason): Finish {
  const reasons = `${unified} ${raw}`;
  if (LENGTH.test(reasons)) return 'length';
  if (FILTER.test(reasons)) return 'filtered';
  // A stream may give no reason and still end with its format's closing event.
  return (raw ? NORMAL.test(raw) : unified === 'stop' || unified === 'other') ? 'stop' : 'broken';
}
