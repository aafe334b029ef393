import { type Cause, groupBy, roleOf, uniqueBy } from '@germane/core';
import type { LineHit } from '@germane/search';
import { changedLines } from './change/changed-file.js';
import type { ExaminedChange } from './change/examined-change.js';
import type { ExplainedClue } from './clues/clue.js';
import { companionsOf } from './clues/companions.js';
import type { Finding } from './finding.js';
import { PLACES } from './weights.js';

/** Puts what is broken first, and then the lines that most probably need the same change, one for each neighbourhood. */
export function rankFindings(
  change: ExaminedChange,
  misfits: readonly Finding[],
  hits: readonly LineHit[],
  history: readonly (readonly string[])[],
): Finding[] {
  const broken = inTurns(misfits.filter(({ certainty }) => certainty === 'breaks'));
  const ranked = spreadOut(hits.filter(isWorthNaming)).map((hit) => findingOf(change, hit));
  const unproven = misfits.filter(({ certainty }) => certainty === 'check');
  const companions = companionsOf(change, history, hits).filter(
    ({ path }) => !ranked.slice(0, PLACES.beforeCompanions).some((one) => one.path === path),
  );
  ranked.splice(PLACES.beforeCompanions, 0, ...companions);
  const isApart = (finding: Finding): boolean =>
    finding.kind !== 'related' || !broken.some((one) => isNear(one, finding));
  return uniqueBy([...broken, ...ranked.filter(isApart), ...unproven], ({ path, line }) => `${path}:${line}`);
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

/** The workspace's own tests and compiler never see another repository, so there any clue is worth naming. */
function isWorthNaming({ logOdds, clue, file }: LineHit): boolean {
  if (logOdds >= PLACES.minLogOdds) return true;
  return clue !== undefined && (PLACES.alwaysNamed.includes(clue.signal) || file.repository !== undefined);
}

/** A line next to a better one adds nothing, and a further line of a file that is named already adds less. */
function spreadOut(hits: readonly LineHit[]): LineHit[] {
  const leads: { hit: LineHit; odds: number }[] = [];
  for (const hit of hits) {
    const lead = leads.find((one) => one.hit.file === hit.file && Math.abs(one.hit.line - hit.line) <= PLACES.near);
    if (lead) lead.odds += PLACES.neighbour * Math.exp(hit.logOdds);
    else leads.push({ hit, odds: Math.exp(hit.logOdds) });
  }
  const discounted = [...groupBy(leads, ({ hit }) => hit.file).values()].flatMap((inFile) =>
    inFile
      .sort((a, b) => b.odds - a.odds)
      .map(({ hit, odds }, rank) => ({ hit, odds: odds / (1 + rank) ** PLACES.sameFile })),
  );
  return discounted.sort((a, b) => b.odds - a.odds).map(({ hit }) => hit);
}

function findingOf(change: ExaminedChange, hit: LineHit): Finding {
  const { file, line, isOldIdiom } = hit;
  const clue = hit.clue as ExplainedClue | undefined;
  const place = { path: file.path, line, certainty: 'check' } as const;
  if (clue && (!isOldIdiom || PLACES.alwaysNamed.includes(clue.signal)))
    return { ...place, kind: clue.kind, reason: clue.reason, cause: clue.cause };
  return { ...place, kind: isOldIdiom ? 'idiom' : 'related', reason: `it ${hit.reason}`, cause: causeOf(change, hit) };
}

function causeOf(change: ExaminedChange, { hunk }: LineHit): Cause {
  const changed = hunk ? change.changed(hunk.path) : change.files[0];
  return { path: changed?.diff.path ?? '', line: (changed && changedLines(changed, hunk)[0]) ?? hunk?.startLine ?? 1 };
}

function isNear(a: Finding, b: Finding): boolean {
  return a.path === b.path && Math.abs(a.line - b.line) <= PLACES.near;
}
