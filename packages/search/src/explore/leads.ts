import type { IndexedFile, IndexView } from '@germane/code-index';
import { groupBy, hasLine, isType, lineCount, linesIn, memoize, qualifiedName, sumOf } from '@germane/core';
import { type Passage, passagesOf } from '../questions/passages.js';
import { wholeOf } from '../questions/word-signals.js';
import { weigh } from '../signals.js';
import { Tally } from '../tally.js';
import type { FileLine } from './links.js';
import { LEAD_WEIGHTS, type LeadSignal } from './weights.js';

/** A passage that the caller may need. */
export interface Lead {
  readonly passage: Passage;
  readonly signals: Record<LeadSignal, number>;
  /** Roughly the share of the needed code that lies in it. The chances of all leads add up to 1. */
  chance: number;
  /** Its lines that hold a sought text. */
  readonly matches: number[];
  /** The line that ties it most strongly to the likeliest leads. */
  tie?: number;
}

/** Of a longer definition, only so many passages become leads for the sake of its name. */
const MAX_PARTS = 12;
const UNMEASURED = Object.fromEntries(Object.keys(LEAD_WEIGHTS).map((name) => [name, 0])) as Lead['signals'];

/** The leads of one search. A passage becomes one when it is first asked for. */
export class Leads {
  /** How much of the sought texts each definition and each file holds. */
  readonly matchesIn = new Tally<unknown>();
  private readonly byPassage = new Map<Passage, Lead>();

  constructor(
    private readonly view: IndexView,
    private readonly onTopic: (text: string) => number,
  ) {}

  readonly passagesOf = memoize((file: IndexedFile): Passage[] => passagesOf(this.view, file));

  /** Undefined for a line of brackets between two passages. */
  readonly passageAt = ({ file, line }: FileLine): Passage | undefined =>
    this.passagesOf(file).find((passage) => hasLine(passage, line));

  of(passage: Passage): Lead {
    const lead = this.byPassage.get(passage) ?? { passage, signals: this.measure(passage), chance: 0, matches: [] };
    this.byPassage.set(passage, lead);
    return lead;
  }

  /** The leads for the first passages of the definition that a passage is in. */
  ofWhole(passage: Passage): Lead[] {
    const parts = this.partsIn(passage.file).get(wholeOf(passage)) ?? [];
    return parts.slice(0, MAX_PARTS).map((part) => this.of(part));
  }

  /** Gives each its chance by the signals so far. The likeliest come first. */
  ranked(): Lead[] {
    const leads = [...this.byPassage.values()];
    for (const lead of leads) {
      lead.signals.matchInDefinition = Math.sqrt(this.matchesIn.of(wholeOf(lead.passage)));
      lead.signals.matchInFile = Math.sqrt(this.matchesIn.of(lead.passage.file));
      lead.chance = Math.exp(weigh(lead.signals, LEAD_WEIGHTS));
    }
    const total = sumOf(leads, ({ chance }) => chance);
    for (const lead of leads) lead.chance /= total;
    return leads.sort((a, b) => b.chance - a.chance);
  }

  private readonly partsIn = memoize((file: IndexedFile) => groupBy(this.passagesOf(file), wholeOf));

  private measure(passage: Passage): Lead['signals'] {
    const { file, definition } = passage;
    return {
      ...UNMEASURED,
      codeOnTopic: this.onTopic(linesIn(this.view.lines(file.path), passage).join('\n')),
      nameOnTopic: definition ? this.onTopic(qualifiedName(definition)) : 0,
      size: Math.log(lineCount(passage)),
      fileSize: Math.log(file.lines),
      type: Number(isType(definition?.kind)),
      data: Number(file.kind === 'data'),
    };
  }
}
