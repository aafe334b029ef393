import { type DocumentSection, oneLine, type Part } from './document.js';

/** XML 1.0 has no way to hold most control characters, not even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function toXml(sections: readonly DocumentSection[]): string {
  return sections
    .map(({ id, title, parts }) =>
      [`<section${attributes({ id, title })}>`, ...parts.map(partToXml), '</section>'].join('\n'),
    )
    .join('\n')
    .replace(FORBIDDEN, '\uFFFD');
}

function partToXml(part: Part): string {
  switch (part.kind) {
    case 'remark':
      return escaped(part.text);
    case 'quote':
      return verbatim(part.text);
    case 'passage':
      return `<passage${attributes({ from: part.from })}>${verbatim(part.text)}</passage>`;
    case 'list':
      return `<list${attributes({ note: part.note })}>${verbatim(`\n${part.text}\n`)}</list>`;
    case 'file': {
      const tag = part.aside ? 'related' : 'file';
      const open = `<${tag}${attributes({ path: part.path, language: part.language, note: part.note })}`;
      return part.code === undefined ? `${open}/>` : `${open}>${verbatim(`\n${part.code}\n`)}</${tag}>`;
    }
  }
}

function attributes(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => value && ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`)
    .join('');
}

function escaped(text: string): string {
  return oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Code keeps its `<` and `&`, since a model copies what it sees. Only the end of the CDATA itself is split. */
function verbatim(text: string): string {
  return /[<&]|]]>/.test(text) ? `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>` : text;
}
