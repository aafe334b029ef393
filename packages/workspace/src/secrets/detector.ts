import type { Cued } from './cues.js';

/** A secret value, by its offsets in a text. The end is exclusive. */
export interface Secret {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
}

export interface Detector extends Cued {
  find(text: string): Secret[] | Promise<Secret[]>;
}

/** A detector of the pattern's group `value`, or else of its whole match. Bars part the cues. */
export function detector(
  kind: string,
  cues: string,
  pattern: RegExp,
  isHarmless: (value: string) => boolean,
): Detector {
  const everywhere = new RegExp(pattern, 'dg');
  return {
    cues: cues.split('|'),
    find(text) {
      return [...text.matchAll(everywhere)]
        .map((match) => secretOf(kind, match))
        .filter(({ start, end }) => !isHarmless(text.slice(start, end)));
    },
  };
}

/** The place of the group `value`, or else of the whole match. The pattern needs the flag `d`. */
export function secretOf(kind: string, match: RegExpExecArray): Secret {
  const [start, end] = match.indices?.groups?.value ?? [match.index, match.index + match[0].length];
  return { kind, start, end };
}

/** Tries a pattern with the flag `y` at one offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** One pattern that matches what any of several do. */
export function anyOf(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}
