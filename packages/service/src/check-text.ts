import { counted, groupBy, type Place, shortened } from '@germane/core';
import type { CheckReport } from '@germane/engine';

const HEADINGS = { breaks: 'Breaks', check: 'Check' };
const MAX_CODE_LENGTH = 90;
const MAX_TEST_FILES = 3;
const MAX_TESTS_IN_FILE = 2;

/** Each place as `path:line: reason` over its code. Further places with the same reason take one line each. */
export function checkText({
  places,
  broken,
  tests,
  lookedFor,
  complete,
  change,
}: Omit<CheckReport, 'warnings' | 'gaps'>): string {
  const sections = [...groupBy(places, ({ certainty }) => certainty)].map(([certainty, some]) => {
    const unlisted =
      certainty === 'breaks' && broken > some.length ? [`and ${counted(broken - some.length, 'more place')}`] : [];
    const groups = [...groupBy(some, ({ reason }) => reason).values()];
    return [`${HEADINGS[certainty]}:`, ...groups.flatMap(groupLines), ...unlisted].join('\n');
  });
  const nothing = `Nothing found in ${complete ? '' : 'what could be read of '}${change}. Looked for ${lookedFor.join('; ')}.`;
  return [...(places.length > 0 ? sections : [nothing]), testsText(tests)].join('\n\n');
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
