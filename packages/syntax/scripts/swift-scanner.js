// Swift's scanner allocates its state with `calloc(0, 4)`, so the state starts as whatever the memory held before, and
// the same text can parse in different ways. This makes it `calloc(1, 4)`.
import { withBodies } from './wasm.js';

const [CONST, CALL] = [0x41, 0x10];
const FAULTY = Buffer.from([0, CONST, 0, CONST, 4, CALL]);

export function withScannerCleared(grammar) {
  const isFaulty = (body) => body.subarray(0, FAULTY.length).equals(FAULTY);
  const mended = withBodies(grammar, (body) => (isFaulty(body) ? Buffer.from(body).fill(1, 2, 3) : body));
  if (mended.equals(withBodies(grammar, (body) => body)))
    throw new Error("Swift's scanner is not of the expected form.");
  return mended;
}
