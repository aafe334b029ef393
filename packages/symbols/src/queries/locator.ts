import { GermaneError } from '@germane/core';

/** A symbol as a person or a model would name it. All but the name are hints, and a wrong one is set aside. */
export interface Locator {
  /** `save`, `Store.save`, `(*Server).ServeHTTP`, `json.Marshal`, `store::Store::save`. */
  readonly name: string;
  /** A file that defines or uses it, from the root. */
  readonly file?: string;
  /** A package, module, folder or import alias. */
  readonly package?: string;
  /** The class, type or function that it is in. */
  readonly scope?: string;
  readonly kind?: string;
  /** At or near its definition, or a use of it in `file`. */
  readonly line?: number;
}

export interface WrittenName {
  readonly name: string;
  /** What stands before it, the outermost first. */
  readonly qualifiers: readonly string[];
}

const MAX_LENGTH = 2000;

/** Drops what surrounds a name in code: a keyword, a receiver's variable, type arguments, parameters. */
export function parseName(written: string): WrittenName {
  if (written.length > MAX_LENGTH)
    throw new GermaneError(
      'usage',
      `The name has more than ${MAX_LENGTH} characters.`,
      'Name one symbol, or search for the text.',
    );
  const bare = written
    .trim()
    .replace(/^(?:func|def|fn|function|class|type|struct|interface)\s+/, '')
    .replace(/\((?:\w+\s+|\w*\s*\*)?([\w./]+)(?:\[.*?\])?\)[.\s]\s*(?=[\p{L}_])/u, '$1.')
    .replace(/\(.*$|<.*>|\[.*\]/g, '');
  const parts = partsOf(bare);
  const name = parts.pop();
  if (name) return { name, qualifiers: parts };
  throw new GermaneError('usage', `"${written}" names no symbol.`, 'Write a name, such as save or Store.save.');
}

/** A `#` after a dot belongs to the name of a private member. */
export function partsOf(path: string): string[] {
  return path
    .split(/::|->|[./\\]|(?<=[\p{L}\p{N}_])#/u)
    .map((part) => part.replace(/^[*&@(\s]+|(?<![)\s])[)\s]+$/g, ''))
    .filter(Boolean);
}
