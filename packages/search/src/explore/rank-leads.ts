import type { IndexView } from '@germane/code-index';
import { groupBy, memoize, overlaps, type Span, sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import type { Passage } from '../questions/passages.js';
import { rankDefinitions } from '../questions/rank-definitions.js';
import { wholeOf } from '../questions/word-signals.js';
import { Tally } from '../tally.js';
import { type Lead, Leads } from './leads.js';
import { type FileLine, isStatement, LINK_KINDS, Links } from './links.js';
import { topicOf } from './topic.js';
import { BALANCE, type LinkSignal, SPREAD } from './weights.js';

export interface LeadSearch {
  /** In words. Without it, only the passages that hold a match are ranked. */
  readonly task?: string;
  /** For each sought text, the lines that hold it. */
  readonly matches: readonly (readonly FileLine[])[];
  /** Code that the caller asked for by name. It counts as a match. */
  readonly seen: readonly Span[];
}

/** Of a text that more passages hold, the rest are only counted. */
const MAX_PASSAGES_OF_TEXT = 400;
const ASKED = { definitions: 60, leastChance: 0.0003, unit: 0.001 };

/** The passages that hold the sought texts, and those that a reader would open next. The likeliest come first. */
export function rankLeads(view: IndexView, names: NameResolver, { task, matches, seen }: LeadSearch): Lead[] {
  const leads = new Leads(view, task ? topicOf(view, task) : () => 0);
  const byText = matches.map((lines) => addMatches(view, leads, outsideTests(lines)));
  if (!task) return leads.ranked();
  for (const span of seen) addSeen(view, leads, span);
  addAsked(view, names, leads, task);
  const links = new Links(view, names);
  for (let round = 0; round < SPREAD.rounds; round++) follow(links, leads);
  return balanced(leads.ranked(), byText);
}

/** Tests repeat a name many times, so their lines are shown only where no other has it. */
function outsideTests(lines: readonly FileLine[]): readonly FileLine[] {
  const outside = lines.filter(({ file }) => file.role !== 'test');
  return outside.length > 0 ? outside : lines;
}

function addMatches(view: IndexView, leads: Leads, lines: readonly FileLine[]): Lead[] {
  const byPassage = groupBy(lines, leads.passageAt);
  const passages = [...byPassage.keys()].filter((passage) => passage !== undefined);
  for (const holders of [new Set(passages.map(wholeOf)), new Set(passages.map(({ file }) => file))])
    for (const holder of holders) leads.matchesIn.add(holder, 1 / Math.sqrt(holders.size));
  return passages.slice(0, MAX_PASSAGES_OF_TEXT).map((passage) => {
    const [lead, own] = [leads.of(passage), byPassage.get(passage) ?? []];
    lead.matches.push(...own.map(({ line }) => line));
    if (own.some((at) => isStatement(view, at))) addToMatch(lead, passages.length);
    return lead;
  });
}

function addSeen(view: IndexView, leads: Leads, span: Span): void {
  const file = view.file(span.path);
  const passages = file ? leads.passagesOf(file).filter((passage) => overlaps(passage, span)) : [];
  for (const passage of passages) addToMatch(leads.of(passage), passages.length);
}

function addToMatch({ signals }: Lead, rivals: number): void {
  signals.match = Math.sqrt(signals.match ** 2 + 1 / Math.sqrt(rivals));
}

/** So that the task's words still lead somewhere when every sought text is a wrong guess. */
function addAsked(view: IndexView, names: NameResolver, leads: Leads, task: string): void {
  for (const { file, passages } of rankDefinitions(view, names, task, { limit: ASKED.definitions }))
    for (const { startLine: line, chance } of passages) {
      const passage = file.role !== 'test' && chance >= ASKED.leastChance && leads.passageAt({ file, line });
      if (passage) leads.of(passage).signals.asked = Math.log1p(chance / ASKED.unit);
    }
}

/** Sends the chance of the likeliest leads along their links. What arrives replaces the link signals of the round before. */
function follow(links: Links, leads: Leads): void {
  const ranked = leads.ranked();
  const inFile = new Tally<unknown>();
  for (const { passage, chance } of ranked) inFile.add(passage.file, chance);
  const arrivals = memoize((_: Lead) => ({ byKind: new Tally<LinkSignal>(), byLine: new Tally<number>() }));
  for (const { passage, chance } of ranked.slice(0, SPREAD.senders)) {
    leads.ofWhole(passage);
    const sent = chance * Math.sqrt(Math.min(1, SPREAD.fullFile / inFile.of(passage.file)));
    for (const { kind, to, strength } of links.from(passage)) {
      const target = leads.passageAt(to);
      if (!target || wholeOf(target) === wholeOf(passage)) continue;
      for (const lead of isNameOf(target, to) ? leads.ofWhole(target) : [leads.of(target)])
        arrivals(lead).byKind.add(kind, sent * strength);
      arrivals(leads.of(target)).byLine.add(to.line, sent * strength);
    }
  }
  for (const lead of leads.ranked()) {
    const { byKind, byLine } = arrivals(lead);
    for (const kind of LINK_KINDS) lead.signals[kind] = Math.log1p(byKind.of(kind) / SPREAD.unit);
    [lead.tie] = byLine.top(1, (a, b) => a - b);
  }
}

/** A link to a definition's name is to all of it. */
function isNameOf({ definition }: Passage, { line }: FileLine): boolean {
  return definition?.nameLine === line;
}

/** No file or function drowns the rest, and no text goes without code, since each was sought for a reason. */
function balanced(ranked: readonly Lead[], byText: readonly (readonly Lead[])[]): Lead[] {
  const [inFile, inDefinition] = [new Tally<unknown>(), new Tally<unknown>()];
  for (const lead of ranked) {
    const { passage, chance } = lead;
    lead.chance /= 1 + BALANCE.file * inFile.of(passage.file);
    lead.chance /= 1 + BALANCE.definition * inDefinition.of(wholeOf(passage));
    inFile.add(passage.file, chance);
    inDefinition.add(wholeOf(passage), 1);
  }
  for (const own of byText) {
    const factor = Math.max(1, BALANCE.text / sumOf(own, ({ chance }) => chance));
    for (const lead of own) lead.chance *= factor;
  }
  return ranked.toSorted((a, b) => b.chance - a.chance);
}
