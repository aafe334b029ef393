import { type Cause, groupBy, roleOf, sumOf, uniqueBy } from '@germane/core';
import type { LineHit } from '@germane/search';
import { changedLines } from './change/changed-file.js';
import type { ExaminedChange } from './change/examined-change.js';
import type { ExplainedClue } from './clues/clue.js';
import { companionsOf } from './clues/companions.js';
import type { Finding } from './finding.js';
import { PLACES } from './weights.js';

const KINDS = { idiom: 'idiom', name: 'related', words: 'words' } as const;

/** Puts what is broken first, and then the lines that most probably need the same change, one for each neighbourhood. */
export function rankFindings(
  change: ExaminedChange,
  misfits: readonly Finding[],
  hits: readonly LineHit[],
  history: readonly (readonly string[])[],
): Finding[] {
  const broken = inTurns(misfits.filter(({ certainty }) => certainty === 'breaks'));
  const ranked = spreadOut(worthNaming(onePerTest(hits))).map((hit) => findingOf(change, hit));
  const unproven = misfits.filter(({ certainty }) => certainty === 'check');
  const companions = companionsOf(change, history, hits).filter(
    ({ path }) => !ranked.slice(0, PLACES.beforeCompanions).some((one) => one.path === path),
  );
  ranked.splice(PLACES.beforeCompanions, 0, ...companions);
  const isApart = (finding: Finding): boolean =>
    !['related', 'words'].includes(finding.kind) || !broken.some((one) => isNear(one, finding));
  return uniqueBy(
    [...broken, ...unproven.filter(isAboutAType), ...ranked.filter(isApart), ...unproven],
    ({ path, line }) => `${path}:${line}`,
  );
}

/** The ranker scores a line by its words, and the first line of a type or a `match` shares few with a change. */
function isAboutAType({ kind }: Finding): boolean {
  return kind === 'member' || kind === 'match';
}

/** Source before tests, and one place for each file and cause before any has a second. */
function inTurns(findings: readonly Finding[]): Finding[] {
  const groups = groupBy(
    findings.toSorted((a, b) => a.line - b.line),
    ({ path, reason }) => `${path} ${reason}`,
  );
  const turns = [...groups.values()].flatMap((group) =>
    group.map((finding, turn) => ({ finding, turn, isAside: Number(roleOf(finding.path) !== 'source') })),
  );
  return turns.sort((a, b) => a.isAside - b.isAside || a.turn - b.turn).map(({ finding }) => finding);
}

/** A test repeats one call many times, and so would crowd out the source. One line leads a reader to the rest. */
function onePerTest(hits: readonly LineHit[]): LineHit[] {
  return uniqueBy(hits, (hit) => (hit.file.role === 'test' ? hit.file : hit));
}

/** The workspace's own tests and compiler never see another repository, so there any clue is worth naming. */
function worthNaming(hits: readonly LineHit[]): LineHit[] {
  const least = Math.max(PLACES.minLogOdds, (hits[0]?.logOdds ?? 0) - PLACES.maxBehind);
  return hits.filter((hit) => hit.logOdds >= least || hasTellingClue(hit)).slice(0, PLACES.most);
}

function hasTellingClue({ clue }: LineHit): boolean {
  return clue !== undefined && PLACES.alwaysNamed.includes(clue.signal);
}

/** Takes the line whose neighbourhood has the best odds, leaves those neighbours out, and goes on. */
function spreadOut(hits: readonly LineHit[]): LineHit[] {
  const oddsOf = ({ logOdds }: LineHit): number => Math.exp(logOdds / PLACES.temperature);
  const areNear = (a: LineHit, b: LineHit): boolean => Math.abs(a.line - b.line) <= PLACES.near;
  const chosen: { hit: LineHit; odds: number }[] = [];
  for (let left of groupBy(hits, ({ file }) => file).values()) {
    while (left.length > 0) {
      const scored = left.map((hit) => ({
        hit,
        odds: PLACES.ownLine * oddsOf(hit) + sumOf(left, (other) => (areNear(hit, other) ? oddsOf(other) : 0)),
      }));
      const best = scored.reduce((most, one) => (one.odds > most.odds ? one : most));
      // An exact answer is a better place to send the reader than a line beside it.
      const exact = left.find((hit) => areNear(hit, best.hit) && hasTellingClue(hit));
      const hit = hasTellingClue(best.hit) ? best.hit : (exact ?? best.hit);
      chosen.push({ hit, odds: best.odds });
      left = left.filter((other) => !areNear(hit, other));
    }
  }
  return chosen.sort((a, b) => b.odds - a.odds).map(({ hit }) => hit);
}

function findingOf(change: ExaminedChange, hit: LineHit): Finding {
  const { file, line } = hit;
  const clue = hit.clue as ExplainedClue | undefined;
  const place = { path: file.path, line, certainty: 'check' } as const;
  if (clue && (hit.evidence !== 'idiom' || hasTellingClue(hit)))
    return { ...place, kind: clue.kind, reason: clue.reason, cause: clue.cause };
  return { ...place, kind: KINDS[hit.evidence], reason: `it ${hit.reason}`, cause: causeOf(change, hit) };
}

function causeOf(change: ExaminedChange, { hunk }: LineHit): Cause {
  const changed = hunk ? change.changed(hunk.path) : change.files[0];
  return { path: changed?.diff.path ?? '', line: (changed && changedLines(changed, hunk)[0]) ?? hunk?.startLine ?? 1 };
}

function isNear(a: Finding, b: Finding): boolean {
  return a.path === b.path && Math.abs(a.line - b.line) <= PLACES.near;
}
