import { type Finding, lineRange, type Severity } from '@germane/core';
import type { ReactNode, Ref } from 'react';
import { CodeBlock } from '../text/code.js';
import { languageOf } from '../text/highlight.js';
import { Markdown } from '../text/markdown.js';
import { Sentence } from '../text/sentence.js';
import { visible } from '../text/visible.js';
import { FileLink } from '../widgets/file-link.js';
import { Icon, type IconName } from '../widgets/icon.js';

const ICONS: Record<Severity, IconName> = {
  critical: 'stop',
  high: 'error',
  medium: 'warning',
  low: 'low',
  info: 'info',
};

interface FindingProps {
  finding: Finding;
  ref?: Ref<HTMLElement>;
  /** Further links to the finding's line. */
  children?: ReactNode;
}

export function FindingCard({ finding, ref, children }: FindingProps): ReactNode {
  const { severity, title, reason, suggestedFix, file, line, anchored } = finding;
  return (
    <article className="finding" data-severity={severity} ref={ref} tabIndex={-1}>
      <Icon name={ICONS[severity]} />
      <h3>
        <Sentence text={title} />
      </h3>
      <p className="facts">
        <span className="severity">{severity}</span>
        {file && anchored && <FileLink path={file} ranges={line ? [lineRange(line)] : []} />}
        {file && !anchored && <span>{visible(line ? `${file}:${line}` : file)}</span>}
        {children}
      </p>
      <Remark text={reason} />
      {suggestedFix && (
        <div className="fix">
          <span className="label">Suggested fix</span>
          {isBareCode(suggestedFix) ? (
            <CodeBlock text={suggestedFix} language={languageOf(file ?? '')} />
          ) : (
            <Remark text={suggestedFix} />
          )}
        </div>
      )}
    </article>
  );
}

function Remark({ text }: { text: string }): ReactNode {
  if (text.includes('```')) return <Markdown text={text} />;
  return (
    <p className="remark">
      <Sentence text={text} />
    </p>
  );
}

/** Models give a fix as a sentence, as Markdown, or as code with no fence: indented, or shaped like a statement. */
function isBareCode(text: string): boolean {
  return (
    !text.includes('```') && /^(\t| {2})|[;{}]$|^(return|const|let|await) .*[=(]|^\S+( \S+)?( = |\().*\)$/m.test(text)
  );
}
