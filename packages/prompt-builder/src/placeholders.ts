import { groupBy, type Shortfall, type SourceOutcome, type SourceStatus } from '@germane/core';

const MAX_PATHS_NAMED = 12;

export interface EmptySection {
  readonly title: string;
  readonly outcome: SourceOutcome;
  /** Some of what its source found is shown in another section. */
  readonly isShownElsewhere: boolean;
}

const CAUSES: Record<SourceStatus, string> = {
  collected: 'Left out as weak or for lack of room',
  empty: 'None found',
  disabled: 'Switched off',
  'timed-out': 'Unknown, as the search ran out of time',
  unavailable: 'Unavailable',
};

/** One line that says why each section shows nothing. A failure never reads as "nothing found". */
export function describeEmpty(sections: readonly EmptySection[]): string {
  const byCause = groupBy(sections, ({ outcome, isShownElsewhere }) =>
    isShownElsewhere ? 'Shown with other code' : CAUSES[outcome.status],
  );
  const named = ({ title, outcome: { reason } }: EmptySection): string => (reason ? `${title} (${reason})` : title);
  return [...byCause].map(([cause, alike]) => `${cause}: ${alike.map(named).join(', ')}.`).join(' ');
}

/** Sentences that name the files which did not fit. */
export function describeShortfalls(shortfalls: readonly Shortfall[]): string[] {
  return [...groupBy(shortfalls, ({ shown }) => shown)].map(([shown, files]) => {
    const named = files.slice(0, MAX_PATHS_NAMED).map(({ path }) => path);
    const more = files.length > named.length ? ` and ${files.length - named.length} more` : '';
    return `${shown === 'partly' ? 'Shown only in part' : 'Omitted'}, for lack of room: ${named.join(', ')}${more}.`;
  });
}
