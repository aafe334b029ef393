import type { Node, Query, QueryProperties, Tree } from 'web-tree-sitter';
import type { Extent } from './extents.js';

/** The part of web-tree-sitter's Emscripten module that its own `Query.matches` uses. */
export interface WasmModule {
  /** It is replaced when the memory grows. */
  readonly HEAP32: Int32Array;
  /** Gives the address of the buffer through which nodes and results are passed. */
  _ts_init(): number;
  _ts_query_matches_wasm(query: number, tree: number, ...limits: number[]): void;
  _ts_node_end_index_wasm(tree: number): number;
  _free(address: number): void;
}

/** The library's objects keep their address, or a node its alias, under the key 0. */
type WithHandle<T> = T & { readonly 0: number };
type TextPredicate = (captures: readonly { name: string; node: { text: string } }[]) => boolean;

/** In words. A match is its pattern, its number of captures, and for each the number of its name and a node. */
const [HEAD_SIZE, CAPTURE_SIZE, NODE_SIZE] = [2, 6, 5];
const NO_RANGES: readonly number[] = new Array(12).fill(0);
const NO_MATCH_LIMIT = 0xffffffff;
/** A query's cost grows with the square of the depth, and only generated code nests deeper than this. */
const MAX_START_DEPTH = 400;

/**
 * Steps through a query's matches where they lie in WebAssembly's memory. `Query.matches` gives the same, but makes
 * several objects of each capture, which takes longer than finding them. This relies on the library's layout, so a test
 * compares the two.
 */
export class MatchCursor {
  pattern = 0;
  /** The number of captures in the current match. */
  size = 0;
  private readonly query: WithHandle<Query> & { readonly textPredicates: readonly TextPredicate[][] };
  private readonly tree: WithHandle<Tree>;
  private readonly address: number;
  /** This and the next are indexes into `HEAP32`. */
  private readonly transfer: number;
  private firstCapture: number;
  private left: number;

  /** `text` is what the tree was parsed from. */
  constructor(
    private readonly wasm: WasmModule,
    query: Query,
    tree: Tree,
    private readonly text: string,
  ) {
    this.query = query as typeof this.query;
    this.tree = tree as typeof this.tree;
    this.transfer = wasm._ts_init() >>> 2;
    const root = tree.rootNode as WithHandle<Node>;
    const { row, column } = root.startPosition;
    wasm.HEAP32.set([root.id, root.startIndex, row, column, root[0]], this.transfer);
    wasm._ts_query_matches_wasm(this.query[0], this.tree[0], ...NO_RANGES, NO_MATCH_LIMIT, MAX_START_DEPTH);
    this.left = this.word(this.transfer);
    this.address = this.word(this.transfer + 1);
    this.firstCapture = this.address >>> 2;
  }

  /** Moves to the next match that meets its predicates. False if there is none. */
  next(): boolean {
    while (this.left-- > 0) {
      const head = this.firstCapture + this.size * CAPTURE_SIZE;
      this.pattern = this.word(head);
      this.size = this.word(head + 1);
      this.firstCapture = head + HEAD_SIZE;
      const predicates = this.query.textPredicates[this.pattern] as TextPredicate[];
      if (predicates.length === 0 || this.meets(predicates)) return true;
    }
    return false;
  }

  close(): void {
    this.wasm._free(this.address);
  }

  /** From `#set!`. */
  get settings(): QueryProperties | undefined {
    return this.query.setProperties[this.pattern];
  }

  /** The index of a capture's name in the query's `captureNames`. */
  nameIndexOf(capture: number): number {
    return this.word(this.firstCapture + capture * CAPTURE_SIZE);
  }

  nameOf(capture: number): string {
    return this.query.captureNames[this.nameIndexOf(capture)] as string;
  }

  /** The first capture of that name. */
  find(name: string): number | undefined {
    for (let capture = 0; capture < this.size; capture++) if (this.nameOf(capture) === name) return capture;
    return undefined;
  }

  extentOf(capture: number): Extent {
    const heap = this.wasm.HEAP32;
    const node = this.firstCapture + capture * CAPTURE_SIZE + 1;
    for (let i = 0; i < NODE_SIZE; i++) heap[this.transfer + i] = heap[node + i] as number;
    return { start: heap[node + 1] as number, end: this.wasm._ts_node_end_index_wasm(this.tree[0]) };
  }

  /** The library lets no one else construct a node, so this takes a new one of the root and points it elsewhere. */
  nodeOf(capture: number): Node {
    const node = this.firstCapture + capture * CAPTURE_SIZE + 1;
    const [id, startIndex, row, column, alias] = this.wasm.HEAP32.slice(node, node + NODE_SIZE);
    return Object.assign(this.tree.rootNode, { 0: alias, id, startIndex, startPosition: { row, column } });
  }

  private meets(predicates: readonly TextPredicate[]): boolean {
    const captures: Parameters<TextPredicate>[0][number][] = [];
    for (let capture = 0; capture < this.size; capture++) {
      const { start, end } = this.extentOf(capture);
      captures.push({ name: this.nameOf(capture), node: { text: this.text.slice(start, end) } });
    }
    return predicates.every((predicate) => predicate(captures));
  }

  private word(index: number): number {
    return this.wasm.HEAP32[index] as number;
  }
}
