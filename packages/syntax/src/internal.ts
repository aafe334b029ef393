export { recordOf } from './language-of.js';
export type { Ecosystem, FileSearch, LanguageRecord } from './language-record.js';
export { firstSyntaxError } from './syntax-error.js';
