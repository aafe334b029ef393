import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { bytecodeFileOf, checksumOf, scriptOf } from '../bin/load.js';

const OF_EVERY_REQUEST = /(src\/start\.ts|engine\/dist\/index\.js|core\/dist\/settings\.js|o200k\/count\.js)$/;

/** Compiles the chunks that every request loads, given esbuild's account of its outputs. */
export function writeBytecode(outputs) {
  const chunks = new Set(Object.keys(outputs).filter((path) => OF_EVERY_REQUEST.test(outputs[path].entryPoint ?? '')));
  for (const chunk of chunks) {
    for (const { path, kind, external } of outputs[chunk].imports)
      if (kind === 'import-statement' && !external) chunks.add(path);
    const bytecode = compiled(basename(chunk));
    writeFileSync(
      bytecodeFileOf(basename(chunk)),
      Buffer.concat([bytecode, checksumOf(readFileSync(chunk), bytecode)]),
    );
  }
}

/** V8 would leave each function until its first call. It records its flags, so they must be as usual again. */
function compiled(name) {
  setFlagsFromString('--no-lazy');
  const script = scriptOf(name, false);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
