import { lineRange, type Severity } from '@germane/core';
import type { ReactNode, Ref } from 'react';
import { host } from '../host.js';
import type { ShownFinding } from '../protocol.js';
import { fixAsMarkdown, remarkAsMarkdown } from '../text/finding-text.js';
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
  finding: ShownFinding;
  ref?: Ref<HTMLElement>;
  /** Further links to the finding's line. */
  children?: ReactNode;
}

export function FindingCard({ finding, ref, children }: FindingProps): ReactNode {
  const { severity, title, reason, suggestedFix, file, line, anchored, now } = finding;
  return (
    <article className="finding" data-severity={severity} ref={ref} tabIndex={-1}>
      <Icon name={ICONS[severity]} />
      <h3>
        <Sentence text={title} />
      </h3>
      <p className="facts">
        <span className="severity">{severity}</span>
        {file && anchored && (
          <FileLink path={file} ranges={line ? [lineRange(line)] : []} movedBy={now && line ? now.line - line : 0} />
        )}
        {file && !anchored && <span>{visible(line ? `${file}:${line}` : file)}</span>}
        {now?.hasChanged && <span>Line changed since the review</span>}
        {children}
        {now && !now.hasChanged && (
          <button type="button" className="textual" onClick={() => host.post({ kind: 'fix', index: now.index })}>
            Fix
          </button>
        )}
      </p>
      <Markdown text={remarkAsMarkdown(reason)} />
      {suggestedFix && (
        <div className="fix">
          <span className="label">Suggested fix</span>
          <Markdown text={fixAsMarkdown(suggestedFix, languageOf(file ?? ''))} />
        </div>
      )}
    </article>
  );
}
