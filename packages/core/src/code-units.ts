const { charCodeAt } = String.prototype;

/**
 * `text.charCodeAt(at)`, for loops over whole files. V8 stores strings in many ways. Once a loop has met more than four
 * of them, it looks up a property of the string at every turn, which takes several times as long as reading the character.
 * So such a loop also reads `text.length` only once.
 */
export function unitAt(text: string, at: number): number {
  return charCodeAt.call(text, at);
}
