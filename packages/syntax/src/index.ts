export { languageOf, languages } from './language-of.js';
export { parseSource, SYNTAX_VERSION } from './parse-source.js';
export { enclosingDefinitions, skeletonOf } from './skeleton.js';
