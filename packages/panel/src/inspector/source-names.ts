import { visible } from '../text/visible.js';

const NAMES = new Map([
  ['similar', 'Similar code'],
  ['metadata', 'File format'],
  ['instructions', 'Project instructions'],
  ['log', 'Terminal output'],
]);

/** Most ids read well as names, and a plug-in's source may have any id. */
export function sourceName(id: string): string {
  return NAMES.get(id) ?? visible(id.charAt(0).toUpperCase() + id.slice(1));
}
