import { type Block, groupBy, type Layout, type Message, type PromptFormat, type SourceOutcome } from '@germane/core';
import type { DocumentSection, Part } from './document.js';
import { type Goal, systemMessage } from './guidelines.js';
import { toMarkdown } from './markdown.js';
import { partsWithAsides, showsSpan } from './parts.js';
import { describeShortfalls, placeholder } from './placeholders.js';
import { inSectionOrder, RISKS, sectionFor } from './sections.js';
import { toXml } from './xml.js';

export interface PromptPlan {
  readonly goal: Goal;
  /** Each source gets a section, whether or not the layout shows anything of it. */
  readonly sources: readonly SourceOutcome[];
  readonly format: PromptFormat;
  /** The reader has a system prompt of its own, so there is none. Sections that show nothing share one line. */
  readonly forAgent?: boolean;
}

interface FilledSection extends DocumentSection {
  readonly outcome: SourceOutcome;
  /** Some of what its source found is shown in another section. */
  readonly isShownElsewhere: boolean;
}

export function buildPrompt({ goal, sources, format, forAgent }: PromptPlan, layout: Layout): Message[] {
  const outcomes = inSectionOrder(goal.task, goal.task === 'review' ? withRisks(sources) : sources);
  const sections = contextSections(outcomes, layout);
  const document = [...(forAgent ? withEmptyJoined(sections) : sections.map(withPlaceholder)), requestSection(goal)];
  const user: Message = { role: 'user', content: format === 'xml' ? toXml(document) : toMarkdown(document) };
  if (forAgent) return [user];
  const guidelines = outcomes.map(({ id }) => sectionFor(id));
  return [{ role: 'system', content: systemMessage(goal, guidelines) }, user];
}

/** Risks come from the search for references, so they are known only where that ran. */
function withRisks(sources: readonly SourceOutcome[]): readonly SourceOutcome[] {
  const references = sources.find(({ id }) => id === 'references');
  if (!references) return sources;
  const searched = references.status === 'collected' || references.status === 'empty';
  return [
    ...sources,
    searched ? { id: RISKS, status: 'empty', reason: 'no such use is shown' } : { ...references, id: RISKS },
  ];
}

function contextSections(outcomes: readonly SourceOutcome[], { blocks, shortfalls }: Layout): FilledSection[] {
  const hunks = blocks.filter(({ owner }) => owner.priority === 'subject');
  const bySectionOrHunk = groupBy(blocks, ({ owner: { source, risk, beside } }): string | Block => {
    return risk ? RISKS : ((beside && hunks.find((hunk) => showsSpan(hunk, beside))) ?? source);
  });
  const asides = new Map(
    hunks.filter((hunk) => bySectionOrHunk.has(hunk)).map((hunk) => [hunk, bySectionOrHunk.get(hunk) ?? []]),
  );
  const shownSources = new Set(blocks.flatMap(({ members }) => members.map(({ source }) => source)));

  return outcomes.map((outcome) => {
    const { id } = outcome;
    const parts = [
      ...partsWithAsides(bySectionOrHunk.get(id) ?? [], asides),
      ...describeShortfalls(shortfalls.filter(({ source }) => source === id)).map(remark),
    ];
    return { id, title: sectionFor(id).title, parts, outcome, isShownElsewhere: shownSources.has(id) };
  });
}

function withPlaceholder(section: FilledSection): DocumentSection {
  const { parts, outcome, isShownElsewhere } = section;
  return parts.length > 0 ? section : { ...section, parts: [remark(placeholder(outcome, isShownElsewhere))] };
}

/** Joins the empty sections into one line. It says why a source could not search, but not why one found nothing. */
function withEmptyJoined(sections: readonly FilledSection[]): DocumentSection[] {
  const shown = sections.filter(({ parts }) => parts.length > 0);
  const absent = sections.filter(({ parts, isShownElsewhere }) => parts.length === 0 && !isShownElsewhere);
  const causes = groupBy(absent, ({ outcome }) =>
    placeholder(outcome.status === 'empty' ? { ...outcome, reason: undefined } : outcome, false),
  );
  const sentences = [...causes].map(([cause, alike]) => `${alike.map(({ title }) => title).join(', ')} — ${cause}`);
  return absent.length > 0
    ? [...shown, { id: 'absent', title: 'Not shown', parts: [remark(sentences.join(' '))] }]
    : shown;
}

function requestSection(goal: Goal): DocumentSection {
  switch (goal.task) {
    case 'edit':
      return { id: 'instruction', title: 'Instruction', parts: [quote(goal.instruction)] };
    case 'ask':
      return { id: 'question', title: 'Question', parts: [quote(goal.question)] };
    case 'review': {
      const message = goal.message ? [remark('Its author wrote:'), quote(goal.message)] : [];
      return { id: 'request', title: 'Request', parts: [remark(`Review this change: ${goal.change}.`), ...message] };
    }
  }
}

function remark(text: string): Part {
  return { kind: 'remark', text };
}

function quote(text: string): Part {
  return { kind: 'quote', text };
}
