import type { Choices } from '../protocol.js';

/** Reads `8000`, `8,000`, `8 000` and `8.5k`. Undefined for anything else, or for less than one token. */
export function parseBudget(written: string): number | undefined {
  const text = written.trim();
  const thousands = /^(\d+(?:\.\d{1,3})?) ?k$/i.exec(text)?.[1];
  const digits = /^(\d+|\d{1,3}([, _]\d{3})+)$/.test(text) ? text.replace(/\D/g, '') : undefined;
  const tokens = thousands ? Math.round(Number(thousands) * 1000) : Number(digits);
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : undefined;
}

export function withSource(choices: Choices, id: string, on: boolean): Choices {
  const others = (choices.without ?? []).filter((other) => other !== id);
  return { ...choices, without: on ? others : [...others, id] };
}

export function hasChoices({ without = [], budget, policy }: Choices): boolean {
  return without.length > 0 || budget !== undefined || policy !== undefined;
}
