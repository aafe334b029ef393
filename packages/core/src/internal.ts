export { unitAt } from './code-units.js';
export * from './facts.js';
export { SilenceTimer } from './silence-timer.js';
export { betweenStatements, isComment, statementEndBefore } from './statements.js';
export { parseTarget, type Target } from './target.js';
export { warned } from './warnings.js';
