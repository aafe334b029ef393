// To compile a query, tree-sitter walks the grammar's parse table once for each pattern, to find the patterns that cannot
// match and the steps that cannot fail. It gives that up for a pattern that takes too long, and matches are the same
// either way. This makes it give up at once, so a `check` of a just-saved TypeScript file keeps the main thread busy for
// 1.0 s and not 1.4 s. A test compiles every query with the original, which refuses a pattern that cannot match.
import { withBodies } from './wasm.js';

/** `analysis->did_abort = true`, and the end of the function. */
const GIVE_UP = Buffer.from('200341013a00480b', 'hex');
/** In `ts_query__perform_analysis`, it follows the loop of 256 rounds. */
const LAST_ROUND = Buffer.concat([Buffer.from('418002470d000b', 'hex'), GIVE_UP]);
const NO_LOCALS = Buffer.of(0);

export function withoutQueryAnalysis(runtime) {
  let found = 0;
  const changed = withBodies(runtime, (body) =>
    body.includes(LAST_ROUND) && ++found ? Buffer.concat([NO_LOCALS, GIVE_UP]) : body,
  );
  if (found !== 1) throw new Error("Tree-sitter's analysis of queries is not of the expected form.");
  return changed;
}
