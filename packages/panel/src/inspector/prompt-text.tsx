import type { Prompt } from '@germane/core';
import { type ReactNode, useState } from 'react';
import { Verbatim } from '../text/code.js';
import { Fold } from '../widgets/fold.js';

export function PromptText({ prompt }: { prompt: Prompt }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <section className="source prompt-text">
      <div className="source-head">
        <h2>
          <Fold open={open} onToggle={setOpen}>
            Prompt text
          </Fold>
        </h2>
      </div>
      {open &&
        prompt.messages.map(({ role, content }, index) => (
          <div key={index} className="message">
            <h3 className="label">{role}</h3>
            <div className="code-block">
              <pre>
                <Verbatim text={content} />
              </pre>
            </div>
          </div>
        ))}
    </section>
  );
}
