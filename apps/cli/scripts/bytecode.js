import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { bytecodeFileOf, checksumOf, scriptOf } from '../bin/load.js';

const ALWAYS_LOADED =
  /(src\/start\.ts|src\/service\/(locate|connect|remote-reader)\.ts|engine\/dist\/index\.js|core\/dist\/settings\.js|o200k\/count\.js)$/;

/** Compiles the chunks that every request loads, given the outputs in esbuild's metafile. */
export function writeBytecode(outputs) {
  const chunks = new Set(Object.keys(outputs).filter((path) => ALWAYS_LOADED.test(outputs[path].entryPoint ?? '')));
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

/** `--no-lazy` compiles every function now. It is reset before saving, since V8 rejects bytecode saved under other flags. */
function compiled(name) {
  setFlagsFromString('--no-lazy');
  const script = scriptOf(name, false);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
