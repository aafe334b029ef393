import { memoize } from '@germane/core';
import { AnyMap, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import { isLocal, type PageRecord } from './devtools.js';

const FRAME = /\b((?:https?|file|webpack-internal):\/\/\S{1,2000}?):(\d+):(\d+)(?=\)|\s|$)/g;

/** Rewrites each place in a stack as `path:line:column` of the source, through its script's map if there is one. */
export async function inSourceTerms(text: string, page: PageRecord, signal?: AbortSignal): Promise<string> {
  const mapAddresses = new Map(
    page.events.flatMap(({ method, params }) =>
      method === 'Debugger.scriptParsed' ? [[params.url, params.sourceMapURL]] : [],
    ),
  );
  const mapOf = memoize((script: string) => loadMap(mapAddresses.get(script), script, new URL(page.url), signal));
  const places = await Promise.all(
    [...text.matchAll(FRAME)].map(async ([, script = '', line, column]) => {
      const map = await mapOf(script);
      const original =
        map && originalPositionFor(map, { line: Number(line) || 1, column: Math.max(0, Number(column) - 1) });
      return original?.source
        ? `${pathOf(original.source)}:${original.line}:${original.column + 1}`
        : `${pathOf(script)}:${line}:${column}`;
    }),
  );
  return text.replace(FRAME, (frame) => places.shift() ?? frame);
}

/** A map is fetched only from the page's own server, and only where that is on this machine. */
async function loadMap(
  address: string | undefined,
  script: string,
  page: URL,
  signal?: AbortSignal,
): Promise<TraceMap | undefined> {
  if (!address) return undefined;
  try {
    const url = new URL(address, script);
    const isInline = url.protocol === 'data:';
    if (!isInline && !(url.origin === page.origin && isLocal(url))) return undefined;
    return new AnyMap(await (await fetch(url, { signal, redirect: 'error' })).text(), isInline ? script : url.href);
  } catch {
    // Without a map, the frame keeps its position in the script.
    return undefined;
  }
}

/** Without the origin, and without the query that development servers add to defeat caches. */
function pathOf(address: string): string {
  const path = address.replace(/^[\w-]+:\/\/[^/]*\/|[?#].*$/g, '').replace(/^@fs\//, '/');
  const decoded = path.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
  return decoded === '' || decoded.endsWith('/') ? `${decoded}index.html` : decoded;
}
