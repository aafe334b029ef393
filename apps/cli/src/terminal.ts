import { printable, printableJson } from '@germane/service/internal/printable';
import picocolors from 'picocolors';

export { printable };

export type Colours = ReturnType<typeof picocolors.createColors>;

function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** For stderr. */
export const colours: Colours = coloursFor(process.stderr);
export const resultColours: Colours = coloursFor(process.stdout);

/** The caller must have made `text` printable, since it may hold colours. */
export function print(text: string): void {
  if (text) process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(safeJson(value));
}

/** JSON with no raw control character in it. */
export function safeJson(value: unknown): string {
  return printableJson(JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined));
}

export function printToStderr(text: string, label?: string): void {
  process.stderr.write(`${label ? `${label} ` : ''}${printable(text)}\n`);
}

export function printWarning(text: string): void {
  printToStderr(text, colours.yellow('warning:'));
}
