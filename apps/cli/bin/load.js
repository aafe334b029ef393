// Loads the bundle's chunks with the bytecode that the build stored, so that no command has to compile them.
// An `ask` on Vite keeps the main thread busy for 0.89 s with it, and for 1.11 s without.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { basename, join } = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const DIST = join(__dirname, '../dist');
const CHECKSUM_BYTES = 4;
const requireOutside = createRequire(join(DIST, 'start.cjs'));
const modules = new Map();

function load(name) {
  if (modules.has(name)) return modules.get(name).exports;
  const module = { exports: {} };
  modules.set(name, module);
  try {
    const run = scriptOf(name, true).runInThisContext();
    run(module, (id) => (id.startsWith('./') ? load(basename(id)) : requireOutside(id)), join(DIST, name), DIST);
    module.exports = withPlainFunctions(module.exports);
    return module.exports;
  } catch (error) {
    modules.delete(name);
    throw error;
  }
}

/**
 * esbuild exports each name through two getters, which would slow every call from one chunk to another. Other values keep
 * theirs, since a chunk may set them later.
 */
function withPlainFunctions(exports) {
  const plain = Object.fromEntries(Object.entries(exports).filter(([, value]) => typeof value === 'function'));
  for (const name of Object.getOwnPropertyNames(exports))
    if (!Object.hasOwn(plain, name)) Object.defineProperty(plain, name, Object.getOwnPropertyDescriptor(exports, name));
  return plain;
}

/** V8 compiles the source if the bytecode was made under other flags. */
function scriptOf(name, withBytecode) {
  const filename = join(DIST, name);
  const source = readFileSync(filename);
  const cachedData = withBytecode ? bytecodeOf(name, source) : undefined;
  return new Script(`(function(module,require,__filename,__dirname){${source}\n})`, { filename, cachedData });
}

/** Checked here, since V8 crashes on damaged bytecode and accepts stale bytecode if the source has the same length. */
function bytecodeOf(name, source) {
  if (!existsSync(bytecodeFileOf(name))) return undefined;
  const stored = readFileSync(bytecodeFileOf(name));
  const bytecode = stored.subarray(0, -CHECKSUM_BYTES);
  return stored.subarray(-CHECKSUM_BYTES).equals(checksumOf(source, bytecode)) ? bytecode : undefined;
}

function checksumOf(source, bytecode) {
  return Buffer.from(Uint32Array.of(crc32(bytecode, crc32(source))).buffer);
}

/** Bytecode is valid only for the Node version and platform that made it. */
function bytecodeFileOf(name) {
  return join(DIST, `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`);
}

module.exports = { load, scriptOf, checksumOf, bytecodeFileOf };
