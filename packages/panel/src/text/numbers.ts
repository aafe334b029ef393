const DIGITS = new Intl.NumberFormat('en');

export function figure(amount: number): string {
  return DIGITS.format(amount);
}
