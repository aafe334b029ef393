import { isCallable, type Lexicon } from '@germane/core';
import { keyOf } from '../keywords.js';
import type { Signals } from '../signals.js';
import { type HunkQuery, isComment, type Role } from './change.js';
import { LookAlikes, type Side } from './look-alikes.js';
import { mostAround, NEAR, type ScannedFile } from './scanned-file.js';
import type { Tie, Ties } from './ties.js';
import type { ChangedName } from './vocabulary.js';
import type { LineSignal } from './weights.js';

export interface MeasuredLine {
  readonly line: number;
  readonly signals: Signals<LineSignal>;
  /** The name that ties it most to the change. */
  readonly name?: ChangedName;
  /** The hunk with the removed line that is most like it. */
  readonly twin?: HunkQuery;
}

const NO_TIE: Tie = { changed: undefined, weight: 0, mass: 0, words: 0 };
const IMPORT = /^\s*(import|from|use|using|#\s*include|pub use)\b/;

/** Measures closely how much the lines of a file have to do with a change. */
export function lineMeasurer(
  hunks: readonly HunkQuery[],
  ties: Ties,
): (file: ScannedFile) => (line: number) => MeasuredLine {
  const { vocabulary, lexicon } = ties;
  const on = (side: Side): LookAlikes => new LookAlikes(hunks, side, ties);
  const [removed, added, context] = [on('removed'), on('added'), on('context')];

  return (file) => {
    const likeContextAround = contextMeter(file, context, lexicon);
    return (line) => {
      const text = file.text(line);
      const terms = lexicon.termsOn(file.names, line);
      const held = file.tiesOn(line);
      const { changed } = held.reduce((most, tie) => (tie.weight > most.weight ? tie : most), NO_TIE);
      const [home, defined] = [file.home(line), file.definedOn(line)];
      const definedKey = defined ? keyOf(defined.name) : '';
      const twin = removed.closestTo(terms);
      const signals = {
        redefined: rarestIn(held, 'redefined'),
        introduced: rarestIn(held, 'introduced'),
        gone: rarestIn(held, 'gone'),
        fresh: rarestIn(held, 'fresh'),
        tested: rarestIn(held, 'tested'),
        described: rarestIn(held, 'described'),
        names: Math.log1p(file.weights[line] as number),
        repeated: Math.log(file.repeats.get(changed) ?? 1),
        likeRemoved: twin.likeness,
        likeAdded: added.closestTo(terms).likeness,
        likeContextAround: likeContextAround(line),
        nextToDefinition: Math.sqrt(mostAround(line, file.definedWeights)),
        chunk: file.chunkScores[line] as number,
        homeNamed: Math.sqrt(file.homeWeights[line] as number),
        inFunction: Number(isCallable(home?.kind)),
        definition: Number(defined !== undefined),
        definesFresh: vocabulary.names.get(definedKey)?.roles.has('fresh') ? vocabulary.rarity(definedKey) : 0,
        comment: isComment(text) ? 1 - twin.likeness : 0,
        import: Number(IMPORT.test(text)),
        length: Math.log1p(text.length) / 4,
      };
      return { line, signals, name: changed ?? (home && vocabulary.names.get(keyOf(home.name))), twin: twin.hunk };
    };
  };
}

/** How like the change's context the lines around one are. Neighbours have most of those lines in common. */
function contextMeter(file: ScannedFile, context: LookAlikes, lexicon: Lexicon): (line: number) => number {
  let likenesses: Float64Array | undefined;
  return (line) => {
    likenesses ??= new Float64Array(file.file.lines + 1).fill(-1);
    for (let other = Math.max(1, line - NEAR); other <= Math.min(file.file.lines, line + NEAR); other++)
      if (likenesses[other] === -1) likenesses[other] = context.closestTo(lexicon.termsOn(file.names, other)).likeness;
    return mostAround(line, likenesses);
  };
}

function rarestIn(held: readonly Tie[], role: Role): number {
  let most = 0;
  for (const { changed, mass } of held) if (mass > most && changed?.roles.has(role)) most = mass;
  return most;
}
