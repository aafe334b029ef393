import { type Finish, GermaneError } from '@germane/core';
import { checkEncodings } from './encodings.js';
import { type Draft, gatedFor, NEW_FILE } from './match/draft.js';
import { Drafts, type ProposedFile } from './match/drafts.js';
import { excerptOf } from './match/nearest.js';
import { type Misfit, type Revision, revise } from './match/revise.js';
import { refusal } from './refusal.js';
import { ASK_AGAIN, type Block, type FileOperation, type Hunk } from './reply/edit.js';
import { isBlank } from './reply/lines.js';
import { readReply } from './reply/read-reply.js';
import { Targets } from './targets.js';

export interface ProposeOptions {
  readonly reply: string | Uint8Array;
  /** How the model ended, if that is known. */
  readonly finish?: Finish;
  /** The file of edits that name none, from the root. */
  readonly defaultPath?: string;
  /** Text that takes the place of files on disk, by path from the root. */
  readonly unsaved?: ReadonlyMap<string, string>;
  /** Tracked files that a sparse checkout lacks. Writing one would replace what git holds. */
  readonly notCheckedOut?: ReadonlySet<string>;
  readonly signal?: AbortSignal;
}

export interface Proposal {
  readonly files: readonly ProposedFile[];
  readonly warnings: readonly string[];
}

/** Works out what a reply makes of each file, or refuses it whole. It writes nothing. */
export async function proposeReply(root: string, options: ProposeOptions): Promise<Proposal> {
  const { edits, warnings } = readReply(options.reply, options.finish);
  const targets = new Targets(root, options.unsaved, options.notCheckedOut);
  const proposer = new Proposer(targets, options.defaultPath);
  for (const edit of edits) {
    options.signal?.throwIfAborted();
    await (edit.kind === 'block' || edit.kind === 'hunk' ? proposer.edit(edit) : proposer.operate(edit));
  }
  const files = proposer.drafts.changes();
  if (files.length === 0) throw refusal('The reply', 'leaves every file as it is', ASK_AGAIN);
  return { files, warnings: [...warnings, ...proposer.warnings, ...checkEncodings(options.reply, files, targets)] };
}

interface Attempt {
  readonly path: string;
  readonly draft: Draft | undefined;
  readonly result: Revision | Misfit;
}

/** Takes edits in order, each on the result of those before. */
class Proposer {
  readonly drafts: Drafts;
  readonly warnings: string[] = [];
  private readonly made = new Set<string>();
  private number = 0;
  private lastPath: string | undefined;

  constructor(
    private readonly targets: Targets,
    private readonly defaultPath: string | undefined,
  ) {
    this.lastPath = defaultPath;
    this.drafts = new Drafts(targets);
  }

  async edit(edit: Block | Hunk): Promise<void> {
    const name = `Edit ${++this.number}`;
    const content = JSON.stringify(edit.kind === 'block' ? [edit.body, edit.line] : [edit.rows, edit.line]);
    const paths = await this.pathsOf(edit);
    if (paths.length > 0 && paths.every((path) => this.made.has(path + content))) {
      this.warnings.push(`${name} repeats an earlier one, and was left out.`);
      return;
    }
    const attempts: Attempt[] = [];
    for (const path of paths) {
      const draft = await this.drafts.get(path);
      attempts.push({ path, draft, result: revise(draft, edit, path) });
    }
    const fitting = attempts.filter(({ result }) => 'draft' in result);
    const attempt = fitting[0] ?? attempts[0];
    if (!attempt) throw refusal(name, 'names no file', NAME_IT);
    if (fitting.length > 1) throw refusal(name, `fits ${fitting.map(({ path }) => path).join(' and ')}`, NAME_IT);
    const { path, draft, result } = attempt;
    if (!('draft' in result)) throw await misfitError(name, path, draft ?? NEW_FILE, edit, result);
    if (edit.path && path !== paths[0])
      this.warnings.push(`${name} does not fit ${paths[0]}, and is made in ${path}, which is named after it.`);
    this.drafts.set(path, result.draft);
    this.warnings.push(...result.warnings.map((warning) => `${name} (${path}) ${warning}`));
    this.made.add(path + content);
    this.lastPath = path;
  }

  async operate(operation: FileOperation): Promise<void> {
    const path = this.targets.resolve(operation.path);
    const draft = await this.drafts.get(path);
    const hasText = draft?.lines.some(({ text }) => !isBlank(text));
    if (operation.kind === 'create') {
      if (hasText) throw refusal(path, 'is to be created, but already exists', 'The reply may be applied already.');
      this.drafts.set(path, draft ?? { ...NEW_FILE, executable: operation.executable });
    } else if (operation.kind === 'delete') {
      if (!draft) throw refusal(path, 'is to be deleted, but does not exist', 'The reply may be applied already.');
      if (hasText && operation.listsLines)
        throw refusal(path, 'has more lines than the diff that deletes it', ASK_AGAIN);
      this.drafts.set(path, undefined);
    } else if (!(operation.isImplied && draft)) {
      const oldPath = this.targets.resolve(operation.oldPath);
      const moved = await this.drafts.get(oldPath);
      if (!moved) throw refusal(oldPath, 'is to be renamed, but does not exist', 'The reply may be applied already.');
      if (draft) throw refusal(path, `is to be the new name of ${oldPath}, but already exists`, 'Move it away first.');
      this.drafts.set(oldPath, undefined);
      this.drafts.set(path, moved);
    }
    this.lastPath = path;
  }

  /** The files that an edit may be for: those that its prose mentions, and the one that is named or carries over. */
  private async pathsOf(edit: Block | Hunk): Promise<string[]> {
    const creates = edit.kind === 'block' && edit.body.slice(0, edit.dividers[0]).every(isBlank);
    const mentioned: string[] = [];
    for (const mention of (creates ? edit.newMentions : edit.mentions) ?? []) {
      const path = this.targets.tryResolve(mention);
      if (path !== undefined && (creates || (await this.drafts.get(path)))) mentioned.push(path);
    }
    const given = edit.path ?? (creates && mentioned.length > 0 ? undefined : this.lastPath);
    const named = given === undefined ? [] : [this.targets.resolve(given)];
    // Models drop the folders of the file that they were asked to edit.
    if (!creates && named[0] && this.defaultPath?.endsWith(`/${named[0]}`) && !(await this.drafts.get(named[0])))
      named[0] = this.targets.resolve(this.defaultPath);
    return [...new Set(edit.path ? [...named, ...mentioned] : [...mentioned, ...named])];
  }
}

const NAME_IT = 'Put the path on a line of its own before the edit.';

async function misfitError(
  name: string,
  path: string,
  draft: Draft,
  edit: Block | Hunk,
  misfit: Misfit,
): Promise<GermaneError> {
  const lines =
    edit.kind === 'block' ? edit.body.filter((_, i) => i !== edit.dividers[0]) : edit.rows.map(({ text }) => text);
  // All of the edit is masked, not just the line to quote: a private key is known by its other lines.
  const first = (await gatedFor(draft, lines.join('\n'))).split('\n').find((line) => !isBlank(line)) ?? '';
  const subject = `${name} (${path}, starting "${excerptOf(first.trim())}")`;
  const { message } = refusal(subject, await gatedFor(draft, misfit.reason), misfit.remedy);
  const nearest = misfit.nearest?.length
    ? ` The nearest lines are:\n${await gatedFor(draft, misfit.nearest.join('\n'))}`
    : '';
  return new GermaneError('edit-refused', message + nearest, misfit.remedy);
}
