const DIGITS = new Intl.NumberFormat('en');

export function figure(amount: number): string {
  return DIGITS.format(amount);
}

/** `1 file`, `1,200 files`. */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
