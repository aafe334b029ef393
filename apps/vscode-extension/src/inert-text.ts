/** A notification turns `[label](command:…)` into a link, which must not happen to text from a file or a model. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** VS Code would fetch an image, and so send whatever a model put in its address. That needs a `](` or a `]:`. */
export function withoutImages(markdown: string): string {
  return markdown.includes('![') ? withoutLinks(markdown).replaceAll(']:', '] :') : markdown;
}

/** VS Code drops what looks like HTML, and with it the second half of `List<String>`. Code needs no escape. */
export function withTagsAsText(markdown: string): string {
  return markdown.replace(/(`+)[\s\S]*?\1|</g, (match, ticks) => (ticks ? match : '&lt;'));
}
