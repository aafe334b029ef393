/** The text, or its first `length` UTF-16 units and an ellipsis. A character that the cut would split is dropped. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
