export { SilenceTimer } from './silence-timer.js';
export { warned } from './warnings.js';
