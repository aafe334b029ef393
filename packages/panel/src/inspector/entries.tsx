import { counted, sumOf } from '@germane/core';
import { type ReactNode, useState } from 'react';
import { figure } from '../text/numbers.js';
import { visible } from '../text/visible.js';
import { Fold } from '../widgets/fold.js';
import { Place } from '../widgets/place.js';
import type { Entry } from './receipt.js';

/** Few enough that every source has a place on the first screen. */
const SHOWN_AT_FIRST = 3;

/** What one source proposed: the first few, then the rest and the dropped, each behind a fold. */
export function Entries({ entries }: { entries: readonly Entry[] }): ReactNode {
  const kept = entries.filter(({ status }) => status !== 'dropped');
  const dropped = entries.filter(({ status }) => status === 'dropped');
  const shown = kept.length === SHOWN_AT_FIRST + 1 ? kept.length : SHOWN_AT_FIRST;
  return (
    <div className="entries">
      <Rows entries={kept.slice(0, shown)} />
      <Folded entries={kept.slice(shown)} name="more" />
      <Folded entries={dropped} name="dropped" />
    </div>
  );
}

function Folded({ entries, name }: { entries: readonly Entry[]; name: string }): ReactNode {
  const [open, setOpen] = useState(false);
  if (entries.length === 0) return null;
  const total = sumOf(entries, ({ tokens }) => tokens);
  return (
    <>
      <Fold open={open} onToggle={setOpen}>
        <span title={counted(total, 'token')}>
          {figure(entries.length)} {name}
        </span>
      </Fold>
      {open && <Rows entries={entries} />}
    </>
  );
}

function Rows({ entries }: { entries: readonly Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul>
      {entries.map(({ key, path, ranges, reason, detail, status, tokens }) => (
        <li key={key} className="entry" data-status={status}>
          {path && <Place path={path} ranges={ranges} />}
          <span className="reason">{visible(reason)}</span>
          <span className="detail">
            {status === 'trimmed' && <span className="tag">trimmed</span>} {detail}
          </span>
          <Cost tokens={tokens} />
        </li>
      ))}
    </ul>
  );
}

export function Cost({ tokens }: { tokens: number }): ReactNode {
  return tokens === 0 ? (
    <span className="tokens shared" title="It costs nothing, since another item shows the same lines">
      shared
    </span>
  ) : (
    <span className="tokens">
      {figure(tokens)}
      <span className="spoken"> tokens</span>
    </span>
  );
}
