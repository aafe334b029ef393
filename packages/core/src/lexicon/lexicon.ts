import { memoize } from '../collections.js';
import { NumberList } from '../number-list.js';
import { mayHaveSuffix, stem, unstemmedTermsOf } from '../terms.js';
import { NameTable } from './name-table.js';
import { type LineNames, scanInPassing, scanNames } from './scan-names.js';

/** The shared lexicon is replaced by an empty one once it has this many names, which take about 60 MB. */
const MAX_NAMES = 400_000;

/**
 * Gives each name and term a number. It finds what `namesIn` and `termsOfName` find, but allocates no string for each
 * use of a name, which is most of their cost on whole files. The numbers are valid only within one lexicon.
 */
export class Lexicon {
  private static shared?: Lexicon;

  /** The shared lexicon may be replaced, so keep the result for as long as you use its numbers. */
  static get current(): Lexicon {
    if (!Lexicon.shared || Lexicon.shared.names.length > MAX_NAMES) Lexicon.shared = new Lexicon();
    return Lexicon.shared;
  }

  /** By number. */
  readonly names: string[] = [];
  readonly terms: string[] = [];
  /** The terms of each name in turn. Those of name `n` run from `termStarts.at(n)` to before `termStarts.at(n + 1)`. */
  readonly termsOfNames = new NumberList();
  readonly termStarts = new NumberList();
  private readonly termNumbers = new Map<string, number>();
  private readonly termOfStem = memoize((word: string) => this.numberOfTerm(stem(word)));
  private readonly table = new NameTable((name) => this.addName(name));

  constructor() {
    this.termStarts.push(0);
  }

  scan(text: string): LineNames {
    return scanNames(text, this.table);
  }

  /** The `uses` of `scan`, which the next scan overwrites. */
  scanInPassing(text: string): Uint32Array {
    return scanInPassing(text, this.table);
  }

  /** Each once, in order. */
  termsOn({ uses, ends }: LineNames, line: number): number[] {
    const terms: number[] = [];
    for (let use = ends[line - 1] as number; use < (ends[line] as number); use++) {
      const name = uses[use] as number;
      for (let at = this.termStarts.at(name); at < this.termStarts.at(name + 1); at++)
        if (!terms.includes(this.termsOfNames.at(at))) terms.push(this.termsOfNames.at(at));
    }
    return terms;
  }

  numberOfTerm(term: string): number {
    const known = this.termNumbers.get(term);
    if (known !== undefined) return known;
    this.termNumbers.set(term, this.terms.length);
    return this.terms.push(term) - 1;
  }

  private addName(name: string): number {
    for (const word of unstemmedTermsOf(name))
      this.termsOfNames.push(mayHaveSuffix(word) ? this.termOfStem(word) : this.numberOfTerm(word));
    this.termStarts.push(this.termsOfNames.length);
    return this.names.push(name) - 1;
  }
}
