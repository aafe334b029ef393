import { codeOf } from '@germane/core';
import type { CheckReport } from '@germane/engine';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Paths } from '../connection/paths.js';
import type { Basis } from '../places/basis.js';
import { basisReader } from '../places/documents.js';
import { type Failure, failureOf } from '../requests/failure.js';
import { repositoryOf } from '../review/git-repository.js';
import { ownSetting } from '../settings/read-settings.js';
import { diagnosticOf, type LocatedPlace, locatePlaces } from './places.js';

export type CheckState =
  | { readonly kind: 'idle' | 'unchanged' }
  | ({ readonly kind: 'failed' } & Failure)
  | { readonly kind: 'done'; readonly report: CheckReport; readonly basis: Basis; readonly paths: Paths };

/** Save All, or a formatter, saves several times in a row. */
const SAVE_PAUSE_MS = 300;
const MAX_PLACES = 200;
/** Places that are only worth a look are ranked guesses, and the later ones are seldom right. */
const MAX_GUESSES = 10;

/** One folder's last `check`. What it proves broken goes to Problems. */
export class FolderCheck implements vscode.Disposable {
  state: CheckState = { kind: 'idle' };
  places: readonly LocatedPlace[] = [];
  private readonly problems = vscode.languages.createDiagnosticCollection('germane');
  private job = new AbortController();
  private timer?: NodeJS.Timeout;
  private followingGit?: vscode.Disposable;

  constructor(
    private readonly engine: FolderEngine,
    private readonly onChange: () => void,
  ) {}

  runSoon(): void {
    this.stop();
    this.timer = setTimeout(() => void this.run(), SAVE_PAUSE_MS);
  }

  /** Cancels the check that is under way. It never rejects. */
  async run(): Promise<void> {
    this.stop();
    this.job = new AbortController();
    const { signal } = this.job;
    const state = await this.check(signal).catch(
      (error: unknown): CheckState =>
        codeOf(error) === 'empty-diff' ? { kind: 'unchanged' } : { kind: 'failed', ...failureOf(error) },
    );
    const repository = await repositoryOf(this.engine.folder.uri);
    if (signal.aborted) return;
    this.state = state;
    this.show();
    // A commit or a checkout ends the change without a save.
    if (state.kind === 'done' && isCheckedUnasked(this.engine))
      this.followingGit = repository?.state.onDidChange(() => this.runSoon());
  }

  /** Moves the places with the text, if one of these files has any. */
  follow(uris: ReadonlySet<string>): void {
    if (this.state.kind !== 'done') return;
    const { basis, paths } = this.state;
    if (basis.some(([path]) => uris.has(vscode.Uri.file(paths.inEditor(path)).toString()))) this.show();
  }

  dispose(): void {
    this.stop();
    this.problems.dispose();
  }

  private async check(signal: AbortSignal): Promise<CheckState> {
    const read = basisReader(this.engine);
    const found = await this.engine.call('check', { limit: MAX_PLACES }, { signal });
    const places = [
      ...found.places.filter(({ certainty }) => certainty === 'breaks'),
      ...found.places.filter(({ certainty }) => certainty === 'check').slice(0, MAX_GUESSES),
    ];
    const basis = await read(places.flatMap(({ path, cause }) => [path, cause.path]));
    return { kind: 'done', report: { ...found, places }, basis, paths: await this.engine.paths() };
  }

  private show(): void {
    const { state } = this;
    this.places = state.kind === 'done' ? locatePlaces(state.report.places, state.basis, state.paths) : [];
    const broken = this.places.filter(({ place }) => place.certainty === 'breaks');
    this.problems.clear();
    this.problems.set(broken.map((one) => [one.location.uri, [diagnosticOf(one)]]));
    this.onChange();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.job.abort();
    this.followingGit?.dispose();
  }
}

/** In an untrusted workspace, nothing starts before the user asks for something. */
export function isCheckedUnasked({ folder }: FolderEngine): boolean {
  return vscode.workspace.isTrusted && ownSetting('editor.checkOnSave', folder);
}
