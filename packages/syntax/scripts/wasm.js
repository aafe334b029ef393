// As much of WebAssembly's binary format as it takes to rewrite a lexer.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Reads a buffer from its start. */
export class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** In LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  take(length) {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

export function numberBytes(value) {
  return value < 128 ? [value] : [128 + (value % 128), ...numberBytes(Math.floor(value / 128))];
}

/** The module with the body of each function replaced by what `change` makes of it. */
export function withBodies(module, change) {
  const reader = new Reader(module);
  const parts = [reader.take(HEADER_BYTES)];
  while (!reader.isDone) {
    const id = reader.take(1);
    const section = reader.take(reader.number());
    parts.push(id, sized(id[0] === CODE_SECTION ? changedCode(new Reader(section), change) : section));
  }
  return Buffer.concat(parts);
}

function changedCode(reader, change) {
  const count = reader.number();
  const bodies = Array.from({ length: count }, () => sized(change(reader.take(reader.number()))));
  return Buffer.concat([Buffer.from(numberBytes(count)), ...bodies]);
}

function sized(bytes) {
  return Buffer.concat([Buffer.from(numberBytes(bytes.length)), bytes]);
}

/** Each with its `code`, its last `operand` and its `bytes`. It knows the instructions of WebAssembly 1.0 on integers. */
export function instructionsOf(reader) {
  const instructions = [];
  while (!reader.isDone) {
    const start = reader.at;
    const [code] = reader.take(1);
    let operand;
    for (let left = operandCount(code, reader); left > 0; left--) operand = reader.number();
    instructions.push({ code, operand, bytes: [...reader.bytes.subarray(start, reader.at)] });
  }
  return instructions;
}

function operandCount(code, reader) {
  const isIn = (first, last) => first <= code && code <= last;
  if (code === 0x0e) return reader.number() + 1; // br_table
  if (code === 0x11 || isIn(0x28, 0x3e)) return 2; // call_indirect, loads and stores
  if (isIn(0x02, 0x04) || isIn(0x0c, 0x0d) || code === 0x10 || isIn(0x20, 0x24) || isIn(0x41, 0x42)) return 1;
  if ([0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(code) || isIn(0x45, 0xc4)) return 0;
  throw new Error(`The instruction ${code.toString(16)} is not known.`);
}
