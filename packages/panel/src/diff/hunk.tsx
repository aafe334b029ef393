import { batchesOf, type DiffLine, type FileDiff, formatRange, type Hunk, lineRange } from '@germane/core';
import { type CSSProperties, Fragment, type PointerEvent, type ReactNode, useMemo } from 'react';
import type { DiffLayout } from '../host.js';
import { Tokens, Verbatim } from '../text/code.js';
import { languageOf, type Token } from '../text/highlight.js';
import { visible } from '../text/visible.js';
import { Link } from '../widgets/link.js';
import { hunkHighlighter } from './colours.js';
import { type Pair, pairsOf } from './rows.js';
import { useSeen } from './use-seen.js';

const ROWS_PER_BLOCK = 50;
const SIGNS: Record<DiffLine['kind'], string> = { context: '', added: '+', removed: '−' };

interface HunkProps {
  file: FileDiff;
  hunk: Hunk;
  layout: DiffLayout;
  /** What to show under a line, such as its findings. */
  below(line: DiffLine): ReactNode;
}

export function HunkLines({ file, hunk, layout, below }: HunkProps): ReactNode {
  const colour = useMemo(() => hunkHighlighter(hunk, languageOf(file.path)), [hunk, file.path]);
  const rows = layout === 'split' ? pairsOf(hunk) : hunk.lines.map(alone);
  return (
    <div className="hunk" data-layout={layout} onPointerDown={selectOneSide}>
      <HunkHead path={file.path} hunk={hunk} />
      {batchesOf(rows, ROWS_PER_BLOCK).map((block, index) => (
        <Block key={index} rows={block} layout={layout} colour={colour} below={below} />
      ))}
    </div>
  );
}

function alone(line: DiffLine): Pair {
  return { before: line.kind === 'added' ? undefined : line, after: line.kind === 'removed' ? undefined : line };
}

/** Makes a drag through a split diff select only the side on which it started. */
function selectOneSide({ currentTarget, target }: PointerEvent<HTMLElement>): void {
  currentTarget.dataset.selecting = (target as Element).closest<HTMLElement>('[data-side]')?.dataset.side ?? '';
}

function HunkHead({ path, hunk }: { path: string; hunk: Hunk }): ReactNode {
  const present = hunk.lines.filter(({ kind }) => kind !== 'removed');
  const [first, last] = [present[0], present.at(-1)];
  if (!first || !last) return null;
  const range = lineRange(first.newLine, last.newLine);
  return (
    <p className="hunk-head">
      <Link to={{ kind: 'open', path, ...range }} title={`Open ${visible(path)}:${formatRange(range)}`}>
        {first === last ? 'Line' : 'Lines'} {formatRange(range)}
      </Link>
    </p>
  );
}

interface BlockProps extends Pick<HunkProps, 'layout' | 'below'> {
  rows: readonly Pair[];
  colour(line: DiffLine): readonly Token[];
}

/** Every line is in the page, where Find can see it. A block is laid out and coloured only once it is in view. */
function Block({ rows, layout, colour, below }: BlockProps): ReactNode {
  const [ref, seen] = useSeen();
  const half = (line: DiffLine | undefined, numbers: (number | undefined)[], side?: keyof Pair): ReactNode => (
    <div className="line" data-kind={line?.kind ?? 'absent'} data-side={side}>
      <span className="number" data-number={numbers[0]} />
      {!side && <span className="number" data-number={numbers[1]} />}
      <span className="sign">{line && SIGNS[line.kind]}</span>
      <span className="text">{line && (seen ? <Tokens tokens={colour(line)} /> : <Verbatim text={line.text} />)}</span>
    </div>
  );
  return (
    <div className="block" ref={ref} style={{ '--rows': rows.length } as CSSProperties}>
      {rows.map(({ before, after }, index) => (
        <Fragment key={index}>
          {layout === 'split' ? (
            <div className="pair">
              {half(before, [before?.oldLine], 'before')}
              {half(after, [after?.newLine], 'after')}
            </div>
          ) : (
            half(after ?? before, [before?.oldLine, after?.newLine])
          )}
          {before && before !== after && below(before)}
          {after && below(after)}
        </Fragment>
      ))}
    </div>
  );
}
