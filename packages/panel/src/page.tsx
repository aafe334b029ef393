import type { Finding } from '@germane/core';
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react';
import { Answer } from './answer/answer.js';
import { Diff } from './diff/diff.js';
import type { Jump } from './diff/file.js';
import { Header } from './header.js';
import { host, type PageState } from './host.js';
import { Inspector } from './inspector/inspector.js';
import type { RequestView } from './protocol.js';
import { tabsOf, tabToShow } from './tab-choice.js';
import { Tabs } from './tabs.js';
import { citablePaths } from './text/citations.js';
import { CitablePaths } from './text/markdown.js';

export function Page(): ReactNode {
  const { connected, request, tab, layout } = useSyncExternalStore(host.subscribe, host.snapshot);
  if (request) return <Request key={request.id} request={request} tab={tab} layout={layout} />;
  return (
    connected && (
      <main className="blank">
        <h1>No request yet</h1>
        <p>Edit a selection, review a change or ask a question. What goes into the prompt, and why, appears here.</p>
      </main>
    )
  );
}

function Request({ request, tab, layout }: { request: RequestView } & Pick<PageState, 'tab' | 'layout'>): ReactNode {
  const [jump, setJump] = useState<Jump>();
  const { packs, diff } = request;
  const paths = useMemo(() => citablePaths({ packs, diff }), [packs, diff]);
  const showInDiff = (finding: Finding): void => {
    setJump({ finding });
    host.remember({ tab: 'diff' });
  };
  return (
    <main className="page" data-phase={request.phase.kind} data-preliminary={request.isPreliminary || undefined}>
      <div className="top">
        <Header request={request} />
      </div>
      <CitablePaths value={paths}>
        <Tabs
          tabs={tabsOf(request)}
          selected={tabToShow(request, tab)}
          onSelect={(chosen) => host.remember({ tab: chosen })}
          panels={{
            answer: <Answer request={request} onShowInDiff={showInDiff} />,
            context: <Inspector request={request} />,
            diff: <Diff files={request.diff} findings={request.findings} layout={layout} jump={jump} />,
          }}
        />
      </CitablePaths>
    </main>
  );
}
