import { counted, type ReceiptItem, type SourceReport, type SourceStatus, sumOf } from '@germane/core';
import { type ReactNode, useState } from 'react';
import { host } from '../host.js';
import type { Choices } from '../protocol.js';
import { formatNumber } from '../text/numbers.js';
import { Sentence } from '../text/sentence.js';
import { Fold } from '../widgets/fold.js';
import { Icon } from '../widgets/icon.js';
import { withSource } from './choices.js';
import { Cost, Entries } from './entries.js';
import { entriesOf } from './receipt.js';
import { sourceName } from './source-names.js';

const STATES: Record<SourceStatus, string> = {
  collected: 'Nothing included',
  empty: 'Nothing found',
  disabled: 'Switched off',
  'timed-out': 'Timed out',
  unavailable: 'Unavailable',
};

interface SourceProps {
  source: SourceReport;
  items: readonly ReceiptItem[];
  choices: Choices | undefined;
  locked: boolean;
}

export function Source({ source, items, choices, locked }: SourceProps): ReactNode {
  const [open, setOpen] = useState(true);
  const { id, status, tokens, ms } = source;
  const name = sourceName(id);
  const entries = entriesOf(items);
  const kept = sumOf(entries, (entry) => Number(entry.status !== 'dropped'));
  const isOn = !choices?.without?.includes(id);
  return (
    <section className="source" data-source={id} data-idle={kept === 0 || undefined}>
      <div className="source-head">
        <h2>
          <Fold open={open} onToggle={entries.length > 0 ? setOpen : undefined}>
            <i className="swatch" />
            {name}
          </Fold>
        </h2>
        <p className="state" title={`Took ${formatNumber(ms)} ms`}>
          {(status === 'timed-out' || status === 'unavailable') && <Icon name="warning" />}
          {kept > 0 ? counted(kept, 'item') : <Sentence text={whyIdle(source)} />}
        </p>
        {kept > 0 && <Cost tokens={tokens} />}
        {choices && (
          <button
            type="button"
            role="switch"
            aria-label={name}
            aria-checked={isOn}
            aria-disabled={locked}
            title={locked ? 'Stop the answer to change its prompt' : `Switch ${isOn ? 'off' : 'on'} and recompute`}
            onClick={() => !locked && host.recompute(withSource(choices, id, !isOn))}
          />
        )}
      </div>
      {open && entries.length > 0 && <Entries entries={entries} />}
    </section>
  );
}

function whyIdle({ status, reason }: SourceReport): string {
  if (!reason) return STATES[status];
  return status === 'empty' ? reason.charAt(0).toUpperCase() + reason.slice(1) : `${STATES[status]}: ${reason}`;
}
