import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Tab } from './protocol.js';
import type { TabLabel } from './tab-choice.js';

interface TabsProps {
  tabs: readonly TabLabel[];
  selected: Tab;
  onSelect(tab: Tab): void;
  panels: Record<Tab, ReactNode>;
}

/** A panel is built when it is first shown, and then kept with its folds and its scroll position. */
export function Tabs({ tabs, selected, onSelect, panels }: TabsProps): ReactNode {
  const [seen, setSeen] = useState([selected]);
  if (!seen.includes(selected)) setSeen([...seen, selected]);

  const move = (event: KeyboardEvent): void => {
    const at = tabs.findIndex(({ id }) => id === selected);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : tabs.at(index % tabs.length);
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onSelect(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  };

  return (
    <>
      <div className="tabs">
        <div className="column" role="tablist" aria-label="Views of the request" onKeyDown={move}>
          {tabs.map(({ id, name, count }) => (
            <button
              key={id}
              id={`tab-${id}`}
              type="button"
              role="tab"
              aria-selected={id === selected}
              aria-controls={`panel-${id}`}
              tabIndex={id === selected ? 0 : -1}
              onClick={() => onSelect(id)}
            >
              {name} {count ? <span className="count">{count}</span> : null}
            </button>
          ))}
        </div>
      </div>
      {tabs.map(({ id }) => (
        <div
          key={id}
          id={`panel-${id}`}
          role="tabpanel"
          aria-labelledby={`tab-${id}`}
          hidden={id !== selected}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, and may hold nothing else to focus
          tabIndex={0}
        >
          {seen.includes(id) && panels[id]}
        </div>
      ))}
    </>
  );
}
