/** A prompt's user message before it is given a format. */
export interface DocumentSection {
  readonly id: string;
  readonly title: string;
  readonly parts: readonly Part[];
}

export type Part =
  /** One line of our own words. */
  | { readonly kind: 'remark'; readonly text: string }
  /** Text from the user or the repository, kept as it is. */
  | { readonly kind: 'quote'; readonly text: string }
  /** Such text under a line that names its origin: a turn, or a passage of a document. */
  | { readonly kind: 'passage'; readonly from: string; readonly text: string }
  /** Paths, each followed by single numbered lines, under what they have in common. */
  | { readonly kind: 'list'; readonly note: string; readonly text: string }
  | FilePart;

export interface FilePart {
  readonly kind: 'file';
  readonly path: string;
  readonly language: string;
  readonly note: string;
  /** Absent where there is only the note, as for a binary file in a diff. */
  readonly code?: string;
  /** It is related code, shown after the hunk that it explains. */
  readonly aside: boolean;
}

/** Spells out line breaks and control characters, so that a name cannot start a line of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return character === '\n' ? '\\n' : `\\u${code}`;
  });
}
