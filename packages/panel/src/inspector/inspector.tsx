import { type Pack, promptText, type SourceReport } from '@germane/core';
import { memo, type ReactNode, useState } from 'react';
import type { Choices, RequestView } from '../protocol.js';
import { formatNumber } from '../text/numbers.js';
import { visible } from '../text/visible.js';
import { CopyButton } from '../widgets/copy-button.js';
import { Note } from '../widgets/note.js';
import { Segmented } from '../widgets/segmented.js';
import { BudgetBar } from './budget-bar.js';
import { Controls } from './controls.js';
import { PromptText } from './prompt-text.js';
import { Source } from './source.js';

export function Inspector({ request }: { request: RequestView }): ReactNode {
  const { packs, choices, phase, loggedAt } = request;
  const [chosenPart, setPart] = useState(0);
  const part = Math.min(chosenPart, packs.length - 1);
  const pack = packs[part];
  const isGathering = phase.kind === 'gathering';
  const locked = phase.kind === 'streaming';
  return (
    <div className="inspector column" aria-busy={isGathering}>
      {packs.length > 1 && (
        <Segmented
          label="Part of the review"
          options={packs.map((_, index) => ({ value: index, name: `Part ${index + 1}` }))}
          value={part}
          onChange={setPart}
        />
      )}
      <div className="overview">
        {pack ? <Total pack={pack} /> : <p className="dim">{isGathering ? 'Gathering context…' : 'No prompt.'}</p>}
        {!loggedAt && <Controls choices={choices} locked={locked} />}
        {pack && <CopyButton what="prompt" text={promptText(pack.prompt)} />}
      </div>
      {pack && <Receipt key={part} pack={pack} choices={loggedAt ? undefined : choices} locked={locked} />}
    </div>
  );
}

function Total({ pack: { prompt } }: { pack: Pack }): ReactNode {
  return (
    <p className="total" aria-live="polite" aria-atomic title={`Counted with ${visible(prompt.tokenizer)}`}>
      <strong>{`${prompt.exact ? '' : '≈ '}${formatNumber(prompt.tokens)}`}</strong> of {formatNumber(prompt.budget)}{' '}
      tokens
      {!prompt.exact && ', estimated'}
    </p>
  );
}

interface ReceiptProps {
  pack: Pack;
  /** Absent where nothing can be changed. */
  choices: Choices | undefined;
  locked: boolean;
}

const Receipt = memo(function Receipt({ pack, choices, locked }: ReceiptProps): ReactNode {
  // Sources that were idle at the first render go last. Sorting again would move a switch from under the pointer.
  const [idle] = useState(() => new Set(pack.sources.filter(isIdle).map(({ id }) => id)));
  const sources = pack.sources.toSorted((a, b) => Number(idle.has(a.id)) - Number(idle.has(b.id)));
  return (
    <>
      <BudgetBar pack={pack} />
      {[...new Set(pack.warnings)].map((warning) => (
        <Note key={warning} tone="warning" text={warning} />
      ))}
      <div className="sources">
        {sources.map((source) => (
          <Source
            key={source.id}
            source={source}
            items={pack.items.filter((item) => item.source === source.id)}
            choices={choices}
            locked={locked}
          />
        ))}
        <PromptText prompt={pack.prompt} />
      </div>
    </>
  );
});

function isIdle({ status }: SourceReport): boolean {
  return status !== 'collected' && status !== 'disabled';
}
