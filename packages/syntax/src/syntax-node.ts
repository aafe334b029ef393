/**
 * What a language's record may read of a tree-sitter node. Records are exported, and web-tree-sitter's own declarations
 * do not compile in a program that lacks Emscripten's.
 */
export interface SyntaxNode {
  readonly type: string;
  readonly text: string;
  readonly startIndex: number;
  readonly endIndex: number;
  readonly parent: SyntaxNode | null;
  readonly firstChild: SyntaxNode | null;
  readonly lastNamedChild: SyntaxNode | null;
  readonly namedChildCount: number;
  childForFieldName(name: string): SyntaxNode | null;
}
