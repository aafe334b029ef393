import { type KeyboardEvent, type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { host } from '../host.js';

/** The box for a conversation's next question. Its text outlasts a hidden tab and a reload. */
export function FollowUp({ isBusy, takesFocus }: { isBusy: boolean; takesFocus: boolean }): ReactNode {
  const { draft = '' } = useSyncExternalStore(host.subscribe, host.snapshot);
  const box = useRef<HTMLTextAreaElement>(null);
  // Each question draws the page anew, and whoever typed the last one may go on typing.
  useEffect(() => {
    if (takesFocus && document.hasFocus()) box.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  const canSend = !isBusy && draft.trim() !== '';
  const send = (): void => {
    if (!canSend) return;
    host.post({ kind: 'follow-up', text: draft.trim() });
    host.remember({ draft: '' });
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  };
  return (
    <div className="follow-up">
      <textarea
        ref={box}
        rows={1}
        aria-label="Follow up"
        placeholder="Follow up…"
        value={draft}
        onChange={({ target }) => host.remember({ draft: target.value })}
        onKeyDown={sendOnEnter}
      />
      <button type="button" className="plain" aria-disabled={!canSend} onClick={send}>
        Ask
      </button>
    </div>
  );
}
