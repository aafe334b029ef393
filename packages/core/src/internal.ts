export * from './facts.js';
export { SilenceTimer } from './silence-timer.js';
export { warned } from './warnings.js';
