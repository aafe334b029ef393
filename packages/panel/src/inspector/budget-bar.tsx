import { counted, type Pack } from '@germane/core';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { formatNumber } from '../text/numbers.js';
import { type Share, sharesOf } from './receipt.js';
import { sourceName } from './source-names.js';

/** Screen readers get the legend instead of the bar. Both show the same shares in the same order. */
export function BudgetBar({ pack }: { pack: Pack }): ReactNode {
  const [pointedAt, point] = useState<string>();
  const shares = sharesOf(pack);
  const linked = (share: Share): ComponentProps<'li'> & Record<`data-${string}`, unknown> => ({
    'data-source': share.kind === 'source' ? share.id : undefined,
    'data-kind': share.kind,
    'data-faded': (pointedAt !== undefined && pointedAt !== share.id) || undefined,
    title: `${explanationOf(share)}: ${counted(share.tokens, 'token')}`,
    onPointerEnter: () => point(share.id),
    onPointerLeave: () => point(undefined),
  });
  return (
    <div className="budget">
      <ul className="bar" aria-hidden="true">
        {shares.map((share) => (
          <li key={share.id} {...linked(share)} style={{ flexGrow: share.fraction * 1000 }}>
            <span>{nameOf(share)}</span>
          </li>
        ))}
      </ul>
      <ul className="legend" aria-label="Tokens by source">
        {shares.map((share) => (
          <li key={share.id} {...linked(share)}>
            <i className="swatch" /> {nameOf(share)} <span className="dim">{formatNumber(share.tokens)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function nameOf({ kind, id }: Share): string {
  return kind === 'source' ? sourceName(id) : { overhead: 'Overhead', unused: 'Unused' }[kind];
}

function explanationOf(share: Share): string {
  return share.kind === 'overhead' ? 'The system message, your words and the headings' : nameOf(share);
}
