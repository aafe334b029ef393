import { splitLines } from '@germane/core';
import { Fragment, memo, type ReactNode } from 'react';
import { CopyButton } from '../widgets/copy-button.js';
import { highlight, type Token } from './highlight.js';
import { splitAtUnseen, visible } from './visible.js';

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

/** Code, in which an unseen character is worth an alarm. */
export function Verbatim({ text }: { text: string }): ReactNode {
  return splitAtUnseen(text).map((piece, index) => (index % 2 ? <mark key={index}>{visible(piece)}</mark> : piece));
}
