/** A finding's words as Markdown, in which a bare `__init__` would lose its underscores. */
export function remarkAsMarkdown(text: string): string {
  return text.replace(/(`+)[\s\S]*?\1|\b__\w+__\b/g, (match, ticks) => (ticks ? match : `\`${match}\``));
}

/** Models give a fix as a sentence, as Markdown, or as code with no fence: indented, or shaped like a statement. */
export function fixAsMarkdown(text: string, language = ''): string {
  const isBareCode =
    !text.includes('```') && /^(\t| {2})|[;{}]$|^(return|const|let|await) .*[=(]|^\S+( \S+)?( = |\().*\)$/m.test(text);
  return isBareCode ? `\`\`\`${language}\n${text}\n\`\`\`` : remarkAsMarkdown(text);
}
