import { counted, sumOf } from '@germane/core';
import { type ReactNode, useState } from 'react';
import { formatNumber } from '../text/numbers.js';
import { Sentence } from '../text/sentence.js';
import { FileLink } from '../widgets/file-link.js';
import { Fold } from '../widgets/fold.js';
import type { Entry } from './receipt.js';

/** How many entries a source shows at first: few enough that every source fits on the first screen. */
const SHOWN_AT_FIRST = 3;

/** One source's candidates: the first few, then two collapsed lists for the rest and for the dropped ones. */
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
          {formatNumber(entries.length)} {name}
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
          {path && <FileLink path={path} ranges={ranges} inPrompt />}
          <span className="reason">
            <Sentence text={reason} />
          </span>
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
      {formatNumber(tokens)}
      <span className="spoken"> tokens</span>
    </span>
  );
}
