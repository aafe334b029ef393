import type { ReactNode } from 'react';
import { Sentence } from '../text/sentence.js';
import { Icon } from './icon.js';

interface NoteProps {
  tone: 'info' | 'warning' | 'error';
  text: string;
  remedy?: string;
  /** A button that carries out the remedy. */
  children?: ReactNode;
}

export function Note({ tone, text, remedy, children }: NoteProps): ReactNode {
  return (
    <div className="note" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={tone} />
      <div>
        <Sentence text={text} />
        {remedy && (
          <p>
            <Sentence text={remedy} />
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
