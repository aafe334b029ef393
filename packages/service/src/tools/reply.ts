import type { Warned } from '@germane/core';

/** One answer as text and as data. An MCP client shows the model only one of the two, so each says everything. */
export interface Reply extends Warned {
  /** Without the warnings. */
  readonly text: string;
  readonly data: object;
}

export function reply<T extends Warned>({ remedies, ...data }: T, ...paragraphs: readonly string[]): Reply {
  return { text: paragraphs.filter(Boolean).join('\n\n'), data, warnings: data.warnings, remedies };
}

export function textWithWarnings({ text, warnings }: Pick<Reply, 'text' | 'warnings'>): string {
  return [text, warnings.map((warning) => `Warning: ${warning}`).join('\n')].filter(Boolean).join('\n\n');
}
