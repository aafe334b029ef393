import { isCallable, memoize, termsIn } from '@germane/core';
import { keyOf } from '../keywords.js';
import type { Signals } from '../signals.js';
import { type HunkQuery, isComment, type Role } from './change.js';
import { LookAlikes, type Resemblance, type Side } from './look-alikes.js';
import type { ScannedFile } from './scanned-file.js';
import type { ChangedName, Vocabulary } from './vocabulary.js';
import type { LineSignal } from './weights.js';

export interface MeasuredLine {
  readonly line: number;
  readonly signals: Signals<LineSignal>;
  /** The name that ties it most to the change. */
  readonly name?: ChangedName;
  /** The hunk with the removed line that is most like it. */
  readonly twin?: HunkQuery;
}

const IMPORT = /^\s*(import|from|use|using|#\s*include|pub use)\b/;

/** Measures closely how much a line has to do with a change. */
export function lineMeasurer(
  hunks: readonly HunkQuery[],
  vocabulary: Vocabulary,
): (file: ScannedFile, line: number) => MeasuredLine {
  const termsOfLine = memoize((text: string) => [...new Set(termsIn(text))]);
  const comparerWith = (side: Side): ((text: string) => Resemblance) => {
    const lookAlikes = new LookAlikes(hunks, side, vocabulary.rarity);
    return memoize((text: string) => lookAlikes.closestTo(termsOfLine(text)));
  };
  const [removed, added, context] = [comparerWith('removed'), comparerWith('added'), comparerWith('context')];

  // Neighbouring lines have most of the lines around them in common.
  const surroundingsIn = memoize((file: ScannedFile) => ({
    likeContext: memoize((line: number) => context(file.lines[line - 1]?.trim() ?? '').likeness),
    definedWeight: memoize((line: number) => Math.sqrt(vocabulary.weightOf(keyOf(file.nameDefinedOn(line) ?? '')))),
  }));

  return (file, line) => {
    const { likeContext, definedWeight } = surroundingsIn(file);
    const text = file.lines[line - 1]?.trim() ?? '';
    const { keys, weight } = file.reading(line);
    const [key = ''] = keys;
    const defined = keyOf(file.nameDefinedOn(line) ?? '');
    const home = file.home(line);
    const twin = removed(text);
    const likeRemoved = twin.likeness;
    const names = keys.map((held) => ({
      roles: vocabulary.names.get(held)?.roles,
      mass: vocabulary.rarity(held) ** 2,
    }));
    const rarest = (role: Role): number =>
      names.reduce((most, { roles, mass }) => (roles?.has(role) ? Math.max(most, mass) : most), 0);
    const signals = {
      redefined: rarest('redefined'),
      introduced: rarest('introduced'),
      gone: rarest('gone'),
      fresh: rarest('fresh'),
      tested: rarest('tested'),
      described: rarest('described'),
      names: Math.log1p(weight),
      repeated: Math.log(file.repeats.get(key) ?? 1),
      likeRemoved,
      likeAdded: added(text).likeness,
      likeContextAround: file.mostAround(line, likeContext),
      nextToDefinition: file.mostAround(line, definedWeight),
      chunk: file.chunkScore(line),
      homeNamed: Math.sqrt(home?.weight ?? 0),
      inFunction: Number(home !== undefined && isCallable(home.symbol.kind)),
      definition: Number(file.nameDefinedOn(line) !== undefined),
      definesFresh: vocabulary.names.get(defined)?.roles.has('fresh') ? vocabulary.rarity(defined) : 0,
      comment: isComment(text) ? 1 - likeRemoved : 0,
      import: Number(IMPORT.test(text)),
      length: Math.log1p(text.length) / 4,
    };
    return {
      line,
      signals,
      name: vocabulary.names.get(key || keyOf(home?.symbol.name ?? '')),
      twin: twin.hunk,
    };
  };
}
