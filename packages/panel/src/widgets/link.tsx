import type { ReactNode } from 'react';
import { host } from '../host.js';
import type { PageMessage } from '../protocol.js';

interface LinkProps {
  to: Extract<PageMessage, { kind: 'open' | 'open-link' }>;
  title: string;
  children: ReactNode;
}

/** It has no `href`, because VS Code follows any that is clicked, and only the host may decide what opens. */
export function Link({ to, title, children }: LinkProps): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: see above
    <span
      role="link"
      tabIndex={0}
      title={title}
      onClick={() => host.post(to)}
      onKeyDown={({ key }) => key === 'Enter' && host.post(to)}
    >
      {children}
    </span>
  );
}
