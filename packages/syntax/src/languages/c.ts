import type { Candidate } from '../captures.js';
import { type Grammar, type ImportClause, ownNames, type Visibility, wordSet } from '../grammar.js';
import { code, type LanguageRecord, type Traits } from '../language-record.js';
import type { SyntaxNode } from '../syntax-node.js';
import { hideMacros } from './c-macros.js';
import { everythingIn } from './import-clauses.js';

const grammar: Grammar = {
  wasm: 'c',
  queries: ['c'],
  accessors: ['->', '::', '.'],
  // Macro bodies are not parsed, so their keywords look like names.
  reserved:
    wordSet(`NULL __VA_ARGS__ __attribute__ auto bool break case char const continue default define defined do double elif endif ifdef ifndef
    else enum extern false float for goto if inline int long register return short signed sizeof static struct switch
    true typedef typeof union unsigned void volatile while`),
  braces: 'block',
  namesFollowTypes: true,
  prepare: hideMacros,
  readDeclarator,
  isExported,
  readImport,
};

const traits: Traits = { ecosystem: 'c', isParsedInPart: true, hasHeaders: true };

export const c: LanguageRecord = { ...code('c', 'C', '.c .h'), ...traits, needsReceiver: true, grammar };

export const cpp: LanguageRecord = {
  ...code('cpp', 'C++', '.cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inl .ipp .tpp .cu .cuh .ino'),
  ...traits,
  family: 'c',
  hasImplicitSelf: true,
  membersStandApart: true,
  convertsArguments: true,
  grammar: {
    ...grammar,
    wasm: 'cpp',
    queries: ['cpp', 'c'],
    constructorsBearTypeName: true,
    ownNames: ownNames('this', ''),
    rootMark: '::',
    hasSmartPointers: true,
    overloadsByType: true,
    reserved: new Set([
      ...(grammar.reserved ?? []),
      ...wordSet(`class const_cast constexpr decltype dynamic_cast namespace noexcept nullptr operator private public
      reinterpret_cast static_cast template this typename using virtual`),
    ]),
  },
};

/** A static inline function is meant for a header, and so for other files. */
function isExported({ header, owner, access }: Visibility): boolean {
  if (owner) return access ? access !== 'private' : owner.kind !== 'class';
  return !/\bstatic\b/.test(header) || /inline/i.test(header);
}

function readImport(statement: string): ImportClause[] {
  const [, local, system] = /"(.+?)"|(<.+?>)/.exec(statement) ?? [];
  const module = local ?? system;
  return module ? [everythingIn(module)] : [];
}

/** What stands nearest the name decides: `*f(int)` is a function and `(*f)(int)` a variable. */
function readDeclarator(declarator: SyntaxNode, match: Omit<Candidate, 'name'>): Candidate | undefined {
  let node: SyntaxNode | null = declarator;
  let nearest = '';
  while (node?.type.endsWith('declarator')) {
    if (!/^(?:parenthesized|attributed)/.test(node.type)) nearest = node.type;
    node =
      node.childForFieldName('declarator') ??
      (node.type.startsWith('attributed') ? node.firstChild : node.lastNamedChild);
  }
  if (!node || !/identifier$|_name$|^template_|^operator_|^primitive_type$/.test(node.type)) return undefined;
  // With no type before it, `TEST(a, b) {` is a macro's call.
  if (node.startIndex === match.start && /^[A-Z][A-Z\d_]{3,}$/.test(node.text)) return undefined;
  const isPrototype = nearest === 'function_declarator' && match.kind === 'variable' && !constructsLocal(declarator);
  return { ...match, ...splitName(node), ...(isPrototype && { kind: 'function', declaration: true }) };
}

/** In a function, `Lock guard(mutex);` parses as a prototype, and is nearly always a variable. */
function constructsLocal(declarator: SyntaxNode): boolean {
  if (!declarator.childForFieldName('parameters')?.namedChildCount) return false;
  const { parent } = declarator;
  return parent?.parent?.type === 'compound_statement' && parent.childForFieldName('type')?.type !== 'primitive_type';
}

/** Splits `A<T>::b<U>` into the container `A<T>` and the name `b`. */
function splitName(whole: SyntaxNode): Pick<Candidate, 'name' | 'container'> {
  let node = whole;
  for (let inner = node.childForFieldName('name'); inner; inner = node.childForFieldName('name')) node = inner;
  const end = node.type === 'operator_cast' ? node.childForFieldName('type')?.endIndex : undefined;
  const name = { start: node.startIndex, end: end ?? node.endIndex };
  return name.start > whole.startIndex ? { name, container: { start: whole.startIndex, end: name.start } } : { name };
}
