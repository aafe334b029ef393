import type { IndexView } from '@germane/code-index';
import { sumOf, termsIn } from '@germane/core';
import { informativeTerms } from '../keywords.js';
import { parseQuestion } from '../questions/grammar.js';

const MAX_TERMS = 30;
/** A text that has as much weight of terms as the heaviest few is wholly on the topic. */
const ENOUGH_TERMS = 5;

/** Tells how much of a task's words a text has, from 0 to 1. Rare words weigh most. */
export function topicOf(view: IndexView, task: string): (text: string) => number {
  const terms = informativeTerms(view.chunkTerms, parseQuestion(task).terms, MAX_TERMS);
  const enough = sumOf([...terms.values()].slice(0, ENOUGH_TERMS), (weight) => weight);
  return (text) => {
    const held = sumOf(new Set(termsIn(text)), (term) => terms.get(term) ?? 0);
    return held && Math.min(1, held / enough);
  };
}
