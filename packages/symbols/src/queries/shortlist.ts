import { groupBy, hasLine, qualifiedName, roleOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { nearestTo } from './hints.js';
import type { Defined, Site, Subject, Surroundings } from './inquiry.js';
import { ownerOf } from './lineage.js';
import { listed, subjectOf } from './subjects.js';

export interface Located {
  /** More than one is a tie. */
  readonly subjects: readonly Subject[];
  /** `high`: every hint fits. `medium`: the kind or line is off, or a rival was passed over. `low`: another hint is wrong. */
  readonly confidence: 'high' | 'medium' | 'low';
  readonly warnings: readonly string[];
}

/** The definitions that a locator may still mean, and the doubts that came up on the way. */
export class Shortlist {
  private confidence: Located['confidence'] = 'high';
  private readonly warnings: string[] = [];
  private isNarrowedByLine = false;

  constructor(public candidates: readonly Defined[]) {}

  narrow(keep: (all: readonly Defined[]) => Defined[], otherwise: 'medium' | 'low', hint: string): void {
    const kept = keep(this.candidates);
    if (kept.length > 0) this.candidates = kept;
    else this.doubt(otherwise, `There is no ${this.candidates[0]?.name} ${hint}, so that hint was set aside.`);
  }

  approach(line: number): void {
    this.candidates = nearestTo(line, this.candidates);
    const [nearest] = this.candidates;
    this.isNarrowedByLine = nearest !== undefined && hasLine(nearest, line);
    if (nearest && !hasLine(nearest, line))
      this.doubt('medium', `${nearest.name} is not on line ${line}. The nearest is on line ${nearest.nameLine}.`);
  }

  /** The main definition beats a prototype, a local or a field of its name, and the source beats tests and examples. */
  conclude(where: Surroundings, site?: Site): Located {
    this.prefer(({ declaration, kind }) => !declaration && kind !== 'extension');
    this.prefer(({ local, kind }) => !local && kind !== 'constructor');
    const rivals = this.candidates;
    this.prefer(({ kind }) => kind !== 'field' && kind !== 'module');
    this.prefer(({ file }) => roleOf(file.path) === 'source');
    const passedOver = rivals.filter((rival) => !this.candidates.includes(rival));
    const groups = [...groupBy(this.candidates, (one) => identityOf(one, where)).values()];
    if (groups.length === 1 && passedOver.length > 0)
      this.doubt('medium', `Passed over, with the same name: ${listed(passedOver)}.`);
    const subjects = groups.flatMap(([main]) =>
      main ? { ...subjectOf(main, where, this.isNarrowedByLine), site } : [],
    );
    return { subjects, confidence: this.confidence, warnings: this.warnings };
  }

  private prefer(test: (definition: Defined) => boolean): void {
    if (this.candidates.some(test)) this.candidates = this.candidates.filter(test);
  }

  private doubt(confidence: 'medium' | 'low', warning: string): void {
    if (this.confidence !== 'low') this.confidence = confidence;
    this.warnings.push(warning);
  }
}

/** Overloads share one, even where C++ defines them in several files, and so do the parts of a partial type. */
function identityOf(definition: Defined, where: Surroundings): string {
  const owner = recordOf(definition.file.language).hasHeaders && ownerOf(where, definition);
  const { path, language, package: packageName } = (owner || definition).file;
  return `${recordOf(language).typesReopen ? packageName : path}\0${qualifiedName(definition)}`;
}
