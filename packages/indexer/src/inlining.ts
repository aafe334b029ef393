import { setFlagsFromString } from 'node:v8';

/** In bytes of bytecode: how much V8 may inline into one function that it optimizes. */
const BUDGET = { usual: 920, small: 100 };

/**
 * Has V8 inline less, until the returned function is called. Each thread optimizes hundreds of functions that then run
 * for only seconds, so this saves a tenth of the CPU time of a cold index of Vite. The setting is the whole process's.
 */
export function inlineLess(): () => void {
  setBudget(BUDGET.small);
  return () => setBudget(BUDGET.usual);
}

function setBudget(bytes: number): void {
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${bytes}`);
}
