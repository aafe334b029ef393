import { type DocumentSection, oneLine, type Part } from './document.js';

export function toMarkdown(sections: readonly DocumentSection[]): string {
  return sections.map(({ title, parts }) => [`## ${title}`, ...parts.map(partToMarkdown)].join('\n')).join('\n\n');
}

function partToMarkdown(part: Part): string {
  switch (part.kind) {
    case 'remark':
      return oneLine(part.text);
    case 'quote':
      return /^\p{L}.*$/u.test(part.text) ? part.text : fenced(part.text, '');
    case 'passage':
      return `### ${oneLine(part.from)}\n${partToMarkdown({ kind: 'quote', text: part.text })}`;
    case 'list':
      return `### ${oneLine(part.note)}\n${fenced(part.text, '')}`;
    case 'file': {
      const heading = oneLine(`${part.aside ? '####' : '###'} ${part.path}${part.note && ` (${part.note})`}`);
      return part.code === undefined ? heading : `${heading}\n${fenced(part.code, part.language)}`;
    }
  }
}

/** The fence is longer than any run of backticks inside it, so the text cannot close it. */
function fenced(text: string, language: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
