// Stands in for the installed extension's entry during the benchmark. It notes the CPU time that the extension host's
// thread spends on loading and activating, which VS Code's own figure mixes with the wait for a core.
const { readFileSync } = require('node:fs');

const threadMs = () => Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;

const beforeLoading = threadMs();
const extension = require('./untimed.cjs');
const loadingMs = threadMs() - beforeLoading;

exports.deactivate = extension.deactivate;
exports.activate = (context) => {
  const before = threadMs();
  extension.activate(context);
  globalThis.germaneActivationMs = Math.round(loadingMs + threadMs() - before);
};
