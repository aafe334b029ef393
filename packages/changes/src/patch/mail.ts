/** How far a message is read, which is much more than a prompt shows of it. */
const MAX_LINES = 200;

/** The commit message of the mail whose `Subject:` header is at `start`, as `git format-patch` writes it. */
export function mailMessage(lines: readonly string[], start: number): string {
  const endOf = (from: number, isEnd: (line: string) => boolean): number => {
    let index = from;
    while (index < Math.min(lines.length, start + MAX_LINES) && !isEnd(lines[index] ?? '')) index++;
    return index;
  };
  const subjectEnd = endOf(start + 1, (line) => !/^[ \t]+\S/.test(line));
  const bodyStart = endOf(start, (line) => line.trim() === '');
  const bodyEnd = endOf(bodyStart, (line) => /^(?:--- *$|-- $|diff -|--- \S)/.test(line));
  const [subject, body] = [lines.slice(start, subjectEnd).join(''), lines.slice(bodyStart, bodyEnd)];
  return [decodeWords(subject).replace(/^Subject: *(?:\[[^\]]*\] *)?/, ''), ...body].join('\n');
}

/** Undoes the encoding of RFC 2047, which git applies to a subject that is not ASCII. */
function decodeWords(header: string): string {
  return header.replace(/=\?UTF-8\?([qb])\?([^?]*)\?=(?:\s+(?==\?))?/gi, (_, scheme: string, word: string) => {
    if (scheme.toLowerCase() === 'b') return Buffer.from(word, 'base64').toString();
    const bytes = word
      .replaceAll('_', ' ')
      .replace(/=([0-9A-F]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    return Buffer.from(bytes, 'latin1').toString();
  });
}
