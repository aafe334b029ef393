import { counted, type DiffLine, type FileDiff, type Finding, groupBy } from '@germane/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { FindingCard } from '../answer/finding.js';
import type { DiffLayout } from '../host.js';
import { formatNumber } from '../text/numbers.js';
import { visible } from '../text/visible.js';
import { nameAndFolder } from '../widgets/file-link.js';
import { Fold } from '../widgets/fold.js';
import { HunkLines } from './hunk.js';
import { remarksOn } from './remarks.js';
import { countLines, lineOf } from './rows.js';

/** A request to bring a finding into view. Each is a new object, so that the same finding can be asked for twice. */
export interface Jump {
  readonly finding: Finding;
}

interface FileProps {
  file: FileDiff;
  findings: readonly Finding[];
  layout: DiffLayout;
  startsOpen: boolean;
  jump: Jump | undefined;
}

export function ChangedFile({ file, findings, layout, startsOpen, jump }: FileProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const [lastJump, setLastJump] = useState<Jump>();
  if (jump && jump !== lastJump) {
    setLastJump(jump);
    setOpen(true);
  }
  const target = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!jump) return;
    target.current?.focus({ preventScroll: true });
    target.current?.scrollIntoView({ block: 'center' });
  }, [jump]);

  const byLine = groupBy(findings, (finding) => lineOf(finding, file));
  const findingsAt = (line: DiffLine | undefined): ReactNode =>
    byLine
      .get(line)
      ?.map((finding, index) => (
        <FindingCard key={index} finding={finding} ref={finding === jump?.finding ? target : undefined} />
      ));
  const { name, folder } = nameAndFolder(file.path);
  const remarks = remarksOn(file).join(' ');
  const hasOneSide = file.change === 'added' || file.change === 'deleted';
  return (
    <section className="file">
      <div className="file-head">
        <h2>
          <Fold open={open} onToggle={file.hunks.length + findings.length > 0 ? setOpen : undefined}>
            <span>
              {name} <span className="folder">{folder}</span>
            </span>
          </Fold>
        </h2>
        {remarks && <p className="remarks">{visible(remarks)}</p>}
        <p className="marks">
          {findings.length > 0 && <span className="tag">{counted(findings.length, 'finding')}</span>}
          {file.change !== 'modified' && <span className="tag">{file.change}</span>}
          {file.hunks.length > 0 && <LineCounts files={[file]} />}
        </p>
      </div>
      {open && (
        <>
          {findingsAt(undefined)}
          {file.hunks.map((hunk, index) => (
            <HunkLines
              key={index}
              file={file}
              hunk={hunk}
              layout={hasOneSide ? 'unified' : layout}
              below={findingsAt}
            />
          ))}
        </>
      )}
    </section>
  );
}

export function LineCounts({ files }: { files: readonly FileDiff[] }): ReactNode {
  const added = countLines(files, 'added');
  const removed = countLines(files, 'removed');
  return (
    <span className="tally">
      {added > 0 && <span className="plus">+{formatNumber(added)}</span>}{' '}
      {removed > 0 && <span className="minus">−{formatNumber(removed)}</span>}
    </span>
  );
}
