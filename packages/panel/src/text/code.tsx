import { splitLines } from '@germane/core';
import { Fragment, memo, type ReactNode } from 'react';
import { CopyButton } from '../widgets/copy-button.js';
import { highlight, type Token } from './highlight.js';
import { splitAtInvisible, visible } from './visible.js';

export const CodeBlock = memo(function CodeBlock({ text, language }: { text: string; language: string }): ReactNode {
  return (
    <div className="code-block">
      <pre>
        {highlight(splitLines(text.replaceAll('\r\n', '\n')), language).map((tokens, index) => (
          <Fragment key={index}>
            <Tokens tokens={tokens} />
            {'\n'}
          </Fragment>
        ))}
      </pre>
      <CopyButton what="code" text={text} />
    </div>
  );
});

export function Tokens({ tokens }: { tokens: readonly Token[] }): ReactNode {
  return tokens.map(({ text, scope, changed }, index) => {
    const className = changed ? `${scope ?? ''} changed` : scope;
    return className ? (
      <span key={index} className={className}>
        <Verbatim text={text} />
      </span>
    ) : (
      <Verbatim key={index} text={text} />
    );
  });
}

/** Shows code with each invisible character spelled out and highlighted. */
export function Verbatim({ text }: { text: string }): ReactNode {
  return splitAtInvisible(text).map((piece, index) => (index % 2 ? <mark key={index}>{visible(piece)}</mark> : piece));
}
