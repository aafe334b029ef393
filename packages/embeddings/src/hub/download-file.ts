import { basename } from 'node:path';
import { SilenceTimer } from '@germane/core/internal';
import { type buildConnector, EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { PartialFile } from './partial-file.js';

export interface Download {
  readonly url: string;
  readonly file: string;
  readonly sha256: string | undefined;
  readonly token?: string;
  /** How long the server may stay silent. */
  readonly timeoutMs: number;
}

type Request = (headers?: Record<string, string>) => Promise<Response>;

/** Resumes any earlier download. The file appears whole or not at all. Resolves to false if the server answers 404. */
export async function downloadFile(download: Download, signal: AbortSignal): Promise<boolean> {
  const finished = new AbortController();
  const silence = new Error(`no answer for ${download.timeoutMs / 1000} s`);
  const timer = new SilenceTimer(download.timeoutMs, silence, AbortSignal.any([signal, finished.signal]));
  try {
    return await transfer(download, timer);
  } finally {
    timer.stop();
    finished.abort();
  }
}

async function transfer({ url, file, sha256, token }: Download, timer: SilenceTimer): Promise<boolean> {
  let request = requester(url, timer.signal, token);
  let whole = await request();
  if (token && whole.status === 401) {
    // An expired token should not stand in the way of a public model.
    request = requester(url, timer.signal);
    whole = await request();
  }
  if (whole.status === 404) return false;
  if (whole.status !== 200) throw new Error(`HTTP ${whole.status} for ${basename(file)}`);
  timer.restart();
  const partial = new PartialFile(file, sha256 ?? whole.headers.get('etag') ?? undefined);
  try {
    const { body, start } = await remainder(request, whole, partial.size);
    let position = start;
    for await (const bytes of body ?? []) {
      partial.write(bytes, position);
      position += bytes.length;
      timer.restart();
    }
    partial.publish(sha256);
    return true;
  } finally {
    partial.close();
  }
}

/** The bytes from `size` on, or all of them from a server that will not send a range. */
async function remainder(
  request: Request,
  whole: Response,
  size: number,
): Promise<{ body: Response['body']; start: number }> {
  if (size === 0) return { body: whole.body, start: 0 };
  const rest = await request({ range: `bytes=${size}-` });
  const fits =
    rest.status === 206 &&
    rest.headers.get('content-range')?.startsWith(`bytes ${size}-`) &&
    rest.headers.get('etag') === whole.headers.get('etag');
  await (fits ? whole : rest).body?.cancel();
  return fits ? { body: rest.body, start: size } : { body: whole.body, start: 0 };
}

/** Requests go through the proxy that HTTPS_PROXY names. `fetch` drops the token at a redirect to another origin. */
function requester(url: string, signal: AbortSignal, token?: string): Request {
  // Aborting a fetch leaves a connection attempt running, which would keep the process alive on a dead network.
  const socket = { signal } as buildConnector.BuildOptions;
  const dispatcher = new EnvHttpProxyAgent({ connect: socket, proxyTls: socket, requestTls: socket });
  // Offsets into a compressed body would not be offsets into the file.
  const common = { 'accept-encoding': 'identity', ...(token && { authorization: `Bearer ${token}` }) };
  return (headers) => fetch(url, { signal, dispatcher, headers: { ...common, ...headers } });
}
