import type { Task } from '@germane/core';
import type { MouseEvent, ReactNode } from 'react';
import { host } from './host.js';
import type { Phase, RequestView } from './protocol.js';
import { visible } from './text/visible.js';
import { Icon } from './widgets/icon.js';
import { Note } from './widgets/note.js';

const TASKS: Record<Task, string> = { edit: 'Edit', review: 'Review', ask: 'Question' };

const PHASES: Record<Phase['kind'], { status: string; action: string; kind: 'send' | 'cancel' | 'choose-model' }> = {
  gathering: { status: 'Gathering context…', action: 'Stop', kind: 'cancel' },
  ready: { status: 'Not sent yet', action: 'Send', kind: 'send' },
  streaming: { status: 'Answering…', action: 'Stop', kind: 'cancel' },
  done: { status: 'Done', action: 'Send again', kind: 'send' },
  cancelled: { status: 'Stopped', action: 'Retry', kind: 'send' },
  failed: { status: 'Failed', action: 'Retry', kind: 'send' },
  'no-model': { status: 'No model chosen', action: 'Choose a model', kind: 'choose-model' },
};

export function Header({ request }: { request: RequestView }): ReactNode {
  const { task, title, subtitle, phase, model, loggedAt, isPreliminary } = request;
  const logged = loggedAt && new Date(loggedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <header className="header column">
      <div className="heading">
        <h1 title={visible(title)}>{visible(title)}</h1>
        <p className="facts">
          <span>{TASKS[task]}</span>
          {subtitle && <span>{visible(subtitle)}</span>}
          {logged && model && <span>{visible(model)}</span>}
          <span role="status">{logged ? `From the log, ${logged}` : PHASES[phase.kind].status}</span>
          {isPreliminary && <span>Asking the language server…</span>}
        </p>
      </div>
      {!logged && <Actions phase={phase} model={model} />}
      {phase.kind === 'failed' && (
        <Note tone="error" text={phase.message} remedy={phase.remedy}>
          {phase.action?.startsWith('set-api-key') && (
            <button type="button" className="plain" onClick={() => host.post({ kind: 'set-api-key' })}>
              Set API Key
            </button>
          )}
        </Note>
      )}
      {phase.kind === 'no-model' && phase.missing && (
        <Note tone="warning" text={`The model that you chose, ${phase.missing}, is no longer available.`} />
      )}
    </header>
  );
}

/** The same button element is used in every phase, so that it keeps the focus when the phase changes. */
function Actions({ phase, model }: Pick<RequestView, 'phase' | 'model'>): ReactNode {
  const { action, kind } = PHASES[phase.kind];
  const act = ({ detail: clicks }: MouseEvent): void => {
    // The first click of a double click turns Send into Stop.
    if (clicks > 1) return;
    if (kind === 'send') host.remember({ tab: 'answer' });
    host.post({ kind });
  };
  return (
    <div className="actions">
      {kind !== 'choose-model' && (
        <button
          type="button"
          className="quiet model"
          title="Choose a model"
          onClick={() => host.post({ kind: 'choose-model' })}
        >
          <span>{model ? visible(model) : 'Model'}</span>
          <Icon name="down" />
        </button>
      )}
      <button type="button" className={kind === 'cancel' || phase.kind === 'done' ? 'plain' : 'primary'} onClick={act}>
        {action}
      </button>
    </div>
  );
}
