// What V8 takes to optimize a lexer grows with the square of its states, and under Node 24 the largest end the process.
// So a large lexer is cut into pieces, each for a range of states, and a small function passes from one to the next.
// A `check` of a just-saved shell script takes 1.2 s of CPU time with this and 2.5 s without, and of a Swift file 2.3 and 10 s.
import { instructionsOf, numberBytes, Reader, withMoreFunctions } from './wasm.js';

const [UNREACHABLE, BLOCK, LOOP, IF, ELSE, END, EMPTY] = [0x00, 0x02, 0x03, 0x04, 0x05, 0x0b, 0x40];
const [BR, BR_IF, BR_TABLE, RETURN, CALL] = [0x0c, 0x0d, 0x0e, 0x0f, 0x10];
const [GET, SET, TEE, GLOBAL_GET, GLOBAL_SET, LOAD_16, STORE_16] = [0x20, 0x21, 0x22, 0x23, 0x24, 0x2f, 0x3b];
const [CONST, NE, GE_U, ADD, SUB, DIV_U, EQ] = [0x41, 0x47, 0x4f, 0x6a, 0x6b, 0x6e, 0x46];

const MIN_LEXER_BYTES = 50_000;
const STATES_PER_PIECE = 150;
/** The parameters of `ts_lex`. */
const [LEXER, STATE] = [0, 1];
/** The alignment and the offset of `result_symbol` in a `TSLexer`. */
const RESULT_SYMBOL = [1, 4];
const NO_SYMBOL = 0xffff;
/** A piece gives 0 or 1 when the token ends, and otherwise this plus the state that is another piece's. */
const GOES_ON = 2;

export function withLexerInPieces(grammar) {
  return withMoreFunctions(grammar, (body, firstIndex) => {
    if (body.length < MIN_LEXER_BYTES) return [body];
    const lexer = readLexer(body);
    const starts = lexer.targets.flatMap((_, state) => (state % STATES_PER_PIECE === 0 ? state : []));
    return [dispatcher(starts.map((_, i) => firstIndex + i)), ...starts.map((start) => piece(lexer, start))];
  });
}

/** Its first `br_table` is the switch on the state, and its first instructions make its stack frame. */
function readLexer(body) {
  const reader = new Reader(body);
  const [groups, locals, type] = [reader.number(), reader.number(), reader.number()];
  const code = instructionsOf(reader);
  const at = code.findIndex((instruction) => instruction.code === BR_TABLE);
  if (groups !== 1 || at < 0 || code[0].code !== GLOBAL_GET || code[3].code !== TEE)
    throw new Error('A large lexer is not of the expected form.');
  const labels = labelsIn(code[at].bytes);
  const bytesOf = (instructions) => Buffer.from(instructions.flatMap(({ bytes }) => bytes));
  const freeFrame = [GET, code[3].operand, ...code[1].bytes, ADD, GLOBAL_SET, code[0].operand];
  const [before, after] = [bytesOf(code.slice(0, at)), bytesOf(code.slice(at + 1))];
  return {
    header: [groups, ...numberBytes(locals), type],
    before,
    after,
    targets: labels.slice(0, -1),
    fallback: labels.at(-1),
    freeFrame,
  };
}

function piece({ header, before, after, targets, fallback, freeFrame }, start) {
  const own = targets.map((target, state) => (state >= start && state < start + STATES_PER_PIECE ? target : fallback));
  const handOver = [
    ...[TEE, STATE, ...constant(start), SUB, ...constant(STATES_PER_PIECE), GE_U],
    ...[IF, EMPTY, ...freeFrame, GET, STATE, ...constant(GOES_ON), ADD, RETURN, END],
  ];
  const table = [GET, STATE, BR_TABLE, ...[own.length, ...own, fallback].flatMap(numberBytes)];
  const code = instructionsOf(new Reader(Buffer.concat([before, Buffer.from([...handOver, ...table]), after])));
  return Buffer.from([...header, ...reachable(code)]);
}

/** The bytes of a lexer without the code that nothing leads to. */
function reachable(code) {
  const blocks = [{ isKept: true }];
  let isLive = true;
  return code.flatMap(({ code, operand, bytes }) => {
    if (code === END) {
      const { isKept, isEntered } = blocks.pop();
      isLive ||= isEntered === true;
      return isKept ? [END, ...(isLive || blocks.length === 0 ? [] : [UNREACHABLE])] : [];
    }
    // What follows an `if` is reached when its condition fails.
    if (code === BLOCK || code === LOOP || code === IF)
      blocks.push({ code, isKept: isLive, isEntered: isLive && code === IF });
    if (code === ELSE) isLive = blocks.at(-1).isKept;
    if (!isLive) return [];
    const labels = code === BR_TABLE ? labelsIn(bytes) : code === BR || code === BR_IF ? [operand] : [];
    for (const block of labels.map((label) => blocks.at(-1 - label))) block.isEntered ||= block.code !== LOOP;
    isLive = ![UNREACHABLE, BR, BR_TABLE, RETURN].includes(code);
    return bytes;
  });
}

/** Those of a `br_table`, with its default last. */
function labelsIn(bytes) {
  const reader = new Reader(Buffer.from(bytes.slice(1)));
  return Array.from({ length: reader.number() + 1 }, () => reader.number());
}

/** A piece forgets that an earlier one accepted a token, so the lexer's `result_symbol` tells instead. */
function dispatcher(pieces) {
  const setSymbol = (symbol) => [GET, LEXER, ...constant(symbol), STORE_16, ...RESULT_SYMBOL];
  const run = (index, i) => [
    ...[GET, STATE, ...constant(STATES_PER_PIECE), DIV_U, ...constant(i), EQ, IF, EMPTY],
    ...[GET, LEXER, GET, STATE, CALL, ...numberBytes(index), ...constant(GOES_ON), SUB, SET, STATE, BR, 1, END],
  ];
  return Buffer.from([
    0,
    ...setSymbol(NO_SYMBOL),
    // When the token ends, the state is negative, and no piece has it.
    ...[LOOP, EMPTY, ...pieces.flatMap(run), END],
    ...[GET, LEXER, LOAD_16, ...RESULT_SYMBOL, ...constant(NO_SYMBOL), NE, IF, EMPTY, ...constant(1), RETURN, END],
    ...[...setSymbol(0), ...constant(0), END],
  ]);
}

/** The operand is signed, so a last byte whose top bit would read as a minus gets another after it. */
function constant(value) {
  const bytes = numberBytes(value);
  return bytes.at(-1) < 64 ? [CONST, ...bytes] : [CONST, ...bytes.slice(0, -1), bytes.at(-1) + 128, 0];
}
