/** In UTF-16 units. A paragraph of prose on one line stays under it. */
const MAX_LINE = 5000;

/** Replaces each huge line with a stub. The stub is a string literal, which most parsers take in their stride. */
export function stubLongLines(text: string): string {
  if (!hasLongLine(text)) return text;
  const stub = (line: string): string =>
    `${/^[ \t]{0,40}/.exec(line)?.[0]}"[OMITTED: a line of ${line.length} characters]"`;
  return text
    .split('\n')
    .map((line) => (line.length > MAX_LINE ? stub(line) : line))
    .join('\n');
}

export function hasStub(text: string): boolean {
  return /\[OMITTED: a line of \d+ characters\]/.test(text);
}

/** Whether huge lines outnumber the ordinary ones, leaving aside comments such as a licence banner. */
export function isMinified(text: string): boolean {
  const lines = text.split('\n');
  const huge = lines.filter((line) => line.length > MAX_LINE);
  const ordinary = lines.filter((line) => line.length <= MAX_LINE && /^\s*(?!\/[/*]|\*|#!)\S/.test(line));
  return huge.length > ordinary.length;
}

function hasLongLine(text: string): boolean {
  for (let start = 0; text.length - start > MAX_LINE; ) {
    const lastBreak = text.lastIndexOf('\n', start + MAX_LINE);
    if (lastBreak < start) return true;
    start = lastBreak + 1;
  }
  return false;
}
