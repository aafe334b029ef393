export { type Wiring, wiringFor } from './container.js';
export { Places } from './host/places.js';
export { tryProcessLock } from './host/process-lock.js';
export { SharedEngine } from './host/shared-engine.js';
export { differenceOf, sharedTraitsOf, type Traits } from './host/shared-traits.js';
