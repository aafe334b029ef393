// As much of WebAssembly's binary format as it takes to rewrite a function.

const HEADER_BYTES = 8;
const FUNCTION_SECTION = 3;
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
  return withMoreFunctions(module, (body) => [change(body)]);
}

/** `change` gives a function's new body, then those of any functions to add. They have its type, and count from `firstIndex`. */
export function withMoreFunctions(module, change) {
  const reader = new Reader(module);
  const header = reader.take(HEADER_BYTES);
  const sections = [];
  while (!reader.isDone) sections.push({ id: reader.take(1)[0], bytes: reader.take(reader.number()) });
  const [declared, code] = [FUNCTION_SECTION, CODE_SECTION].map((id) => sections.find((section) => section.id === id));
  const types = itemsIn(declared.bytes, (items) => Buffer.from(numberBytes(items.number())));
  const bodies = itemsIn(code.bytes, (items) => items.take(items.number()));
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function');
  for (const [i, body] of [...bodies.entries()]) {
    const [changed, ...added] = change(body, imported.length + bodies.length);
    bodies[i] = changed;
    bodies.push(...added);
    types.push(...added.map(() => types[i]));
  }
  declared.bytes = listOf(types);
  code.bytes = listOf(bodies.map(sized));
  return Buffer.concat([header, ...sections.flatMap(({ id, bytes }) => [Buffer.from([id]), sized(bytes)])]);
}

function itemsIn(section, read) {
  const reader = new Reader(section);
  return Array.from({ length: reader.number() }, () => read(reader));
}

function listOf(items) {
  return Buffer.concat([Buffer.from(numberBytes(items.length)), ...items]);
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
