const DIGITS = new Intl.NumberFormat('en');

export function formatNumber(amount: number): string {
  return DIGITS.format(amount);
}
