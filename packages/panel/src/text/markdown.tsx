import type { Element, Nodes } from 'hast';
import { Component, memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from '../widgets/link.js';
import { webAddress } from './address.js';
import { CodeBlock } from './code.js';
import { visible } from './visible.js';

/** A model's Markdown. HTML in it shows as text, nothing in it is fetched, and only web addresses become links. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <PlainTextOnError text={text}>
        <ReactMarkdown remarkPlugins={[remarkGfm]} rehypePlugins={[() => spellOutInvisible]} components={COMPONENTS}>
          {text}
        </ReactMarkdown>
      </PlainTextOnError>
    </div>
  );
});

const COMPONENTS: Components = {
  h1: 'h2',
  a: ({ href, children }) => <WebLink address={href}>{children}</WebLink>,
  img: ({ src, alt }) => <WebLink address={src}>[Image{alt ? `: ${visible(alt)}` : ''}]</WebLink>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: ({ node }) => node && <CodeBlock {...fenceOf(node)} />,
};

function WebLink({ address, children }: { address: string | undefined; children: ReactNode }): ReactNode {
  const url = webAddress(address);
  if (!url) return children;
  return (
    <Link to={{ kind: 'open-link', url }} title={url}>
      {children}
    </Link>
  );
}

function fenceOf({ children: [code] }: Element): { text: string; language: string } {
  if (code?.type !== 'element') return { text: '', language: '' };
  const [content] = code.children;
  return {
    text: content?.type === 'text' ? content.value : '',
    language: String(code.properties.className ?? '').replace(/^language-/, ''),
  };
}

/** Runs after parsing, to catch entities such as `&#x202E;`. It skips code blocks, which must be copied unchanged. */
function spellOutInvisible(node: Nodes): void {
  if ('value' in node) node.value = visible(node.value);
  else if ('children' in node && !(node.type === 'element' && node.tagName === 'pre')) {
    for (const child of node.children) spellOutInvisible(child);
  }
}

/** Shows Markdown as plain text if rendering throws, as it does when deep nesting overflows the stack. */
class PlainTextOnError extends Component<{ text: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <CodeBlock text={this.props.text} language="" /> : this.props.children;
  }
}
