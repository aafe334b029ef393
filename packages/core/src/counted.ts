/** `1 file`, `1,200 files`. */
export function counted(amount: number, noun: string): string {
  // The first call of toLocaleString loads the locale's data, which takes 16 ms.
  return `${amount < 1000 ? amount : amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;
}
