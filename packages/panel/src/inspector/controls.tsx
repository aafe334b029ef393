import { POLICIES, type PolicyName } from '@germane/core';
import { type ReactNode, useState } from 'react';
import { host } from '../host.js';
import type { Choices } from '../protocol.js';
import { formatNumber } from '../text/numbers.js';
import { Icon } from '../widgets/icon.js';
import { hasChoices, parseBudget } from './choices.js';

const POLICY_NAMES: Record<PolicyName, { name: string; rule: string }> = {
  value: { name: 'Value', rule: 'Whatever gives the most relevance per token' },
  waterfall: { name: 'Waterfall', rule: 'Each source in turn takes all that it needs' },
  shares: { name: 'Shares', rule: 'Each source has a reserved share' },
};

interface ControlsProps {
  choices: Choices;
  /** The prompt is being answered. */
  locked: boolean;
}

export function Controls({ choices, locked }: ControlsProps): ReactNode {
  const canReset = !locked && hasChoices(choices);
  const choosePolicy = (chosen: string): void =>
    host.recompute({ ...choices, policy: POLICIES.find((policy) => policy === chosen) });
  return (
    <div className="controls">
      <Budget choices={choices} locked={locked} />
      <label>
        Policy
        <select
          value={choices.policy ?? ''}
          disabled={locked}
          title={choices.policy ? POLICY_NAMES[choices.policy].rule : 'How the budget is divided'}
          onChange={({ target }) => choosePolicy(target.value)}
        >
          <option value="">Default</option>
          {POLICIES.map((policy) => (
            <option key={policy} value={policy} title={POLICY_NAMES[policy].rule}>
              {POLICY_NAMES[policy].name}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </label>
      <button
        type="button"
        className="quiet"
        title="Use every source, and the budget and policy of the settings"
        aria-disabled={!canReset}
        onClick={() => canReset && host.recompute({})}
      >
        Reset
      </button>
    </div>
  );
}

/** The typed budget is applied on Enter or on leaving the field. Escape discards it. */
function Budget({ choices, locked }: ControlsProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [refused, setRefused] = useState(false);
  const edit = (text: string | undefined): void => {
    setDraft(text);
    setRefused(false);
  };
  const commit = (): void => {
    if (draft === undefined) return;
    const budget = parseBudget(draft);
    if (budget === undefined && draft.trim()) {
      setRefused(true);
      return;
    }
    edit(undefined);
    if (budget !== choices.budget) host.recompute({ ...choices, budget });
  };
  return (
    <div className="budget-field">
      <label>
        Budget
        <input
          value={draft ?? (choices.budget ? formatNumber(choices.budget) : '')}
          placeholder="Auto"
          disabled={locked}
          aria-invalid={refused}
          aria-describedby={refused ? 'budget-fault' : undefined}
          onChange={({ target }) => edit(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => {
            if (key === 'Enter') commit();
            if (key === 'Escape') edit(undefined);
          }}
        />
      </label>
      {refused && (
        <p id="budget-fault" role="alert">
          Give a number of tokens, such as 8000 or 8k.
        </p>
      )}
    </div>
  );
}
