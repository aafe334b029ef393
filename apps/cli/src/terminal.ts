import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** For stderr. */
export const colours: Colours = coloursFor(process.stderr);
export const noColours: Colours = picocolors.createColors(false);
export const resultColours: Colours = coloursFor(process.stdout);

/** These reorder or break the text around them, so that it reads otherwise than it runs. */
const LAYOUT_MARKS = /[\p{Bidi_Control}\u2028\u2029]/gu;

/** Shows control characters as pictures or by number, so that text from a file cannot drive the terminal. */
export function printable(text: string): string {
  const marked = text.replace(LAYOUT_MARKS, (mark) => `<U+${hexOf(mark).toUpperCase()}>`);
  return marked.replace(/[^\P{Cc}\n\t]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}

/** `text` is already printable. */
export function print(text: string): void {
  if (text) process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(safeJson(value));
}

/** JSON with no raw control character in it. */
export function safeJson(value: unknown): string {
  const json = JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined);
  const escaped = (character: string): string => `\\u${hexOf(character)}`;
  return json.replace(/[\u007f-\u009f]/g, escaped).replace(LAYOUT_MARKS, escaped);
}

function hexOf(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}

export function printToStderr(text: string, label?: string): void {
  process.stderr.write(`${label ? `${label} ` : ''}${printable(text)}\n`);
}

export function printWarning(text: string): void {
  printToStderr(text, colours.yellow('warning:'));
}
