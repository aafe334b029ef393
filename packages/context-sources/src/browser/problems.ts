import { groupBy } from '@germane/core';
import type { DevToolsEvent, Frame, RemoteObject } from './devtools.js';

/** Something that went wrong on a page. */
export interface Problem {
  /** As a console prints it, with its stack. */
  readonly text: string;
  /** The address of a request that failed. */
  readonly request?: string;
}

const MAX_PROBLEMS = 30;
const MAX_FRAMES = 8;
const MAX_FIELDS = 12;
const MAX_MESSAGE_LENGTH = 20_000;
const HAS_STACK = /^\s+at .*:\d+:\d+\)?$/m;

/** Each once, in order. The first few are kept, since they usually cause the rest. */
export function problemsIn(events: readonly DevToolsEvent[]): Problem[] {
  const problems = [...groupBy(events.flatMap(problemOf), ({ text }) => text)].map(([text, repeats]) => ({
    ...repeats[0],
    text: repeats.length > 1 ? text.replace(/$/m, ` (${repeats.length} times)`) : text,
  }));
  const more = problems.length - MAX_PROBLEMS;
  return more > 0 ? [...problems.slice(0, MAX_PROBLEMS), { text: `… and ${more} more` }] : problems;
}

function problemOf({ method, params }: DevToolsEvent): Problem[] {
  if (method === 'Runtime.exceptionThrown') {
    const { exceptionDetails: details } = params;
    const message = `${details.text} ${details.exception ? shown(details.exception) : ''}`;
    return [{ text: withStack(message, details.stackTrace?.callFrames ?? [details]) }];
  }
  if (method === 'Runtime.consoleAPICalled' && ['error', 'assert'].includes(params.type))
    return [{ text: withStack(`console.${params.type}: ${formatted(params.args)}`, params.stackTrace?.callFrames) }];
  if (method !== 'Log.entryAdded' || params.entry.level !== 'error') return [];
  const { source, text, url, stackTrace } = params.entry;
  if (source !== 'network') return [{ text: withStack(`Error: ${text}`, stackTrace?.callFrames ?? [params.entry]) }];
  if (url?.endsWith('/favicon.ico')) return [];
  const message = `Failed request: ${url} (${text.replace('Failed to load resource: ', '')})`;
  return [{ text: withStack(message, stackTrace?.callFrames), request: url }];
}

function withStack(message: string, frames: readonly Frame[] = []): string {
  const stack = frames.flatMap(({ url, functionName, lineNumber, columnNumber = 0 }) =>
    url && lineNumber !== undefined
      ? `    at ${functionName || '<anonymous>'} (${url}:${lineNumber + 1}:${columnNumber + 1})`
      : [],
  );
  const text = message.slice(0, MAX_MESSAGE_LENGTH).trimEnd();
  return HAS_STACK.test(text) ? text : [text, ...stack.slice(0, MAX_FRAMES)].join('\n');
}

/** Fills in a format string as the console does. Frameworks log their errors that way. */
function formatted(args: readonly RemoteObject[]): string {
  const [format = '', ...values] = args.map(shown);
  const filled = format.replace(/%[sdifoOc]/g, (mark) => {
    const value = values.shift() ?? mark;
    return mark === '%c' ? '' : value;
  });
  return [filled, ...values].join(' ');
}

function shown({ description, value, type, properties = [] }: RemoteObject): string {
  const fields = properties
    .slice(0, MAX_FIELDS)
    .flatMap(({ name, value: field }) =>
      field ? `${name}: ${field.type === 'string' ? JSON.stringify(field.value) : shown(field)}` : [],
    );
  if (fields.length > 0) return `{ ${fields.join(', ')} }`;
  return description ?? (value === undefined ? type : String(value));
}
