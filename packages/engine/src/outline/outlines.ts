import type { IndexedFile, IndexView } from '@germane/code-index';
import { Codebase, outlineCandidates } from '@germane/context-sources';
import { GermaneError, type ReceiptItem } from '@germane/core';
import { printOutline } from '@germane/prompt-builder';
import { fitToBudget, loadTokenizer, policyNamed } from '@germane/token-budgeter';
import { injectable } from 'inversify';
import { RecentFiles } from '../host/recent-files.js';
import { Views } from '../indexing/views.js';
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

const DEFAULT_BUDGET = { file: 8000, folder: 2000 };

@injectable()
export class Outlines {
  constructor(
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly views: Views,
    private readonly configuration: Configuration,
  ) {}

  async outline({ path: written = '.', budget: asked, signal }: OutlineOptions): Promise<Outline> {
    const isFolder = this.files.isFolder(written);
    const budget = positiveInteger('budget', asked) ?? DEFAULT_BUDGET[isFolder ? 'folder' : 'file'];
    const snapshot = await this.recent.snapshot({ signal });
    const path = isFolder ? this.files.inWorkspace(written) : await this.files.admitted(written, snapshot);
    return this.views.read(snapshot, signal, async (view, update) => {
      const files = isFolder ? filesUnder(path, view) : [this.files.indexed(path, view)];
      const { candidates, total } = outlineCandidates(new Codebase(snapshot, view), files);
      const tokenizer = await loadTokenizer();
      const policy = policyNamed('value', 'ask');
      const fit = fitToBudget(candidates, {
        budget,
        policy,
        tokenizer,
        measure: (layout) => tokenizer.count(printOutline(layout)),
      });
      const omitted = total - new Set(fit.layout.blocks.flatMap(({ members }) => members)).size;
      const warnings = [...this.configuration.warnings, ...update.warnings];
      if (total === 0) warnings.push(`No definitions were found in ${written}.`);
      const items = fit.items.filter(({ status }) => status !== 'dropped');
      return { text: printOutline(fit.layout), tokens: fit.tokens, budget, items, omitted, warnings };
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
  );
}
