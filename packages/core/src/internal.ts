export * from './facts.js';
export { SilenceTimer } from './silence-timer.js';
export { betweenStatements, statementEndBefore } from './statements.js';
export { warned } from './warnings.js';
