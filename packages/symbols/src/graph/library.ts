import { type Gives, isContainer, isMap, isScalar, isWrapper, passesNoElement, whatItGives } from './library-names.js';
import {
  each,
  isFunction,
  type Library,
  type LibraryRules,
  library,
  reachesWorkspace,
  UNKNOWN,
  type Value,
  type Values,
} from './values.js';

/** A library's value that holds nothing of the workspace's. */
const OPAQUE = library('');

/** A value of a library's type. A container whose contents are not stated may hold anything. */
export function libraryInstance({ name, holds }: Pick<Library, 'name' | 'holds'>): Values {
  return holds.length === 0 && isContainer(name) ? library(name, UNKNOWN) : library(name, ...holds);
}

/** What calling a library's function, method or constructor gives. */
export function libraryResult(callee: Library, given: readonly Values[], rules: LibraryRules): Values {
  if (isFunction(callee)) return callee.holds.at(-1) ?? UNKNOWN;
  const gives = whatItGives(callee.name);
  if (gives === 'scalar') return OPAQUE;
  if (gives === 'merged') return [...given.flat(), ...UNKNOWN];
  if (gives === 'anything' || callee.owner?.isInherited) return UNKNOWN;
  if (!gives && rules.hasTrailingBlocks && given.at(-1)?.some(isFunction)) return UNKNOWN;
  return callee.isName ? resultOfFunction(callee, gives, given, rules) : resultOfMethod(callee, gives, given, rules);
}

function resultOfFunction(
  callee: Library,
  gives: Gives | undefined,
  given: readonly Values[],
  rules: LibraryRules,
): Values {
  const [first = [], ...rest] = given;
  if (gives === 'instance') return callee.holds[0] ?? rules.instanceOf(first);
  if (gives === 'wrapped')
    return wrapped(callee.name.toLowerCase() === callee.name ? (callee.owner ?? callee) : callee, first, rules);
  const isConstructor = rules.capitalsConstruct && /^[A-Z]/.test(callee.name);
  if (given.length === 0 || (isConstructor && !reachesWorkspace(first)))
    return isConstructor || (callee.holds.length === 0 && isContainer(callee.name))
      ? libraryInstance(callee)
      : unlessItHolds(callee.holds);
  if (!gives)
    return (
      wrappedFunction(first) ?? (isConstructor ? libraryInstance(callee) : unlessItHolds([...callee.holds, ...given]))
    );
  // `sorted(items)` does what `items.sorted()` would, and `copy(item)` gives what it is given.
  return each(first, (value) => {
    if (value.is === 'library') return fromContainer(gives, value, rest[0] ?? [], rules) ?? OPAQUE;
    if (gives === 'same' && !isContainer(callee.name)) return [value];
    return (
      fromContainer(gives, { is: 'library', name: 'list', holds: [rules.iterated(value)] }, rest[0] ?? [], rules) ??
      UNKNOWN
    );
  });
}

function resultOfMethod(
  { name, owner, holds }: Library,
  gives: Gives | undefined,
  given: readonly Values[],
  rules: LibraryRules,
): Values {
  if (!owner) return unlessItHolds([...holds, ...given]);
  const isKnown = gives !== undefined && (owner.holds.length > 0 || gives === 'mapped');
  const known = isKnown ? fromContainer(name === 'ok' ? 'same' : gives, owner, given[0] ?? [], rules) : undefined;
  return (
    known ?? unlessItHolds([[owner], ...holds, ...given.map((values) => values.filter((value) => !isFunction(value)))])
  );
}

/** What a member of a library's object is when it is read and not called, as C#'s `Value` is. */
export function libraryField(field: Library, rules: LibraryRules): Values {
  const { owner, name } = field;
  if (owner?.isInherited) return UNKNOWN;
  if (!owner || owner.holds.length === 0) return [field];
  const part = /^pair$/i.test(owner.name) ? owner.holds[['first', 'second'].indexOf(name)] : undefined;
  if (part) return part;
  const gives = whatItGives(name);
  return (gives && fromContainer(gives, owner, [], rules)) ?? unlessItHolds([[owner]]);
}

/** The type of the callback that a library's method takes, or a parameter of a library's type of function. */
export function libraryParameter(callee: Library, position: number): Values {
  const { name, owner, holds, isName } = callee;
  if (isName || owner?.isInherited || passesNoElement(name)) return UNKNOWN;
  if (!owner) return (isFunction(callee) ? holds.slice(0, -1) : holds).at(position) ?? UNKNOWN;
  const item = iterated(owner);
  if (/Indexed$/.test(name)) return library('function', OPAQUE, item, UNKNOWN);
  return library('function', item, /sort|cmp|compare/i.test(name) ? item : UNKNOWN, UNKNOWN);
}

export function indexed({ name, holds }: Library): Values {
  if (isTuple(name, holds)) return holds.flat();
  // PHP's `array<int, A>` and its like state their keys first.
  const isKeyed = holds.length === 2 && holds[0]?.every((key) => key.is === 'library' && isScalar(key.name));
  return (
    (isMap(name) || (isKeyed && /^(?:array|iterable)$|Collection$/.test(name)) ? holds.at(-1) : holds[0]) ?? OPAQUE
  );
}

/** A Python dictionary yields its keys, and other maps yield pairs. */
export function iterated(container: Library): Values {
  const { name, holds } = container;
  if (!isMap(name) || holds.length < 2) return indexed(container);
  return /(?:dict|mapping)$/i.test(name) ? (holds[0] as Values) : library('pair', ...holds);
}

export function partOf(container: Library, position: number): Values {
  const { name, holds } = container;
  return isTuple(name, holds) || name === 'pair' ? (holds[position] ?? UNKNOWN) : indexed(container);
}

/** What is left after `await`, or after an optional has been checked. */
export function unwrapped(value: Value): Values {
  return value.is === 'library' && isWrapper(value.name) ? (value.holds[0] ?? OPAQUE) : [value];
}

/** What `->` reaches. Any template of a library's but a container is taken for a pointer to its first argument. */
export function pointee(value: Library): Values {
  return (!isContainer(value.name) && !isMap(value.name) && value.holds[0]) || [value];
}

/** `memo(Avatar)` and `debounce(save)` stand for the function that they wrap, or for something else made from it. */
export function wrappedFunction(given: Values): Values | undefined {
  const functions = given.filter(isCallback);
  return functions.length > 0 ? [...functions, ...functions.flatMap(loadedBy), ...UNKNOWN] : undefined;
}

/** `lazy(() => import('./Page'))` stands for the module that it loads. */
function loadedBy(callback: Value): Values {
  const result = (isFunction(callback) && callback.holds.at(-1)) || [];
  return result.flatMap(unwrapped).filter(({ is }) => is === 'module');
}

function fromContainer(gives: Gives, container: Library, argument: Values, rules: LibraryRules): Values | undefined {
  const { name, holds } = container;
  const key = (isMap(name) && holds[0]) || OPAQUE;
  switch (gives) {
    case 'element':
      return rules.optionalType ? library(rules.optionalType, indexed(container)) : indexed(container);
    case 'content':
      return indexed(container);
    case 'same':
      return library(name, ...holds);
    case 'key':
      return key;
    case 'keys':
      return library('list', key);
    case 'values':
      return library('list', indexed(container));
    case 'pairs':
      return library('list', library('pair', key, indexed(container)));
    case 'numbered':
      return library('list', library('pair', OPAQUE, iterated(container)));
    case 'zipped':
      return library('list', library('tuple', iterated(container), each(argument, rules.iterated)));
    case 'mapped':
      return library(
        isMap(name) ? 'list' : name,
        each(argument, (callback) => resultOfCallback(callback, name)),
      );
    default:
      return undefined;
  }
}

/** A promise's callback may return another promise. */
function resultOfCallback(callback: Value, container: string): Values {
  const result = (isFunction(callback) && callback.holds.at(-1)) || UNKNOWN;
  return container === 'Promise' ? each(result, unwrapped) : result;
}

/** `Some(a)`, `Box::new(a)` and `List.of(a)`. */
function wrapped(type: Library, content: Values, rules: LibraryRules): Values {
  if (rules.transparentTypes?.has(type.name)) return content;
  if (content.length === 0 || type.holds.length > 0) return libraryInstance(type);
  const name = /^(?:Some|Ok)$/.test(type.name) ? 'Option' : type.name;
  return reachesWorkspace(content) || isWrapper(name) || isContainer(name) ? library(name, content) : library(name);
}

/** A library can give back an object of the workspace's only if it was given one. */
function unlessItHolds(inputs: readonly Values[]): Values {
  return inputs.some(reachesWorkspace) ? UNKNOWN : OPAQUE;
}

function isCallback(value: Value): boolean {
  return value.is === 'named' || isFunction(value);
}

function isTuple(name: string, holds: readonly Values[]): boolean {
  return name.toLowerCase() === 'tuple' && holds.length > 1;
}
