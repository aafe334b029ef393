import { ChangeCheck, DEFAULT_PLACES } from '@germane/check/internal';
import type { Place, ReachingTest, Warned } from '@germane/core';
import { warned } from '@germane/core/internal';
import { Views } from '@germane/indexer/internal';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { unreadFiles } from '../answers/unread-files.js';
import { positiveInteger } from '../input/user-input.js';
import type { CheckOptions } from '../options.js';
import { ReviewInputs } from '../packs/review-inputs.js';
import { OtherRepositories } from '../repositories/other-repositories.js';
import { Servers } from '../servers/servers.js';
import { Configuration } from '../settings/configuration.js';
import { newErrors } from './new-errors.js';

export interface CheckReport extends Warned {
  /** A noun phrase for what was checked: `uncommitted changes against HEAD`. */
  readonly change: string;
  /** The best first. */
  readonly places: readonly Place[];
  /** How many places break, those beyond the limit included. */
  readonly broken: number;
  /** The tests that reach the changed code, the nearest first. */
  readonly tests: readonly ReachingTest[];
  /** What finding no place means. */
  readonly lookedFor: readonly string[];
  /** Every changed file was read, and a server that was asked for answered. If not, `gaps` says what is missing. */
  readonly complete: boolean;
  readonly gaps: readonly string[];
}

/** Says what a change broke or forgot. */
@injectable()
export class Checks {
  constructor(
    private readonly workspace: Workspace,
    private readonly views: Views,
    private readonly others: OtherRepositories,
    private readonly inputs: ReviewInputs,
    private readonly servers: Servers,
    private readonly configuration: Configuration,
  ) {}

  async run({ change: spec = { kind: 'uncommitted' }, precise, limit, signal }: CheckOptions): Promise<CheckReport> {
    const most = positiveInteger('limit', limit) ?? DEFAULT_PLACES;
    const change = await this.workspace.appliedChange(spec, signal);
    const history = this.inputs.historyBefore(change, signal);
    return this.views.updateAndRead(change.after, signal, (own, update) =>
      this.others.joinedWith(own, signal, async ({ view, warnings: unseen }) => {
        const { files, warnings: unmatched } = await this.inputs.examine(change, view);
        const { commits, warning } = await history;
        const check = await ChangeCheck.of(view, files, Promise.resolve(commits));
        const errors = precise
          ? await newErrors(check.change, (instead) =>
              this.servers.over(change.after, own, { servers: 'always', signal, instead }),
            )
          : undefined;
        const places = check.places(errors?.findings);
        const gaps = [...unreadFiles(change.files), ...unmatched, ...unseen, ...(errors?.gaps ?? [])];
        return {
          change: change.description,
          places: places.slice(0, most),
          broken: places.filter(({ certainty }) => certainty === 'breaks').length,
          tests: check.tests(most),
          lookedFor: [...check.lookedFor(), ...(errors?.lookedFor ?? [])],
          complete: gaps.length === 0,
          gaps,
          ...warned([...this.configuration.warnings, ...change.warnings, ...update.warnings, ...gaps, warning]),
        };
      }),
    );
  }
}
