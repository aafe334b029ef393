import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { IndexView } from '@germane/code-index';
import type { Warning } from '@germane/core';
import { Views } from '@germane/indexer/internal';
import { platform } from '@germane/workspace';
import type { Container } from 'inversify';
import type { Places } from '../host/places.js';
import { RecentFiles } from '../host/recent-files.js';
import { type Nearest, SemanticSearch } from '../search/semantic-search.js';

/** The workspace and the other repositories, for as long as one request reads them. */
export interface Joined {
  /** Another repository's files have their paths from the workspace's root, as in `../api/src/tax.ts`. */
  readonly view: IndexView;
  /** Why the files of another repository may be incomplete. */
  readonly warnings: readonly string[];
  /** Searches by meaning in each repository. */
  nearest(text: string): Promise<Nearest>;
}

interface OpenView {
  readonly repository: string;
  readonly view: IndexView;
  readonly semanticSearch: SemanticSearch;
  readonly warnings: readonly string[];
}

/** The repositories that the user added for reading. Each has its own gate and index, and runs no language server. */
export class OtherRepositories {
  private readonly containers = new Map<string, Promise<Container>>();

  constructor(
    private readonly places: Places,
    private readonly roots: readonly string[],
    private readonly semanticSearch: SemanticSearch,
    private readonly open: (root: string) => Promise<Container>,
  ) {}

  get exist(): boolean {
    return this.roots.length > 0;
  }

  /** For a path in another repository, as the user wrote it: its path in a joined view. */
  pathOf(written: string): string | undefined {
    const absolute = resolve(realpathSync(this.places.directory), written);
    const isTheirs = this.roots.some((root) => platform.holds(root, absolute));
    return isTheirs ? platform.between(this.places.root, absolute) : undefined;
  }

  /** Brings each index up to date, and keeps its view open until `reader` ends. With no others, the view is `own` itself. */
  joinedWith<T>(own: IndexView, signal: AbortSignal | undefined, reader: (joined: Joined) => Promise<T>): Promise<T> {
    const readFrom = async (others: readonly OpenView[]): Promise<T> => {
      const root = this.roots[others.length];
      if (root === undefined) return reader(this.join(own, others, signal));
      const container = await this.containerOf(root);
      const snapshot = await container.get(RecentFiles).snapshot({ signal });
      const [repository, semanticSearch] = [platform.between(this.places.root, root), container.get(SemanticSearch)];
      return container
        .get(Views)
        .updateAndRead(snapshot, signal, (view, { warnings }) =>
          readFrom([...others, { repository, view, semanticSearch, warnings }]),
        );
    };
    return readFrom([]);
  }

  private join(own: IndexView, others: readonly OpenView[], signal?: AbortSignal): Joined {
    const nearest = async (text: string): Promise<Nearest> => {
      const all = [await this.semanticSearch.nearest(own, text, signal)];
      for (const { repository, view, semanticSearch } of others) {
        const { neighbours, warnings } = await semanticSearch.nearest(view, text, signal);
        all.push({ neighbours, warnings: warnings.map((warning) => about(repository, warning)) });
      }
      return {
        neighbours: all.flatMap(({ neighbours }) => neighbours).sort((a, b) => b.score - a.score),
        warnings: all.flatMap(({ warnings }) => warnings),
      };
    };
    return {
      view: others.length > 0 ? own.joinedWith(others) : own,
      warnings: others.flatMap(({ repository, warnings }) => warnings.map((warning) => about(repository, warning))),
      nearest,
    };
  }

  private containerOf(root: string): Promise<Container> {
    const container = this.containers.get(root) ?? this.open(root);
    this.containers.set(root, container);
    return container;
  }
}

/** A remedy applies in that repository, so it carries no action that a front end would run in this one. */
function about(repository: string, warning: Warning): string {
  return `In ${repository}: ${typeof warning === 'string' ? warning : `${warning.message} ${warning.remedy}`}`;
}
