// An entry of its own, for code that must not wait for the rest of the package to load.
export { isSecretFile } from '../gate/names.js';
export { maskText } from './mask.js';
