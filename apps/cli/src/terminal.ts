import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** For stderr. */
export const colours: Colours = coloursFor(process.stderr);
export const noColours: Colours = picocolors.createColors(false);
export const resultColours: Colours = coloursFor(process.stdout);

/** Shows control characters as pictures, so that text from a file cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (character) => {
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
  return json.replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

export function printToStderr(text: string, label?: string): void {
  process.stderr.write(`${label ? `${label} ` : ''}${printable(text)}\n`);
}

export function printWarning(text: string): void {
  printToStderr(text, colours.yellow('warning:'));
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;
}
