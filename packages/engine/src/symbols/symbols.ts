import { GermaneError, type Snapshot, SYMBOL_QUERIES, type Warned, type Warning } from '@germane/core';
import { warned } from '@germane/core/internal';
import { Views } from '@germane/indexer/internal';
import {
  findSymbol,
  type Locator,
  NameResolver,
  planRename,
  type Surroundings,
  type SymbolAnswer,
} from '@germane/symbols';
import { findPaths, Libraries } from '@germane/symbols/internal';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import { Places } from '../host/places.js';
import { RecentFiles } from '../host/recent-files.js';
import { NamedFiles } from '../input/named-files.js';
import { checkChoice, gatedWords, positiveInteger } from '../input/user-input.js';
import { InstalledLibraries } from '../libraries/installed-libraries.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { Servers } from '../servers/servers.js';
import { Configuration } from '../settings/configuration.js';
import { previewOrApply, type Renaming } from './renaming.js';
import type { LocatorOptions, RenameOptions, SymbolOptions } from './symbol-options.js';

type Where = Parameters<typeof previewOrApply>[1];

const DEFAULT_LIMIT = 50;

/** Answers questions about a symbol that is given by name. */
@injectable()
export class Symbols {
  constructor(
    private readonly places: Places,
    private readonly recent: RecentFiles,
    private readonly files: NamedFiles,
    private readonly views: Views,
    private readonly others: OtherRepositories,
    private readonly servers: Servers,
    private readonly installed: InstalledLibraries,
    private readonly configuration: Configuration,
  ) {}

  async find(options: SymbolOptions): Promise<SymbolAnswer & Warned> {
    const { query, offset = 0 } = options;
    checkChoice('query', query, SYMBOL_QUERIES);
    if (!Number.isSafeInteger(offset) || offset < 0)
      throw new GermaneError('usage', `The offset is ${offset}.`, 'Give 0 or a whole number above it.');
    const limit = positiveInteger('limit', options.limit) ?? DEFAULT_LIMIT;
    if (query !== 'path')
      return this.inEveryRepository(options, (locator, where) => findSymbol(query, locator, { offset, limit }, where));
    if (options.to === undefined)
      throw new GermaneError('usage', 'A path needs the symbol that it leads to.', 'Give it with --to, or as "to".');
    const { text: to } = await gatedWords('name', options.to);
    return this.inEveryRepository(options, async (locator, where) => findPaths(locator, to, { offset, limit }, where));
  }

  async rename(options: RenameOptions): Promise<Renaming> {
    const renaming = await this.about(options, async (locator, where) =>
      previewOrApply(await planRename(locator, options.to, where), where, this.places, options),
    );
    if (!this.others.exist) return renaming;
    const warning = 'A rename keeps to this workspace, so uses in the other repositories keep the old name.';
    return { ...renaming, complete: false, warnings: [...renaming.warnings, warning] };
  }

  private inEveryRepository(
    options: SymbolOptions,
    answer: (locator: Locator, where: Surroundings) => Promise<SymbolAnswer>,
  ): Promise<SymbolAnswer & Warned> {
    const elsewhere = options.in === undefined ? undefined : this.others.pathOf(options.in);
    return this.about(elsewhere ? { ...options, in: undefined } : options, (locator, { view: own, servers }) =>
      this.others.joinedWith(own, options.signal, async ({ view, warnings }) => {
        const where = { view, names: NameResolver.of(view), servers, libraries: new Libraries(view, this.installed) };
        const found = await answer({ ...locator, file: elsewhere ?? locator.file }, where);
        return {
          ...found,
          results: found.results.map((result) => ({ ...result, repository: view.file(result.path)?.repository })),
          complete: found.complete && warnings.length === 0,
          warnings: [...warnings, ...found.warnings],
        };
      }),
    );
  }

  private async about<T extends SymbolAnswer | Renaming>(
    options: LocatorOptions,
    answer: (locator: Locator, where: Where) => Promise<T>,
  ): Promise<T> {
    const { buffers, lsp = true, signal } = options;
    const snapshot = await this.recent.snapshot({ buffers, signal });
    const { locator, warnings } = await this.locatorOf(options, snapshot);
    return this.views.updateAndRead(snapshot, signal, async (view, update) => {
      // An answer words a server's trouble itself, and ends that warning with the same remedy.
      const troubles: Warning[] = [];
      const warn = (trouble: Warning): void => void troubles.push(trouble);
      const servers = this.servers.over(snapshot, view, { servers: lsp ? 'always' : 'never', signal, warn });
      const result = await answer(locator, { view, names: NameResolver.of(view), servers }).catch((error) => {
        throw withCaveats(error, snapshot);
      });
      const shown = 'results' in result ? result.results : result.files;
      const guessed = encodingWarnings(shown.map(({ path }) => view.file(path)));
      return {
        ...result,
        // A snapshot's warnings say that files may be missing from it, and any of those may hold another result.
        complete: result.complete && snapshot.warnings.length === 0,
        ...warned(troubles),
        warnings: [...this.configuration.warnings, ...warnings, ...update.warnings, ...result.warnings, ...guessed],
      };
    });
  }

  /** A missing `in` file is only a wrong hint, and gets a warning, unless a rename is to be written. */
  private async locatorOf(
    options: LocatorOptions,
    snapshot: Snapshot,
  ): Promise<{ locator: Locator; warnings: readonly string[] }> {
    const { scope, kind } = options;
    const { text: name, warnings } = await gatedWords('name', options.name);
    const locator = { name, package: options.package, scope, kind, line: positiveInteger('line', options.line) };
    if (options.in === undefined) return { locator, warnings };
    try {
      return { locator: { ...locator, file: await this.files.admitted(options.in, snapshot) }, warnings };
    } catch (error) {
      if (!(error instanceof GermaneError) || error.code !== 'file-not-found' || ('apply' in options && options.apply))
        throw error;
      const setAside = `${error.message} That hint was set aside. ${error.remedy}`;
      return { locator: { ...locator, line: undefined }, warnings: [...warnings, setAside] };
    }
  }
}

/** A symbol that was not found may be in one of the files that the snapshot lacks. */
function withCaveats(error: unknown, { warnings }: Snapshot): unknown {
  if (!(error instanceof GermaneError) || error.code !== 'symbol-not-found' || warnings.length === 0) return error;
  return new GermaneError(error.code, [error.message, ...warnings].join(' '), error.remedy, { action: error.action });
}
