import type { Lexicon } from '@germane/core';
import type { ChangedName, Vocabulary } from './vocabulary.js';

/** What a name has in common with a change: it is one of the change's names, or it only shares words with them. */
export interface Tie {
  readonly changed?: ChangedName;
  /** Of the changed name. */
  readonly weight: number;
  readonly mass: number;
  /** The weight of the shared words. */
  readonly words: number;
}

/** A change's vocabulary by the numbers of a lexicon, quick enough to ask about every name in a hundred files. */
export class Ties {
  private readonly byTerm = new Map<number, { readonly whole?: Tie; readonly words: number }>();
  /** By name, 0 before it is met, and then one more than its place in `ties`. */
  private places = new Int32Array();
  private readonly ties: (Tie | undefined)[] = [undefined];
  /** By term, 0 before it is met. */
  private masses = new Float64Array();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly lexicon: Lexicon,
  ) {
    for (const [term, share] of vocabulary.terms) {
      const [changed, mass] = [vocabulary.names.get(term), vocabulary.rarity(term) ** 2];
      const whole = changed && { changed, weight: vocabulary.weightOf(term), mass, words: 0 };
      this.byTerm.set(lexicon.numberOfTerm(term), { whole, words: share * mass });
    }
  }

  /** The same object for the same name, and another for another spelling. */
  of(name: number): Tie | undefined {
    if (name >= this.places.length)
      this.places = lengthened(this.places, new Int32Array(2 * this.lexicon.names.length));
    if (this.places[name] === 0) {
      const tie = this.find(name);
      this.places[name] = tie ? this.ties.push(tie) : 1;
    }
    return this.ties[(this.places[name] as number) - 1];
  }

  /** The square of a term's rarity. */
  massOf(term: number): number {
    const { terms } = this.lexicon;
    if (term >= this.masses.length) this.masses = lengthened(this.masses, new Float64Array(2 * terms.length));
    this.masses[term] ||= this.vocabulary.rarity(terms[term] as string) ** 2;
    return this.masses[term] as number;
  }

  private find(name: number): Tie | undefined {
    const { termStarts, termsOfNames } = this.lexicon;
    const first = termStarts.at(name);
    let words = 0;
    for (let at = first; at < termStarts.at(name + 1); at++) {
      const shared = this.byTerm.get(termsOfNames.at(at));
      if (at === first && shared?.whole) return { ...shared.whole };
      words += shared?.words ?? 0;
    }
    return words > 0 ? { changed: undefined, weight: 0, mass: 0, words } : undefined;
  }
}

function lengthened<T extends Int32Array | Float64Array>(values: T, longer: T): T {
  longer.set(values);
  return longer;
}
