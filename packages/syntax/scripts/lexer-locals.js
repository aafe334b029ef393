// Tree-sitter compiles a large lexer without optimization, so its variables lie in a stack frame in memory. V8 optimizes
// a lexer after a few characters, and with thousands of loads from one frame that takes a second of a core, for which
// the process then waits before it exits. With the variables in locals, it takes a quarter of that.
import { instructionsOf, numberBytes, Reader, withBodies } from './wasm.js';

const [DROP, LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET] = [0x1a, 0x20, 0x21, 0x22, 0x23];
const [CONST, ADD, SUB, AND, I32] = [0x41, 0x6a, 0x6b, 0x71, 0x7f];
/** By code, the width in bytes of the unsigned loads and of the stores of an i32. */
const LOADS = new Map([
  [0x28, 4],
  [0x2d, 1],
  [0x2f, 2],
]);
const STORES = new Map([
  [0x36, 4],
  [0x3a, 1],
  [0x3b, 2],
]);
const MASKS = { 1: [CONST, 0xff, 0x01, AND], 2: [CONST, 0xff, 0xff, 0x03, AND], 4: [] };

/** Only lexers are this long. */
const MIN_LEXER_BYTES = 30_000;
/** Tree-sitter's `ts_lex` takes the lexer and a state. */
const PARAMETERS = 2;
/** Beside its frame, a lexer writes only to a `TSLexer`, which is no larger than this. */
const TSLEXER_BYTES = 32;

export function withLexerLocals(grammar) {
  return withBodies(grammar, (body) => (body.length >= MIN_LEXER_BYTES && rewritten(body)) || body);
}

/** Nothing, if the function is not of the expected form. */
function rewritten(body) {
  const reader = new Reader(body);
  const [groups, count, type] = [reader.number(), reader.number(), reader.number()];
  if (groups !== 1 || type !== I32) return undefined;
  const code = instructionsOf(reader);
  if (!startsWith(code, 0, [GLOBAL_GET, CONST, SUB, LOCAL_TEE])) return undefined;
  const lastLocal = Math.max(...code.filter((each) => each.code === LOCAL_TEE).map(({ operand }) => operand));
  if (lastLocal >= PARAMETERS + count) return undefined;
  const isFrame = (i) => code[i]?.code === LOCAL_GET && code[i].operand === code[3].operand;
  // The one sum gives the frame back. Any other would be the address of a variable.
  if (code.filter((_, i) => isFrame(i) && startsWith(code, i + 1, [CONST, ADD])).length !== 1) return undefined;

  const locals = new Map(variablesOf(code, isFrame).map((offset, i) => [offset, numberBytes(PARAMETERS + count + i)]));
  const localAt = (i, accesses) => accesses.has(code[i]?.code) && locals.get(code[i].operand);
  const bytes = code.flatMap((instruction, i) => {
    if (localAt(i + 1, LOADS)) return [];
    if (localAt(i, LOADS)) return [LOCAL_GET, ...localAt(i, LOADS), ...MASKS[LOADS.get(instruction.code)]];
    // Under the value lies the frame's address.
    return localAt(i, STORES) ? [LOCAL_SET, ...localAt(i, STORES), DROP] : instruction.bytes;
  });
  return Buffer.from([1, ...numberBytes(count + locals.size), I32, ...bytes]);
}

/** The offsets that are read straight from the frame and from nowhere else, and always accessed at one width. */
function variablesOf(code, isFrame) {
  const widths = new Map();
  for (const [i, { code: access, operand: offset }] of code.entries()) {
    if (access < 0x28 || access > 0x3e || offset < TSLEXER_BYTES) continue;
    const width = STORES.get(access) ?? (isFrame(i - 1) ? LOADS.get(access) : undefined);
    widths.set(offset, widths.has(offset) && widths.get(offset) !== width ? undefined : width);
  }
  return [...widths].filter(([, width]) => width).map(([offset]) => offset);
}

function startsWith(code, at, codes) {
  return codes.every((wanted, i) => code[at + i]?.code === wanted);
}
