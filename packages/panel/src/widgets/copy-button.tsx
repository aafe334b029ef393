import { type ReactNode, useEffect, useState } from 'react';
import { host } from '../host.js';
import { Icon } from './icon.js';

const CONFIRMATION_MS = 1500;

export function CopyButton({ what, text }: { what: 'prompt' | 'code'; text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = (): void => {
    host.post({ kind: 'copy', what, text });
    setCopied(true);
  };
  return (
    <>
      <button type="button" className={what === 'prompt' ? 'plain' : 'quiet'} title={`Copy ${what}`} onClick={copy}>
        <Icon name={copied ? 'check' : 'copy'} />
        <span className={what === 'code' ? 'spoken' : undefined}>Copy {what}</span>
      </button>
      <span className="spoken" aria-live="polite">
        {copied && 'Copied'}
      </span>
    </>
  );
}
