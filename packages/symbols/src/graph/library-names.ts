/**
 * No library is indexed, so its functions are known only by their names, which standard libraries largely share. What
 * matters is whether one can give back an object of the workspace's. Names are in lower case, without underscores.
 */
const GIVES = {
  /** One of the things held. In a language with an optional type, that around it. */
  element: `at back choice dequeue elementat find findlast first firstmut firstordefault firstornull front get getfirst getlast
    getmut last lastmut lastornull max min next nextback nth peek poll pop popback popfront popleft remove removefirst
    removelast shift single singleordefault singleornull top`,
  /** The same, never optional. */
  content: `borrow borrowmut computeifabsent current deref enter expect getordefault getorinit getorput getvalueordefault getvalue intoinner ordefault
    orelse orelseget orelsethrow orinsert orinsertwith release result setdefault unwrap unwrapor unwrapordefault unwraporelse value`,
  /** A container of the same things. */
  same: `append asderef asmut asref assequence asslice byref chain clone cloned collect concat configureawait context copied copy deepcopy distinct drain
    entry filter filternot filternotnull findany findfirst freeze from intoiter iter iterator itermut limit list lock maperr okor okorelse or orderby orderbydescending peekable
    checknotnull requirenonnull requirenotnull rev reverse reversed set skip skipwhile slice sort sorted sortedby stream sublist take takewhile toarray tolist
    tomutablelist toowned toset tosorted tovec tuple where withcontext`,
  key: 'getkey key',
  keys: 'keys keyset',
  values: 'intovalues values valuesmut',
  pairs: 'entries entryset items',
  numbered: 'enumerate',
  zipped: 'zip',
  /** A container of what a callback returns. */
  mapped: 'map mapnotnull select then',
  /** Something that holds its first argument. */
  wrapped: 'arrayof aslist listof mutablelistof mutablesetof setof new of ofnullable ok resolve some',
  /** An object of the type that it is given. */
  instance: 'inject makeshared makeunique mock',
  /** An object with the members of all its arguments. */
  merged: 'assign',
  /** Whatever it is given or finds by name. */
  anything: 'eval fold getattr importmodule reduce require',
  /** A string, a number or a truth value, whatever it is given. */
  scalar: 'bool format hash id int isinstance len repr size str stringify tostring',
};

const SCALARS: readonly RegExp[] = [
  /^(?:string|char|character)$/i,
  /^(?:number|u?int(?:eger|\d*(?:_t)?)|u?long|u?short|[su]?byte|float|double|decimal|size_t|unsigned)$/i,
  /^bool(?:ean)?$/i,
];

export type Gives = keyof typeof GIVES;

const RESULTS = new Map(
  Object.entries(GIVES).flatMap(([gives, names]) => names.split(/\s+/).map((name) => [name, gives as Gives] as const)),
);

export function whatItGives(name: string): Gives | undefined {
  return RESULTS.get(keyOf(name));
}

/** Whether a method that no workspace type defines gives back the object that it is called on, as a derived `clone` does. */
export function givesItsReceiver(name: string): boolean {
  return /^(?:clone|toowned|borrow|borrowmut|asref|asmut|unwrap|expect|dup|freeze)$/.test(keyOf(name));
}

/** Whether a method's callback gets an error or a running total, and so none of the things held. */
export function passesNoElement(name: string): boolean {
  return /else$|err$|fold|reduce|catch/.test(keyOf(name));
}

export function isContainer(type: string): boolean {
  return /(?:list|vec|vector|map|set|dict|array|queue|deque|stack|tuple|sequence|iterable|iterator|generator)$/i.test(
    type,
  );
}

export function isMap(type: string): boolean {
  return /(?:map|dict|mapping|dictionary|record|entry|pair)$/i.test(type);
}

/** Whether a type is a string, a number or a truth value, which no other type extends. */
export function isScalar(type: string): boolean {
  return scalarKindOf(type) >= 0;
}

/** Types of one kind can be passed for each other. -1 for any other type. */
export function scalarKindOf(type: string): number {
  return SCALARS.findIndex((names) => names.test(type));
}

/** Whether it is one of Ruby's own classes, which a workspace can open again. */
export function isCoreClass(type: string): boolean {
  return (
    /^(?:Array|Class|Date|Enumerable|Hash|Kernel|Module|NilClass|Numeric|Object|Range|Symbol|Time)$/.test(type) ||
    isScalar(type)
  );
}

/** Whether `await`, or a check for absence, opens a type. */
export function isWrapper(type: string): boolean {
  return /^(?:Promise|PromiseLike|Task|ValueTask|Future|FutureOr|Awaitable|Option|Optional|Result)$/.test(type);
}

/** Whether a base class adds no member of its own that code would call. */
export function isMarker(type: string): boolean {
  return /^(?:ABC|Equatable|Facade|Generic|Hashable|Protocol|Sendable)$/.test(type);
}

function keyOf(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}
