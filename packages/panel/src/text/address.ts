/** The address as a browser would read it, if it is an http or https one. */
export function webAddress(written: string | undefined): string | undefined {
  if (!written || !/^https?:\/\//i.test(written) || !URL.canParse(written)) return undefined;
  return new URL(written).href;
}
