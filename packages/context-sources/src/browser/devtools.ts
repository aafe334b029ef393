import { codeOf } from '@germane/core';
import { Session } from './session.js';

/** A page's address and its events. The types below are the Chrome DevTools Protocol's. */
export interface PageRecord {
  readonly url: string;
  readonly events: readonly DevToolsEvent[];
}

export type DevToolsEvent =
  | { method: 'Runtime.consoleAPICalled'; params: { type: string; args: RemoteObject[]; stackTrace?: StackTrace } }
  | { method: 'Runtime.exceptionThrown'; params: { exceptionDetails: ExceptionDetails } }
  | { method: 'Log.entryAdded'; params: { entry: LogEntry } }
  | { method: 'Debugger.scriptParsed'; params: { url: string; sourceMapURL?: string } };

export interface RemoteObject {
  readonly value?: unknown;
  readonly description?: string;
  readonly type: string;
  readonly subtype?: string;
  readonly objectId?: string;
  /** Not in the protocol: filled in here for a plain object. */
  properties?: readonly Property[];
}

interface Property {
  readonly name: string;
  readonly value?: RemoteObject;
}

/** Lines and columns count from 0. */
export interface Frame {
  readonly url?: string;
  readonly functionName?: string;
  readonly lineNumber?: number;
  readonly columnNumber?: number;
}

export interface StackTrace {
  readonly callFrames: readonly Frame[];
}

interface ExceptionDetails extends Frame {
  readonly text: string;
  readonly exception?: RemoteObject;
  readonly stackTrace?: StackTrace;
}

interface LogEntry extends Frame {
  readonly source: string;
  readonly level: string;
  readonly text: string;
  readonly stackTrace?: StackTrace;
}

interface Target {
  readonly id: string;
  readonly type: string;
  readonly url: string;
}

const HOST = '127.0.0.1';
const MAX_OBJECTS_OPENED = 40;

/** Reads the page that was last in front, a local one if any is open. A string says why there is none. */
export async function recordPage(port: number, signal?: AbortSignal): Promise<PageRecord | string> {
  const targets = await targetsAt(port, signal);
  if (typeof targets === 'string') return targets;
  const pages = targets.filter(({ type, url }) => type === 'page' && /^(https?|file):/.test(url));
  const page = pages.find(({ url }) => isLocal(new URL(url))) ?? pages[0];
  if (!page) return `the browser on port ${port} has no web page open`;
  // The address is built here, since the one in the listing could name any host.
  const address = `ws://${HOST}:${port}/devtools/page/${encodeURIComponent(page.id)}`;
  return { url: page.url, events: await replay(address, signal) };
}

export function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

async function targetsAt(port: number, signal?: AbortSignal): Promise<Target[] | string> {
  const notABrowser = `what listens on port ${port} is not a browser's debugger`;
  try {
    const targets: unknown = await (
      await fetch(`http://${HOST}:${port}/json/list`, { signal, redirect: 'error' })
    ).json();
    return Array.isArray(targets) ? targets : notABrowser;
  } catch (error) {
    signal?.throwIfAborted();
    return codeOf((error as Error).cause) === 'ECONNREFUSED' ? `nothing listens on port ${port}` : notABrowser;
  }
}

/** Enabling a protocol domain makes the browser send its past events. With pauses skipped, a `debugger` statement does not stop the page. */
async function replay(address: string, signal?: AbortSignal): Promise<DevToolsEvent[]> {
  const session = new Session<DevToolsEvent>(address, signal);
  try {
    await Promise.all([
      ...['Runtime', 'Log', 'Debugger'].map((domain) => session.send(`${domain}.enable`)),
      session.send('Debugger.setSkipAllPauses', { skip: true }),
    ]);
    // A replayed object comes without its contents. Reading them calls no getter.
    const objects = session.events
      .flatMap(valuesReportedBy)
      .filter(({ type, subtype }) => type === 'object' && !subtype);
    for (const object of objects.slice(0, MAX_OBJECTS_OPENED)) {
      const request = { objectId: object.objectId, ownProperties: true };
      object.properties = (await session.send<{ result: Property[] }>('Runtime.getProperties', request))?.result;
    }
    return session.events;
  } finally {
    session.close();
  }
}

function valuesReportedBy({ method, params }: DevToolsEvent): RemoteObject[] {
  if (method === 'Runtime.consoleAPICalled' && params.type === 'error') return params.args;
  return method === 'Runtime.exceptionThrown' ? [params.exceptionDetails.exception ?? []].flat() : [];
}
