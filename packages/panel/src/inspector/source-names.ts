import { visible } from '../text/visible.js';

const NAMES = new Map([
  ['similar', 'Similar code'],
  ['metadata', 'File format'],
  ['instructions', 'Project instructions'],
  ['log', 'Terminal output'],
]);

/** Most ids are names already, and a plug-in may bring any. */
export function sourceName(id: string): string {
  return NAMES.get(id) ?? visible(id.charAt(0).toUpperCase() + id.slice(1));
}
