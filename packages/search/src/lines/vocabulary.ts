import type { TermTable } from '@germane/code-index';
import { termsOfName } from '@germane/core';
import { isBuiltIn } from '@germane/symbols';
import { keyOf } from '../keywords.js';
import { Tally } from '../tally.js';
import { type HunkQuery, namesByRole, type Role } from './change.js';

/** How much a name in each role says about where else to look. */
const ROLE_WEIGHTS: Record<Role, number> = {
  redefined: 3,
  introduced: 2,
  gone: 2,
  enclosing: 1.5,
  fresh: 1,
  kept: 1,
  tested: 0.5,
  described: 0.4,
  nearby: 0.3,
};
const PART_OF_A_NAME = 0.3;

export interface ChangedName {
  readonly name: string;
  readonly roles: Set<Role>;
  /** The hunk in which it plays its largest part, and that part. */
  hunk: HunkQuery;
  role: Role;
}

/** The names and words of a change. */
export class Vocabulary {
  readonly names = new Map<string, ChangedName>();
  /** Whole names and their parts, by the weight of their role. */
  readonly terms = new Tally<string>();
  /** From 0 for a term that is everywhere to 1 for one that is nowhere. */
  readonly rarity: (term: string) => number;

  constructor(hunks: readonly HunkQuery[], table: TermTable) {
    const rarest = Math.log(2 + 2 * table.size);
    this.rarity = (term) => table.rarity(term) / rarest;
    for (const hunk of hunks) {
      for (const [role, names] of Object.entries(namesByRole(hunk)))
        for (const name of names) this.add(name, role as Role, hunk);
    }
  }

  /** How much a line that holds this whole name has to do with the change. */
  weightOf(key: string): number {
    const name = this.names.get(key);
    return name ? ROLE_WEIGHTS[name.role] * this.rarity(key) ** 2 : 0;
  }

  private add(name: string, role: Role, hunk: HunkQuery): void {
    const key = keyOf(name);
    const isDefinedHere = role === 'redefined' || role === 'introduced' || role === 'enclosing';
    if (!key || (isBuiltIn(name) && !isDefinedHere)) return;
    const known = this.names.get(key) ?? { name, roles: new Set(), hunk, role };
    if (ROLE_WEIGHTS[role] > ROLE_WEIGHTS[known.role]) Object.assign(known, { hunk, role });
    known.roles.add(role);
    this.names.set(key, known);
    for (const term of termsOfName(name))
      this.terms.raise(term, ROLE_WEIGHTS[role] * (term === key ? 1 : PART_OF_A_NAME));
  }
}
