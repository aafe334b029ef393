import { counted, groupBy, type Place, shortened } from '@germane/core';
import type { CheckReport } from '@germane/engine';

/** Of ten places that need a check, the first five are explained. A longer list has as few without a reason. */
const [MIN_EXPLAINED, MAX_BARE] = [5, 5];
const MAX_CODE_LENGTH = 90;
const MAX_TEST_FILES = 2;
const MAX_TESTS_IN_FILE = 2;

/** Each place as `path:line: reason` over its code. Those with the same reason take a line each, and the weakest share one. */
export function checkText(report: Omit<CheckReport, 'warnings' | 'gaps'>): string {
  const { places, tests, lookedFor, complete, change } = report;
  const nothing = `Nothing found in ${complete ? '' : 'what could be read of '}${change}. Looked for ${lookedFor.join('; ')}.`;
  return [...(places.length > 0 ? sectionsOf(places, report.broken) : [nothing]), testsText(tests)].join('\n\n');
}

function sectionsOf(places: readonly Place[], brokenInAll: number): string[] {
  const broken = places.filter(({ certainty }) => certainty === 'breaks');
  const suspects = places.filter(({ certainty }) => certainty === 'check');
  const explained = suspects
    .filter(({ kind }) => kind !== 'words')
    .slice(0, Math.max(MIN_EXPLAINED, places.length - MAX_BARE));
  const bare = suspects.filter((place) => !explained.includes(place));
  const linesOf = (some: readonly Place[]): string[] =>
    [...groupBy(some, ({ reason }) => reason).values()].flatMap(groupLines);
  const unlisted = brokenInAll > broken.length ? [`and ${counted(brokenInAll - broken.length, 'more place')}`] : [];
  const sections = {
    'Breaks:': [...linesOf(broken), ...unlisted],
    'Check:': linesOf(explained),
    'Less likely:': [...groupBy(bare, ({ path }) => path)].map(
      ([path, some]) => `${path}:${some.map(({ line }) => line).join(', ')}`,
    ),
  };
  return Object.entries(sections).flatMap(([heading, lines]) =>
    lines.length > 0 ? [heading, ...lines].join('\n') : [],
  );
}

function groupLines(places: readonly Place[]): string[] {
  return places.map(({ path, line, reason, code }, i) =>
    i === 0
      ? `${path}:${line}: ${reason}\n    ${shortened(code, MAX_CODE_LENGTH)}`
      : `${path}:${line}: likewise: ${shortened(code, MAX_CODE_LENGTH)}`,
  );
}

function testsText(tests: CheckReport['tests']): string {
  if (tests.length === 0) return 'Tests: none found within three calls of the change.';
  const files = [...groupBy(tests, ({ path }) => path)].slice(0, MAX_TEST_FILES).map(([path, inFile]) => {
    const names = inFile.slice(0, MAX_TESTS_IN_FILE).map(({ name }) => shortened(name, 50));
    return `${path}: ${names.join(', ')}${inFile.length > names.length ? ', …' : ''}`;
  });
  return ['Tests:', ...files].join('\n');
}
