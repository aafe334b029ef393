import type { TermTable } from '@germane/code-index';
import { termsOfName } from '@germane/core';
import { isBuiltIn } from '@germane/symbols';
import { keyOf } from '../keywords.js';
import { Tally } from '../tally.js';
import { type HunkQuery, isDefinedByChange, namesByRole, type Role } from './change.js';
import { RELATED_LINES, ROLE_WEIGHTS } from './weights.js';

export interface ChangedName {
  readonly name: string;
  readonly roles: Set<Role>;
  /** Its role of most weight, and the hunk in which it has that role. */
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
    if (!key || (isBuiltIn(name) && !isDefinedByChange(role))) return;
    const known = this.names.get(key) ?? { name, roles: new Set(), hunk, role };
    if (ROLE_WEIGHTS[role] > ROLE_WEIGHTS[known.role]) Object.assign(known, { hunk, role });
    known.roles.add(role);
    this.names.set(key, known);
    for (const term of termsOfName(name))
      this.terms.raise(term, ROLE_WEIGHTS[role] * (term === key ? 1 : RELATED_LINES.partOfName));
  }
}
