import { Tally } from '../tally.js';
import { type HunkQuery, isComment } from './change.js';

const TOKEN = /[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$]+/gu;
/** The same for ASCII text, and several times as fast. */
const ASCII_TOKEN = /[\w$]+|[^\s\w$]+/g;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const MAX_TOKENS = 3;
const MAX_LINE_LENGTH = 240;
const MAX_LINES = 600;

export interface Idiom {
  /** Of the lines that had it, the share that the change edited. */
  readonly share: number;
  readonly run: string;
  readonly hunk?: HunkQuery;
}

/** Runs by their tokens, so that a line is searched for all of them without making a string. */
interface RunTree {
  run?: string;
  readonly next: Map<string, RunTree>;
}

/** The runs of a few tokens that a change takes out or puts in, and how few other lines have them. */
export class Idioms {
  private readonly edits = new Tally<string>();
  private readonly hunks = new Map<string, HunkQuery>();
  private readonly others = new Tally<string>();
  private readonly tree: RunTree = { next: new Map() };

  /** A run counts if it is on one side of a hunk, and not on the other. */
  constructor(hunks: readonly HunkQuery[], side: 'removed' | 'added') {
    let lines = 0;
    for (const hunk of hunks.filter(({ isCode }) => isCode)) {
      if (lines > MAX_LINES) break;
      lines += hunk.removed.length + hunk.added.length;
      const runsOn = (texts: readonly string[]): string[] =>
        texts
          .slice(0, MAX_LINES)
          .filter((text) => !isComment(text))
          .flatMap(runsIn);
      const opposite = new Set(runsOn(hunk[side === 'removed' ? 'added' : 'removed']));
      for (const run of new Set(runsOn(hunk[side]))) {
        if (opposite.has(run)) continue;
        this.edits.add(run, 1);
        if (!this.hunks.has(run)) this.hunks.set(run, hunk);
      }
    }
    for (const run of this.hunks.keys()) run.split(' ').reduce(branchFor, this.tree).run = run;
  }

  /** Notes a line outside the change, and returns its runs that the change edits. Call it for all before `bestOf`. */
  count(tokens: readonly string[]): string[] {
    const edited: string[] = [];
    for (let start = 0; start < tokens.length; start++) {
      let branch = this.tree.next.get(tokens[start] as string);
      for (let end = start + 1; branch; branch = branch.next.get(tokens[end++] ?? ''))
        if (branch.run !== undefined && !edited.includes(branch.run)) edited.push(branch.run);
    }
    for (const run of edited) this.others.add(run, 1);
    return edited;
  }

  /** The run with the largest share, of those that at least `hunks` hunks edit. */
  bestOf(edited: readonly string[], hunks = 1): Idiom {
    let best = '';
    let most = 0;
    for (const run of edited) {
      const edits = this.edits.of(run);
      const share = edits / (edits + this.others.of(run));
      if (edits < hunks || share < most) continue;
      best = run;
      most = share;
    }
    return { share: most, run: best, hunk: this.hunks.get(best) };
  }
}

/** A run as it is usually written, with a space only between two words. */
export function spelled({ run }: Idiom): string {
  return run.replace(/ (?=\W)|(?<=\W) /g, '');
}

export function tokensOf(line: string): string[] {
  return line.slice(0, MAX_LINE_LENGTH).match(BEYOND_ASCII.test(line) ? TOKEN : ASCII_TOKEN) ?? [];
}

function branchFor(tree: RunTree, token: string): RunTree {
  const branch = tree.next.get(token) ?? { run: undefined, next: new Map() };
  tree.next.set(token, branch);
  return branch;
}

/** Each run once, with a space between its tokens. */
function runsIn(line: string): string[] {
  const tokens = tokensOf(line);
  const runs = new Set<string>();
  tokens.forEach((token, start) => {
    let run = token;
    if (/\w\w/.test(token)) runs.add(run);
    for (const next of tokens.slice(start + 1, start + MAX_TOKENS)) {
      run += ` ${next}`;
      runs.add(run);
    }
  });
  return [...runs];
}
