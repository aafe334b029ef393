import type { Lexicon } from '@germane/core';
import type { ChangedName, Vocabulary } from './vocabulary.js';

/** What a name has in common with a change: it is one of the change's names, or it only shares words with them. */
export interface NameMatch {
  readonly changed?: ChangedName;
  /** These two are of the changed name, or 0. */
  readonly weight: number;
  readonly squaredRarity: number;
  /** The weight of the shared words. */
  readonly words: number;
}

/** Matches names with a change's vocabulary. It takes their numbers in a lexicon, to be quick over a hundred files. */
export class NameMatcher {
  private readonly byTerm = new Map<number, { readonly whole?: NameMatch; readonly words: number }>();
  /** For each name, its index in `matches` plus 1, or 0 until it is first asked for. */
  private places = new Int32Array();
  private readonly matches: (NameMatch | undefined)[] = [undefined];
  /** For each term; 0 until it is first asked for. */
  private squaredRarities = new Float64Array();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly lexicon: Lexicon,
  ) {
    for (const [term, share] of vocabulary.terms) {
      const [changed, squaredRarity] = [vocabulary.names.get(term), vocabulary.rarity(term) ** 2];
      const whole = changed && { changed, weight: vocabulary.weightOf(term), squaredRarity, words: 0 };
      this.byTerm.set(lexicon.numberOfTerm(term), { whole, words: share * squaredRarity });
    }
  }

  /** Each spelling of a name has its own object, which is the same on every call. */
  of(name: number): NameMatch | undefined {
    if (name >= this.places.length)
      this.places = lengthened(this.places, new Int32Array(2 * this.lexicon.names.length));
    if (this.places[name] === 0) {
      const match = this.find(name);
      this.places[name] = match ? this.matches.push(match) : 1;
    }
    return this.matches[(this.places[name] as number) - 1];
  }

  squaredRarity(term: number): number {
    const { terms } = this.lexicon;
    if (term >= this.squaredRarities.length)
      this.squaredRarities = lengthened(this.squaredRarities, new Float64Array(2 * terms.length));
    this.squaredRarities[term] ||= this.vocabulary.rarity(terms[term] as string) ** 2;
    return this.squaredRarities[term] as number;
  }

  private find(name: number): NameMatch | undefined {
    const { termStarts, termsOfNames } = this.lexicon;
    const first = termStarts.at(name);
    let words = 0;
    for (let at = first; at < termStarts.at(name + 1); at++) {
      const shared = this.byTerm.get(termsOfNames.at(at));
      if (at === first && shared?.whole) return { ...shared.whole };
      words += shared?.words ?? 0;
    }
    return words > 0 ? { changed: undefined, weight: 0, squaredRarity: 0, words } : undefined;
  }
}

function lengthened<T extends Int32Array | Float64Array>(values: T, longer: T): T {
  longer.set(values);
  return longer;
}
