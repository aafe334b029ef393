import type { Element, Nodes } from 'hast';
import { Component, type Context, createContext, memo, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from '../widgets/link.js';
import { webAddress } from './address.js';
import { citationOf } from './citations.js';
import { CodeBlock } from './code.js';
import { linkCitations } from './link-citations.js';
import { visible } from './visible.js';

/** The files that the model was shown. */
export const CitablePaths: Context<readonly string[]> = createContext<readonly string[]>([]);

/** A model's Markdown. HTML in it shows as text, nothing in it is fetched, and only citations and web addresses become links. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const paths = use(CitablePaths);
  const plugins = [() => spellOutInvisible, () => (tree: Nodes) => linkCitations(tree, paths)];
  return (
    <div className="markdown">
      <PlainTextOnError text={text}>
        <ReactMarkdown remarkPlugins={[remarkGfm]} rehypePlugins={plugins} components={COMPONENTS}>
          {text}
        </ReactMarkdown>
      </PlainTextOnError>
    </div>
  );
});

const COMPONENTS: Components = {
  h1: 'h2',
  a: ({ node, children }) => (
    <AnyLink address={String(node?.properties.dataCited ?? node?.properties.href)}>{children}</AnyLink>
  ),
  img: ({ src, alt }) => <WebLink address={src}>[Image{alt ? `: ${visible(alt)}` : ''}]</WebLink>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: ({ node }) => node && <CodeBlock {...fenceOf(node)} />,
};

function AnyLink({ address, children }: { address: string; children: ReactNode }): ReactNode {
  const place = citationOf(address, use(CitablePaths));
  if (!place) return <WebLink address={address}>{children}</WebLink>;
  return (
    <Link to={{ kind: 'open', ...place }} title={`Open ${visible(place.path)}`}>
      {children}
    </Link>
  );
}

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
