import { assignedTo } from './assignments.js';
import { secretsBelow } from './columns.js';
import type { Secret } from './detector.js';
import type { Dialect } from './dialect.js';
import { placeOf } from './literals.js';
import { secretsNear } from './nearby.js';
import { secretNamesIn } from './secret-names.js';

/** Finds the values that belong to a secret's name: those assigned to it, and random ones that follow it closely. */
export function findNamedSecrets(text: string, dialect: Dialect): Secret[] {
  const secrets: Secret[] = [];
  for (const name of secretNamesIn(text)) {
    // A random value may spell a name by chance.
    if (secrets.slice(-4).some(({ start, end }) => start < name.end && name.start < end)) continue;
    const place = placeOf(text, dialect, name.start);
    const assigned = assignedTo(name, place);
    const literals = [...secretsNear(name, place, assigned), ...secretsBelow(name, place)];
    if (assigned?.isSecret) literals.unshift(assigned.literal);
    for (const { start, end } of literals) secrets.push({ kind: name.kind, start, end });
  }
  return secrets;
}
