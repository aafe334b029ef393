import type { ReactNode } from 'react';
import { Icon } from './icon.js';

interface FoldProps {
  open: boolean;
  /** Absent where there is nothing to open. */
  onToggle: ((open: boolean) => void) | undefined;
  children: ReactNode;
}

/** The button that opens and closes a section. The parent renders the section, and only while it is open. */
export function Fold({ open, onToggle, children }: FoldProps): ReactNode {
  if (!onToggle) return <span className="fold">{children}</span>;
  return (
    <button type="button" className="fold" aria-expanded={open} onClick={() => onToggle(!open)}>
      <Icon name="right" />
      {children}
    </button>
  );
}
