import { type Detector, detector, type Secret, secretOf } from './detector.js';

export const PRIVATE_KEY = 'private-key';

export const PRIVATE_KEYS: Detector = { cues: ['PRIVATE KEY'], find: findPrivateKeys };

/** A whole PEM file in base64, as manifests and CI variables hold it. The cue is `-----BEGI` encoded. */
export const ENCODED_PRIVATE_KEYS: Detector = detector(
  PRIVATE_KEY,
  'LS0tLS1CRUdJ',
  /LS0tLS1CRUdJ[A-Za-z0-9+/]+=*/,
  (value) => !Buffer.from(value, 'base64').includes('PRIVATE KEY'),
);

/**
 * Finds the body of each private key, line by line, so that its markers and any quotes around its lines stay.
 * One marker is enough, as a hunk or a log may show only the start of a key, or its end.
 */
function findPrivateKeys(text: string): Secret[] {
  return [...text.matchAll(MARKER)].flatMap((marker) => {
    if (marker[1] === 'BEGIN') return bodyAfter(text, marker.index + marker[0].length);
    return bodyBefore(text, marker.index);
  });
}

/** Whether a line, seen without any marker, has the width and the alphabet of a line in a key's body. */
export function looksLikeKeyLine(line: string): boolean {
  const run = /^[\s"'`#*]*([A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70})(?:\\n)?[\s"'`+,\\]*$/.exec(line)?.[1] ?? '';
  return /[a-z]/.test(run) && /[A-Z]/.test(run);
}

const MARKER = /-{4,5} ?(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** Base64, without the letter of an escaped line break or the prefix of a string literal. */
const RUN = /(?<!\\)(?![bur]["'])(?:[A-Za-z0-9=]|[+/]+(?=[A-Za-z0-9=\\"'`\r\n])|\\\/)(?:[A-Za-z0-9+/=]|\\\/)*/dg;
/** What may stand between two lines of a key: space, escapes, quotes, joining operators and comment marks. */
const GLUE = /^(?:[\s"'`+,.;#*>|&/()-]|\\+[nr]?|[bur](?=["']))*$/;
const HEADERS = /^(?:(?:[\s"'`+,]|\\[nr])*(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*)*/;
const MAX_BODY = 16_000;
const MIN_LINE = 20;

function bodyAfter(text: string, markerEnd: number): Secret[] {
  const start = markerEnd + (HEADERS.exec(text.slice(markerEnd, markerEnd + 500))?.[0].length ?? 0);
  const [body = ''] = text.slice(start, start + MAX_BODY).split('----', 1);
  const runs = runsIn(body, start);
  const kept = leading(runs, (run, i) => GLUE.test(text.slice(runs[i - 1]?.end ?? start, run.start)));
  // The last line of a key is short, and so is the word that follows a key that was cut off.
  const lines = leading(kept, (run, i) => isLong(run) || isLong(kept[i - 1]) || (i > 1 && text[run.start] === '='));
  return lines.some(isLong) ? lines : [];
}

function bodyBefore(text: string, end: number): Secret[] {
  const lead = text.slice(Math.max(0, end - MAX_BODY), end);
  const body = lead.includes('----') ? lead.slice(lead.lastIndexOf('----') + '----'.length) : lead;
  const runs = runsIn(body, end - body.length).reverse();
  const kept = leading(runs, (run, i) => GLUE.test(text.slice(run.end, runs[i - 1]?.start ?? end)));
  const lines = leading(kept, (run, i) => isLong(run) || i === 0);
  return lines.some(isLong) ? lines : [];
}

function runsIn(body: string, offset: number): Secret[] {
  return [...body.matchAll(RUN)]
    .map((match) => secretOf(PRIVATE_KEY, match))
    .filter(({ start, end }) => /[^+/]/.test(body.slice(start, end)))
    .map(({ kind, start, end }) => ({ kind, start: start + offset, end: end + offset }));
}

function isLong(run: Secret | undefined): boolean {
  return run !== undefined && run.end - run.start >= MIN_LINE;
}

function leading<T>(items: readonly T[], holds: (item: T, index: number) => boolean): T[] {
  const end = items.findIndex((item, i) => !holds(item, i));
  return items.slice(0, end === -1 ? undefined : end);
}
