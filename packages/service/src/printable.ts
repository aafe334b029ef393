/** These characters reorder or break the text around them, so that code reads differently from how it runs. */
const LAYOUT_MARKS = /[\p{Bidi_Control}\u2028\u2029]/gu;

/** Shows control characters as pictures or by number, so that text from a file cannot drive a terminal. */
export function printable(text: string): string {
  const marked = text.replace(LAYOUT_MARKS, (mark) => `<U+${hexOf(mark).toUpperCase()}>`);
  return marked.replace(/[^\P{Cc}\n\t]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}

/** The same for JSON text, where an escape keeps the value as it is. */
export function printableJson(json: string): string {
  const escaped = (character: string): string => `\\u${hexOf(character)}`;
  return json.replace(/[\u007f-\u009f]/g, escaped).replace(LAYOUT_MARKS, escaped);
}

function hexOf(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}
