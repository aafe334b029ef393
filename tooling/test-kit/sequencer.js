import sequencer from '@jest/test-sequencer';

const LONGEST = /vscode-extension[\\/]test[\\/]editor\.test|crashes\.test/;

/** Without past timings jest starts the largest files first. The longest suites are small files, and would end alone on one core. */
export default class LongestFirst extends (sequencer.default ?? sequencer) {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((a, b) => Number(LONGEST.test(b.path)) - Number(LONGEST.test(a.path)));
  }
}
