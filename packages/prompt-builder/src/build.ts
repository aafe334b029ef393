import { type Block, groupBy, type Layout, type Message, type PromptFormat, type SourceOutcome } from '@germane/core';
import type { DocumentSection, Part } from './document.js';
import { type Goal, systemMessage } from './guidelines.js';
import { toMarkdown } from './markdown.js';
import { partsOf, placedBy, showsSpan } from './parts.js';
import { describeEmpty, describeShortfalls, type EmptySection } from './placeholders.js';
import { inSectionOrder, RISKS, sectionFor } from './sections.js';
import { toXml } from './xml.js';

export interface PromptPlan {
  readonly goal: Goal;
  /** Each source gets a section. Those of which the layout shows nothing share one line. */
  readonly sources: readonly SourceOutcome[];
  readonly format: PromptFormat;
  /** The reader has a system prompt of its own, so there is none. */
  readonly forAgent?: boolean;
}

type FilledSection = DocumentSection & EmptySection;

export function buildPrompt({ goal, sources, format, forAgent }: PromptPlan, layout: Layout): Message[] {
  const outcomes = inSectionOrder(goal.task, goal.task === 'review' ? withRisks(sources) : sources);
  const sections = contextSections(outcomes, layout);
  const shown = sections.filter(({ parts }) => parts.length > 0);
  const empty = sections.filter(({ parts }) => parts.length === 0);
  const document = [...shown, ...notShown(forAgent ? briefly(empty) : empty), requestSection(goal)];
  const user: Message = { role: 'user', content: format === 'xml' ? toXml(document) : toMarkdown(document) };
  if (forAgent) return [user];
  const guidelines = shown.map(({ id }) => sectionFor(id));
  return [{ role: 'system', content: systemMessage(goal, guidelines) }, user];
}

/** Risks come from the search for references, so they are known only where that ran. */
function withRisks(sources: readonly SourceOutcome[]): readonly SourceOutcome[] {
  const references = sources.find(({ id }) => id === 'references');
  if (!references) return sources;
  const searched = references.status === 'collected' || references.status === 'empty';
  return [
    ...sources,
    searched
      ? { id: RISKS, status: 'empty', reason: 'no stale use, string or idiom is shown' }
      : { ...references, id: RISKS },
  ];
}

function contextSections(outcomes: readonly SourceOutcome[], { blocks, shortfalls }: Layout): FilledSection[] {
  const hunks = blocks.filter(({ owner }) => owner.priority === 'subject');
  const bySectionOrHunk = groupBy(blocks, (block): string | Block => {
    const { source, risk, beside } = placedBy(block);
    const hunk = beside && !block.listed ? hunks.find((one) => showsSpan(one, beside)) : undefined;
    return risk ? RISKS : (hunk ?? source);
  });
  const asides = new Map(
    hunks.filter((hunk) => bySectionOrHunk.has(hunk)).map((hunk) => [hunk, bySectionOrHunk.get(hunk) ?? []]),
  );
  const shownSources = new Set(blocks.flatMap(({ members }) => members.map(({ source }) => source)));

  return outcomes.map((outcome) => {
    const { id } = outcome;
    const parts = [
      ...partsOf(bySectionOrHunk.get(id) ?? [], asides),
      ...describeShortfalls(shortfalls.filter(({ source }) => source === id)).map(remark),
    ];
    return { id, title: sectionFor(id).title, parts, outcome, isShownElsewhere: shownSources.has(id) };
  });
}

function notShown(empty: readonly EmptySection[]): DocumentSection[] {
  return empty.length > 0 ? [{ id: 'absent', title: 'Not shown', parts: [remark(describeEmpty(empty))] }] : [];
}

/** An agent is told why a source could not search, but not why one found nothing. */
function briefly(empty: readonly EmptySection[]): EmptySection[] {
  return empty
    .filter(({ isShownElsewhere }) => !isShownElsewhere)
    .map((one) => (one.outcome.status === 'empty' ? { ...one, outcome: { ...one.outcome, reason: undefined } } : one));
}

function requestSection(goal: Goal): DocumentSection {
  switch (goal.task) {
    case 'edit':
      return { id: 'instruction', title: 'Instruction', parts: [quote(goal.instruction)] };
    case 'ask':
      return { id: 'question', title: 'Question', parts: [quote(goal.question)] };
    case 'review': {
      const message = goal.message ? [remark('Its author wrote:'), quote(goal.message)] : [];
      const focus = goal.focus ? [remark('The user asks you to focus on this:'), quote(goal.focus)] : [];
      const task = remark([`Review this change: ${goal.change}.`, goal.limitation ?? []].flat().join(' '));
      return { id: 'request', title: 'Request', parts: [task, ...message, ...focus] };
    }
  }
}

function remark(text: string): Part {
  return { kind: 'remark', text };
}

function quote(text: string): Part {
  return { kind: 'quote', text };
}
