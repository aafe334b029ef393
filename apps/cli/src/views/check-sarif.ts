import type { CheckReport } from '@germane/engine';
import { locationsOf, messageOf, sarifLog } from './sarif.js';

const RULES = [
  { id: 'check/breaks', shortDescription: { text: 'The change breaks this' } },
  { id: 'check/check', shortDescription: { text: 'This probably needs the same change' } },
  { id: 'check/incomplete', shortDescription: { text: 'Part of the change was not checked' } },
];

export function sarifOfCheck({
  places,
  gaps,
  complete,
  warnings,
}: Pick<CheckReport, 'places' | 'gaps' | 'complete' | 'warnings'>): object {
  const results: object[] = places.map(({ path, line, certainty, kind, reason, cause }) => ({
    ruleId: `check/${certainty}`,
    level: certainty === 'breaks' ? 'error' : 'note',
    message: messageOf(reason),
    locations: locationsOf(path, line),
    relatedLocations: locationsOf(cause.path, cause.line).map((location) => ({
      ...location,
      message: messageOf('The cause'),
    })),
    properties: { kind },
  }));
  if (!complete) {
    const message = messageOf(['The check is incomplete.', ...gaps].join('\n\n'));
    results.push({ ruleId: 'check/incomplete', level: 'error', message, locations: locationsOf() });
  }
  return sarifLog(RULES, results, warnings, { complete });
}

/** An upload of an empty file fails, so a check that could not be made is SARIF too. */
export function sarifWithoutCheck({ code, message }: { code: string; message: string }): object {
  return sarifOfCheck({ places: [], complete: code === 'empty-diff', gaps: [message], warnings: [message] });
}
