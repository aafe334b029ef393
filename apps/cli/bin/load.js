// Loads the bundle's chunks with the bytecode that the build stored, since compiling them is a fifth of a short command.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { basename, join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const requireOutside = createRequire(join(DIST, 'start.cjs'));
const modules = new Map();

function load(name) {
  if (!modules.has(name)) {
    const module = { exports: {} };
    modules.set(name, module);
    const bytecode = bytecodeFileOf(name);
    const run = scriptOf(name, existsSync(bytecode) ? readFileSync(bytecode) : undefined).runInThisContext();
    run(module, (id) => (id.startsWith('./') ? load(basename(id)) : requireOutside(id)), join(DIST, name), DIST);
  }
  return modules.get(name).exports;
}

/** V8 compiles the source if the bytecode was made under other flags. */
function scriptOf(name, cachedData) {
  const filename = join(DIST, name);
  const source = `(function(module,require,__filename,__dirname){${readFileSync(filename, 'utf8')}\n})`;
  return new Script(source, { filename, cachedData });
}

/** Bytecode suits only the Node that made it. */
function bytecodeFileOf(name) {
  return join(DIST, `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`);
}

module.exports = { load, scriptOf, bytecodeFileOf };
