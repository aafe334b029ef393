/**
 * Characters that draw nothing, or that reorder their neighbours. Joiners are not among them, since emoji and several
 * scripts need those, nor are tabs and line ends.
 */
const INVISIBLE =
  /((?!\r\n|[\n\t])[\p{Cc}\p{Bidi_Control}\u00AD\u200B\u2028\u2029\u2060-\u2064\uFEFF\u{E0000}-\u{E007F}])/gu;

/** The text with each invisible character spelled out, as `‹U+202E›`. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `‹U+${code.padStart(4, '0')}›`;
  });
}

/** The pieces at odd indexes are the invisible characters. */
export function splitAtInvisible(text: string): string[] {
  return text.split(INVISIBLE);
}
