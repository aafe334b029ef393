export { Places } from './host/places.js';
