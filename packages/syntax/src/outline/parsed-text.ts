import type { Captures } from '../captures.js';
import type { Dialect } from '../grammar.js';
import type { Source } from '../source.js';
import type { Headers } from './headers.js';
import type { Nesting } from './nesting.js';

/** A file after its query has run and its captures are nested. */
export interface ParsedText {
  readonly captures: Captures;
  readonly source: Source;
  readonly dialect: Dialect;
  readonly nesting: Nesting;
  readonly headers: Headers;
}
