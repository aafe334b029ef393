import type { IndexedFile, IndexView } from '@germane/code-index';
import { Codebase, outlineCandidates } from '@germane/context-sources';
import { GermaneError, type Layout, type ReceiptItem } from '@germane/core';
import { Views } from '@germane/indexer/internal';
import { printOutline } from '@germane/prompt-builder';
import { fitToBudget, loadTokenizer, policyNamed } from '@germane/token-budgeter';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { NamedFiles } from '../input/named-files.js';
import { positiveInteger } from '../input/user-input.js';
import type { OutlineOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';

export interface Outline {
  readonly text: string;
  readonly tokens: number;
  readonly budget: number;
  /** What the text shows. */
  readonly items: readonly ReceiptItem[];
  /** How many definitions it leaves out. */
  readonly omitted: number;
  readonly warnings: readonly string[];
}

/** The budget defaults to the request's own. */
export type FitOutline = (budget?: number) => Promise<Outline>;

const DEFAULT_BUDGET = { file: 8000, folder: 2000 };

@injectable()
export class Outlines {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly views: Views,
    private readonly configuration: Configuration,
  ) {}

  async gather<T>(
    { path: written = '.', budget: asked, signal }: OutlineOptions,
    use: (fit: FitOutline) => Promise<T>,
  ): Promise<T> {
    const isFolder = this.files.isFolder(written);
    const ownBudget = positiveInteger('budget', asked) ?? DEFAULT_BUDGET[isFolder ? 'folder' : 'file'];
    const snapshot = await this.recent.snapshot({ signal });
    const path = isFolder ? this.files.inWorkspace(written) : await this.files.admitted(written, snapshot);
    return this.views.updateAndRead(snapshot, signal, async (view, update) => {
      const files = isFolder ? filesUnder(path, view) : [this.files.indexed(path, view)];
      const { candidates, total } = outlineCandidates(new Codebase(snapshot, view), files);
      const warnings = [...this.configuration.warnings, ...update.warnings];
      if (total === 0) warnings.push(`No definitions were found in ${written}.`);
      const [tokenizer, policy] = [await loadTokenizer(), policyNamed('value', 'ask')];
      const measure = (layout: Layout): number => tokenizer.count(printOutline(layout));
      return use(async (room) => {
        const budget = positiveInteger('budget', room) ?? ownBudget;
        const { layout, tokens, items: receipt } = fitToBudget(candidates, { budget, policy, tokenizer, measure });
        const items = receipt.filter(({ status }) => status !== 'dropped');
        const omitted = total - new Set(layout.blocks.flatMap(({ members }) => members)).size;
        const guessed = encodingWarnings(items.map((item) => view.file(item.path ?? '')));
        return { text: printOutline(layout), tokens, budget, items, omitted, warnings: [...warnings, ...guessed] };
      });
    });
  }
}

function filesUnder(folder: string, view: IndexView): IndexedFile[] {
  const files = view.files.filter(({ path }) => folder === '' || path.startsWith(`${folder}/`));
  if (files.length > 0 || folder === '') return files;
  throw new GermaneError(
    'file-not-found',
    `${folder} holds no indexed file.`,
    `Run \`germane doctor ${folder}\` to see why.`,
    { action: 'inspect-index' },
  );
}
