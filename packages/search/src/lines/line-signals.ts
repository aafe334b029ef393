import { groupBy, isCallable, type Lexicon } from '@germane/core';
import { keyOf } from '../keywords.js';
import type { Signals } from '../signals.js';
import { Tally } from '../tally.js';
import { type ChangeQuery, type Clue, type ClueSignal, type HunkQuery, isComment, type Role } from './change.js';
import { type Idiom, Idioms, tokensOf } from './idioms.js';
import type { NameMatch, NameMatcher } from './name-matcher.js';
import { mostAround, type ScannedFile } from './scanned-file.js';
import { type Side, SimilarLines } from './similar-lines.js';
import type { ChangedName } from './vocabulary.js';
import { CLUE_WEIGHTS, type LineSignal, RELATED_LINES } from './weights.js';

export interface MeasuredLine {
  readonly line: number;
  readonly text: string;
  readonly signals: Signals<LineSignal>;
  readonly clueSignals: Signals<ClueSignal>;
  /** The change's names on it, the weightiest first. */
  readonly names: readonly ChangedName[];
  /** The change's name that weighs most on it or, failing any, that of the definition around it. */
  readonly name?: ChangedName;
  /** The hunk with the removed line that is most like it. */
  readonly twin?: HunkQuery;
  /** The most telling thing on it that the change takes out elsewhere. */
  readonly idiom: Idiom;
  readonly clues: readonly Clue[];
}

const NO_CLUES = clueSignals([]);
const IMPORT = /^\s*(import|from|use|using|#\s*include|pub use)\b/;

/** Measures every signal of a line. It is slow, so only the lines with the best rough scores get it. */
export function measureLines(
  chosen: readonly { readonly file: ScannedFile; readonly lines: readonly number[] }[],
  { hunks, clues = [] }: ChangeQuery,
  matcher: NameMatcher,
): MeasuredLine[][] {
  const { vocabulary, lexicon } = matcher;
  const on = (side: Side): SimilarLines => new SimilarLines(hunks, side, matcher);
  const [removed, added, context] = [on('removed'), on('added'), on('context')];

  const [oldIdioms, newIdioms] = [new Idioms(hunks, 'removed'), new Idioms(hunks, 'added')];
  const copies = new Tally<string>();
  const counted = chosen.map(({ file, lines }) =>
    lines.map((line) => {
      const text = file.text(line);
      const tokens = tokensOf(text);
      copies.add(text, 1);
      return { line, text, old: oldIdioms.count(tokens), fresh: newIdioms.count(tokens) };
    }),
  );
  const cluesIn = groupBy(clues, ({ path }) => path);

  return chosen.map(({ file }, i) => {
    const likeContextAround = contextSimilarity(file, context, lexicon);
    const cluesOn = groupBy(cluesIn.get(file.file.path) ?? [], ({ line }) => line);
    return (counted[i] ?? []).map(({ line, text, old, fresh }) => {
      const idiom = oldIdioms.bestOf(old);
      const own = cluesOn.get(line) ?? [];
      const terms = lexicon.termsOn(file.names, line);
      const matches = file.matchesOn(line);
      const names = matches.sort((a, b) => b.weight - a.weight).flatMap((match) => match.changed ?? []);
      const changed = names[0];
      const enclosing = file.enclosing(line);
      const defined = file.definedOn(line);
      const definedKey = defined ? keyOf(defined.name) : '';
      const definedAs = vocabulary.names.get(definedKey)?.roles;
      const twin = removed.closestTo(terms);
      const signals = {
        redefined: rarestIn(matches, 'redefined'),
        introduced: rarestIn(matches, 'introduced'),
        tested: rarestIn(matches, 'tested'),
        described: rarestIn(matches, 'described'),
        names: Math.log1p(file.weights[line] as number),
        repeated: Math.log(file.repeats.get(changed) ?? 1),
        copies: Math.log(copies.of(text)),
        oldIdiom: Math.sqrt(idiom.share),
        oldHabit: oldIdioms.bestOf(old, 2).share,
        newIdiom: newIdioms.bestOf(fresh).share,
        likeRemoved: twin.similarity,
        likeAdded: added.closestTo(terms).similarity,
        likeContextAround: likeContextAround(line),
        chunk: file.chunkScores[line] as number,
        inFunction: Number(isCallable(enclosing?.kind)),
        inSignature: Number(
          enclosing !== undefined && line >= enclosing.nameLine && line <= enclosing.signature.endLine,
        ),
        definesFresh: definedAs?.has('fresh') ? vocabulary.rarity(definedKey) : 0,
        definesGone: Number(definedAs?.has('gone') === true && !definedAs.has('fresh') && !definedAs.has('kept')),
        call: Number(text.includes('(')),
        comment: isComment(text) ? 1 - twin.similarity : 0,
        import: Number(IMPORT.test(text)),
        length: Math.log1p(text.length) / 4,
      };
      return {
        line,
        text,
        signals,
        clueSignals: own.length > 0 ? clueSignals(own) : NO_CLUES,
        names,
        name: changed ?? (enclosing && vocabulary.names.get(keyOf(enclosing.name))),
        twin: twin.hunk,
        idiom,
        clues: own,
      };
    });
  });
}

export function strengthOf({ among }: Clue): number {
  return 1 / (1 + Math.log(among) / 2);
}

function clueSignals(clues: readonly Clue[]): Signals<ClueSignal> {
  const signals = { ...CLUE_WEIGHTS };
  for (const name of Object.keys(signals) as ClueSignal[])
    signals[name] = Math.max(0, ...clues.filter(({ signal }) => signal === name).map(strengthOf));
  return signals;
}

/** How similar the lines around a line are to a hunk's context. Each is compared once, since adjacent lines share most. */
function contextSimilarity(file: ScannedFile, context: SimilarLines, lexicon: Lexicon): (line: number) => number {
  const { near } = RELATED_LINES;
  let similarities: Float64Array | undefined;
  return (line) => {
    similarities ??= new Float64Array(file.file.lines + 1).fill(-1);
    for (let other = Math.max(1, line - near); other <= Math.min(file.file.lines, line + near); other++)
      if (similarities[other] === -1)
        similarities[other] = context.closestTo(lexicon.termsOn(file.names, other)).similarity;
    return mostAround(line, similarities);
  };
}

function rarestIn(matches: readonly NameMatch[], role: Role): number {
  let most = 0;
  for (const { changed, squaredRarity } of matches)
    if (squaredRarity > most && changed?.roles.has(role)) most = squaredRarity;
  return most;
}
