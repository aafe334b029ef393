import { type Finding, SEVERITIES } from '@germane/core';
import { Fragment, type ReactNode, useDeferredValue } from 'react';
import { isInDiff } from '../diff/rows.js';
import type { Phase, RequestView } from '../protocol.js';
import { CodeBlock } from '../text/code.js';
import { Markdown } from '../text/markdown.js';
import { visible } from '../text/visible.js';
import { Icon } from '../widgets/icon.js';
import { Note } from '../widgets/note.js';
import { FindingCard } from './finding.js';
import { FollowUp } from './follow-up.js';

const SILENCES: Record<Phase['kind'], string> = {
  gathering: 'Gathering context…',
  streaming: 'Waiting for the model…',
  ready: 'The prompt is ready. Send it to get an analysis.',
  'no-model': 'Choose a model to get an analysis, or copy the prompt from the Context tab.',
  cancelled: 'Stopped before the model answered.',
  failed: 'There is no answer.',
  done: 'There is no answer.',
};

interface AnswerProps {
  request: RequestView;
  onShowInDiff(finding: Finding): void;
}

export function Answer({ request, onShowInDiff }: AnswerProps): ReactNode {
  const { answer, findings, diff = [], notices = [], earlier = [], phase } = request;
  const text = useDeferredValue(answer);
  const worstFirst = SEVERITIES.flatMap((severity) => findings?.filter((one) => one.severity === severity) ?? []);
  const anchored = worstFirst.filter((finding) => finding.anchored);
  const adrift = worstFirst.filter((finding) => !finding.anchored);
  const card = (finding: Finding, index: number): ReactNode => (
    <FindingCard key={index} finding={finding}>
      {isInDiff(finding, diff) && (
        <button type="button" className="textual" onClick={() => onShowInDiff(finding)}>
          Show in diff
        </button>
      )}
    </FindingCard>
  );
  return (
    <div className="column">
      <div className="answer" aria-busy={phase.kind === 'streaming'}>
        {earlier.map((exchange, index) => (
          <Fragment key={index}>
            <p className="question">{visible(exchange.question)}</p>
            <Reply text={exchange.answer} />
          </Fragment>
        ))}
        {earlier.length > 0 && <Question text={request.title} />}
        {request.isEarlierAnswer ? (
          <Note tone="info" text="This is the answer to the previous attempt." />
        ) : (
          answer && phase.kind === 'ready' && <Note tone="info" text="The prompt has changed since this answer." />
        )}
        {[...new Set(notices)].map((notice) => (
          <Note key={notice} tone="warning" text={notice} />
        ))}
        {answer ? <Reply text={text} /> : !findings && <p className="dim">{SILENCES[phase.kind]}</p>}
        {findings?.length === 0 && (
          <p className="all-clear">
            <Icon name="check" /> The model reported no findings.
          </p>
        )}
        {anchored.length > 0 && (
          <section className="findings">
            <h2 className="label">Findings</h2>
            {anchored.map(card)}
          </section>
        )}
        {adrift.length > 0 && (
          <section className="findings">
            <h2 className="label">Not tied to a line</h2>
            <p className="dim">These name no line, or one that the reviewed code does not have.</p>
            {adrift.map(card)}
          </section>
        )}
        {request.canFollowUp && (
          <FollowUp takesFocus={earlier.length > 0} isBusy={phase.kind === 'gathering' || phase.kind === 'streaming'} />
        )}
      </div>
    </div>
  );
}

/** The latest question of a conversation, which may be far down the page. */
function Question({ text }: { text: string }): ReactNode {
  return (
    <p className="question" ref={scrollToTop}>
      {visible(text)}
    </p>
  );
}

function scrollToTop(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'start' });
}

/** Markdown would take the markers of a SEARCH/REPLACE block that has no fence for a heading and a quotation. */
function Reply({ text }: { text: string }): ReactNode {
  const isBareEdit = /^<{5,} ?SEARCH/m.test(text) && !text.includes('```');
  return isBareEdit ? <CodeBlock text={text} language="" /> : <Markdown text={text} />;
}
