import type { Reference } from '@germane/core';
import {
  type Arguments,
  type DefinitionFacts,
  EXPRESSION_KINDS,
  type Expression,
  expression,
  type FileFacts,
  type Parameter,
} from '@germane/core/internal';

/**
 * A file's expressions stand in one list of numbers, each as its kind and count of items, name, number, `of` and items.
 * They refer to each other by offset, so that one can be unpacked without the others. Offset 0 means none.
 */
export type PackedFacts = [
  names: string[],
  nodes: number[],
  /** For each reference, its receiver and its arguments. */
  uses: (number | ArgumentsTuple)[],
  definitions: FactsTuple[] | 0,
  exports: number[],
];
/** Most calls have only positional arguments, and are packed as one more than their count. */
type ArgumentsTuple = [positional: number, keywords: readonly string[], isOpen: number, values: number[]];
type ParameterTuple = [name: string, flags: number, type: number];
type FactsTuple = [
  type: number,
  flags?: number,
  parameters?: ParameterTuple[] | 0,
  typeParameters?: readonly string[] | 0,
  supertypes?: number[] | 0,
  assigned?: number[] | 0,
  receiver?: number,
  namespace?: string | 0,
];

const KINDS = EXPRESSION_KINDS.length;
const KIND_NUMBERS = new Map(EXPRESSION_KINDS.map((kind, i) => [kind, i]));
const NEEDS: readonly Parameter['need'][] = ['required', 'optional', 'rest', 'keywords'];
const [PROPERTY, TAKES_SELF, KEYWORD_ONLY, STATIC] = [1, 2, 4, 8];
const NONE: readonly never[] = [];

export function packFacts(references: readonly Reference[], facts: FileFacts | undefined): PackedFacts {
  const names = new Map([['', 0]]);
  const nodes = [0];
  const offsets = new Map<Expression, number>();
  const pack = (node: Expression | undefined): number => {
    if (!node) return 0;
    const known = offsets.get(node);
    if (known) return known;
    const of = pack(node.of);
    const items = node.items.map(pack);
    const name = names.get(node.name) ?? names.set(node.name, names.size).size - 1;
    const offset = nodes.length;
    nodes.push((KIND_NUMBERS.get(node.kind) as number) + KINDS * items.length, name, node.number, of, ...items);
    offsets.set(node, offset);
    return offset;
  };
  const uses: PackedFacts[2] = [];
  for (const reference of references) uses.push(pack(reference.receiver), packArguments(reference.arguments, pack));
  const definitions = facts?.definitions.map((one) => packDefinition(one, pack)) ?? 0;
  const exports = facts?.exports.map(pack) ?? [];
  return [[...names.keys()], nodes, uses, definitions, exports];
}

type Pack = (node: Expression | undefined) => number;

function packArguments(given: Arguments | undefined, pack: Pack): number | ArgumentsTuple {
  if (!given) return 0;
  const { positional, keywords, isOpen, values } = given;
  const isPlain = !isOpen && keywords.length + values.length === 0;
  return isPlain ? positional + 1 : [positional, keywords, Number(isOpen), values.map(pack)];
}

function packDefinition(facts: DefinitionFacts, pack: Pack): FactsTuple {
  const parameters = facts.parameters?.map(
    ({ name, need, isKeywordOnly, type }): ParameterTuple => [
      name,
      NEEDS.indexOf(need) | (isKeywordOnly ? KEYWORD_ONLY : 0),
      pack(type),
    ],
  );
  const tuple: FactsTuple = [
    pack(facts.type),
    (facts.isProperty ? PROPERTY : 0) | (facts.takesSelf ? TAKES_SELF : 0) | (facts.isStatic ? STATIC : 0),
    parameters ?? 0,
    facts.typeParameters ?? 0,
    facts.supertypes?.map(pack) ?? 0,
    facts.assigned?.map(pack) ?? 0,
    pack(facts.receiver),
    facts.namespace ?? 0,
  ];
  while (tuple.length > 1 && tuple.at(-1) === 0) tuple.pop();
  return tuple;
}

/** Unpacks each expression once, when it is first wanted. */
export class FactUnpacker {
  private readonly unpacked = new Map<number, Expression>();

  constructor(private readonly packed: PackedFacts) {}

  receiverOf(reference: number): Expression | undefined {
    return this.optional(this.packed[2][reference * 2] as number);
  }

  argumentsOf(reference: number): Arguments | undefined {
    const given = this.packed[2][reference * 2 + 1];
    if (!given) return undefined;
    if (typeof given === 'number') return { positional: given - 1, keywords: NONE, isOpen: false, values: NONE };
    return { positional: given[0], keywords: given[1], isOpen: given[2] > 0, values: given[3].map(this.node) };
  }

  facts(): FileFacts | undefined {
    const [, , , definitions, exports] = this.packed;
    if (!definitions) return undefined;
    return { definitions: definitions.map((tuple) => this.definition(tuple)), exports: exports.map(this.node) };
  }

  private definition(tuple: FactsTuple): DefinitionFacts {
    const [type, flags = 0, parameters, typeParameters, supertypes, assigned, receiver = 0, namespace] = tuple;
    return {
      type: this.optional(type),
      parameters: parameters ? parameters.map((one) => this.parameter(one)) : undefined,
      typeParameters: typeParameters || undefined,
      supertypes: supertypes ? supertypes.map(this.node) : undefined,
      assigned: assigned ? assigned.map(this.node) : undefined,
      isProperty: flags & PROPERTY ? true : undefined,
      takesSelf: flags & TAKES_SELF ? true : undefined,
      isStatic: flags & STATIC ? true : undefined,
      receiver: this.optional(receiver),
      namespace: namespace || undefined,
    };
  }

  private parameter([name, flags, type]: ParameterTuple): Parameter {
    const need = NEEDS[flags % KEYWORD_ONLY] as Parameter['need'];
    return { name, need, isKeywordOnly: flags & KEYWORD_ONLY ? true : undefined, type: this.optional(type) };
  }

  private optional(offset: number): Expression | undefined {
    return offset ? this.node(offset) : undefined;
  }

  private readonly node = (offset: number): Expression => {
    let node = this.unpacked.get(offset);
    if (node) return node;
    const [names, nodes] = this.packed;
    const head = nodes[offset] as number;
    const count = Math.floor(head / KINDS);
    node = expression(EXPRESSION_KINDS[head % KINDS] as Expression['kind'], {
      name: names[nodes[offset + 1] as number],
      number: nodes[offset + 2],
      of: this.optional(nodes[offset + 3] as number),
      items: count > 0 ? nodes.slice(offset + 4, offset + 4 + count).map(this.node) : NONE,
    });
    this.unpacked.set(offset, node);
    return node;
  };
}
