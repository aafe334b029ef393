import { counted, type FileDiff, type Finding } from '@germane/core';
import { memo, type ReactNode, useSyncExternalStore } from 'react';
import { type DiffLayout, host } from '../host.js';
import { Segmented } from '../widgets/segmented.js';
import { ChangedFile, type Jump, LineCounts } from './file.js';
import { countLines } from './rows.js';

/** Files past this many lines start folded. */
const MAX_OPEN_LINES = 6000;
const ROOM_TO_SPLIT = matchMedia('(min-width: 900px)');

const LAYOUTS: { value: DiffLayout | undefined; name: string }[] = [
  { value: undefined, name: 'Auto' },
  { value: 'unified', name: 'Unified' },
  { value: 'split', name: 'Split' },
];

interface DiffProps {
  files: readonly FileDiff[] | undefined;
  findings: readonly Finding[] | undefined;
  /** The user's choice. Without one, the width decides. */
  layout: DiffLayout | undefined;
  jump: Jump | undefined;
}

export const Diff = memo(function Diff({ files, findings, layout, jump }: DiffProps): ReactNode {
  const isWide = useSyncExternalStore(onWidthChange, () => ROOM_TO_SPLIT.matches);
  if (!files?.length) return <p className="diff column dim">There is no diff to show.</p>;
  let openLines = 0;
  return (
    <div className="diff column">
      <div className="diff-head">
        <p>
          {counted(files.length, 'file')} changed <LineCounts files={files} />
        </p>
        <Segmented
          label="Layout"
          options={LAYOUTS}
          value={layout}
          onChange={(chosen) => host.remember({ layout: chosen })}
        />
      </div>
      {files.map((file) => {
        const length = countLines([file]);
        const fits = openLines + length <= MAX_OPEN_LINES;
        if (fits) openLines += length;
        return (
          <ChangedFile
            key={`${file.change} ${file.path}`}
            file={file}
            findings={findings?.filter((finding) => finding.anchored && finding.file === file.path) ?? []}
            layout={layout ?? (isWide ? 'split' : 'unified')}
            startsOpen={fits}
            jump={jump?.finding.file === file.path ? jump : undefined}
          />
        );
      })}
    </div>
  );
});

function onWidthChange(listener: () => void): () => void {
  ROOM_TO_SPLIT.addEventListener('change', listener);
  return () => ROOM_TO_SPLIT.removeEventListener('change', listener);
}
