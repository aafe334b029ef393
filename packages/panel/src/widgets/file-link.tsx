import { formatRange, type LineRange, lineRange } from '@germane/core';
import { Fragment, type ReactNode } from 'react';
import { visible } from '../text/visible.js';
import { Link } from './link.js';

interface FileLinkProps {
  path: string;
  ranges?: readonly LineRange[];
  inPrompt?: boolean;
  /** How many lines further down the ranges now are. It changes only their labels. */
  movedBy?: number;
}

/** A file's name and lines as links that open it, followed by its folder, as in the editor's own lists. */
export function FileLink({ path, ranges = [], inPrompt, movedBy = 0 }: FileLinkProps): ReactNode {
  const { name, folder } = nameAndFolder(path);
  const [first, ...others] = ranges;
  const lines = ({ startLine, endLine }: LineRange): string =>
    formatRange(lineRange(startLine + movedBy, endLine + movedBy));
  const link = (range: LineRange | undefined, label: string): ReactNode => (
    <Link
      to={{ kind: 'open', path, ...range, inPrompt }}
      title={`Open ${visible(path)}${range ? `:${lines(range)}` : ''}`}
    >
      {label}
    </Link>
  );
  return (
    <span className="place">
      {link(first, first ? `${name}:${lines(first)}` : name)}
      {others.map((range) => (
        <Fragment key={formatRange(range)}>, {link(range, lines(range))}</Fragment>
      ))}{' '}
      {folder && <span className="folder">{folder}</span>}
    </span>
  );
}

/** Invisible characters are spelled out in both parts. */
export function nameAndFolder(path: string): { name: string; folder: string } {
  const slash = path.lastIndexOf('/');
  return { name: visible(path.slice(slash + 1)), folder: visible(path.slice(0, Math.max(slash, 0))) };
}
