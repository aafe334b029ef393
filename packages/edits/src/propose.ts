import { type Definition, type Finish, type Pack } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { Destinations, NAME_IT } from './destinations.js';
import { EditableFiles } from './editable-files.js';
import { checkEncodings } from './encodings.js';
import { type Draft, gatedFor, NEW_FILE } from './match/draft.js';
import { Drafts, type ProposedFile } from './match/drafts.js';
import { type Mismatch, mismatchError } from './match/mismatch.js';
import { excerptOf } from './match/nearest.js';
import { type Revision, revise, type Target } from './match/revise.js';
import { refusal } from './refusal.js';
import { ASK_AGAIN, ASK_FOR_EDITS, type Block, type Edit, type FileOperation, type Hunk } from './reply/edit.js';
import { isBlank } from './reply/lines.js';
import { readReply } from './reply/read-reply.js';
import { selectedFile, selectionIn } from './selection.js';
import { syntaxWarnings } from './syntax-check.js';
import { WholeFiles } from './whole-files.js';

export interface ProposeOptions {
  readonly reply: string | Uint8Array;
  /** How the model ended, if that is known. */
  readonly finish?: Finish;
  /** The file of edits that name none, from the root. */
  readonly defaultPath?: string;
  /** The prompt that the reply answers. Its selection picks among equal matches, and its file is the default. */
  readonly pack?: Pack;
  /** Write comments that read as stand-ins for code, and leave out code blocks that cannot be written, with warnings. */
  readonly force?: boolean;
  /** A reply with no edits is then not refused: it gives a proposal of no files. */
  readonly mayBeEmpty?: boolean;
  /** Every file's path from the root, for names that lack their folders. Called once at most. */
  readonly listFiles?: () => Promise<readonly string[]>;
  /** Text that takes the place of files on disk, by path from the root. */
  readonly unsaved?: ReadonlyMap<string, string>;
  /** Tracked files that a sparse checkout lacks. Writing one would replace what git holds. */
  readonly notCheckedOut?: ReadonlySet<string>;
  readonly signal?: AbortSignal;
}

export interface Proposal {
  readonly files: readonly ProposedFile[];
  /** What the reply says around its edits, in Markdown. Absent if it says nothing. */
  readonly note?: string;
  readonly warnings: readonly string[];
}

/** Works out what a reply makes of each file, or refuses it whole. It writes nothing. */
export async function proposeReply(root: string, options: ProposeOptions): Promise<Proposal> {
  const { edits, note, warnings } = readReply(options.reply, options.finish);
  const editable = new EditableFiles(root, options.unsaved, options.notCheckedOut);
  const proposer = new Proposer(editable, options);
  const files = await proposer.changesOf(edits);
  const all = [...warnings, ...proposer.warnings, ...checkEncodings(options.reply, files, editable)];
  if (files.length > 0) return { files, ...(note && { note }), warnings: [...all, ...(await syntaxWarnings(files))] };
  if (edits.some(({ kind }) => kind !== 'code')) throw refusal('The reply', 'leaves every file as it is', ASK_AGAIN);
  if (options.mayBeEmpty) return { files, warnings: all };
  throw refusal('The reply', 'has no edits', [...all.slice(0, 3), ASK_FOR_EDITS].join(' '));
}

interface Attempt {
  readonly path: string;
  readonly draft: Draft | undefined;
  readonly result: Revision | Mismatch;
}

/** Takes edits in order, each on the result of those before. */
class Proposer {
  readonly warnings: string[] = [];
  private readonly drafts: Drafts;
  private readonly destinations: Destinations;
  private readonly made = new Set<string>();
  private readonly definitions = new Map<string, readonly Definition[]>();
  private number = 0;

  constructor(
    private readonly editable: EditableFiles,
    private readonly options: ProposeOptions,
  ) {
    const { pack, defaultPath = pack && selectedFile(pack), listFiles } = options;
    this.drafts = new Drafts(editable);
    this.destinations = new Destinations(editable, this.drafts, defaultPath, listFiles);
  }

  async changesOf(edits: readonly Edit[]): Promise<ProposedFile[]> {
    const wholeFiles = new WholeFiles(this.drafts, this.destinations, this.warnings, this.options.force ?? false);
    for (const edit of edits) {
      this.options.signal?.throwIfAborted();
      if (edit.kind === 'code') await wholeFiles.take(edit, edits.length === 1);
      else await (edit.kind === 'block' || edit.kind === 'hunk' ? this.edit(edit) : this.operate(edit));
    }
    await wholeFiles.finish();
    return this.drafts.changes();
  }

  private async edit(edit: Block | Hunk): Promise<void> {
    const name = `Edit ${++this.number}`;
    const content = JSON.stringify(
      edit.kind === 'block' ? [edit.body, edit.line] : [edit.rows, edit.line, edit.anchors, edit.endsFile],
    );
    const paths = await this.destinations.of(edit, name);
    if (paths.length > 0 && paths.every((path) => this.made.has(path + content))) {
      this.warnings.push(`${name} repeats an earlier one, and was left out.`);
      return;
    }
    const attempts: Attempt[] = [];
    for (const path of paths) {
      const draft = await this.drafts.get(path);
      attempts.push({ path, draft, result: revise(draft, edit, await this.targetOf(path, draft, edit)) });
    }
    const fitting = attempts.filter(({ result }) => 'draft' in result || !result.isAbsent);
    const attempt = fitting[0] ?? attempts[0];
    if (!attempt) throw refusal(name, 'names no file', NAME_IT);
    if (fitting.length > 1) throw refusal(name, `fits ${fitting.map(({ path }) => path).join(' and ')}`, NAME_IT);
    const { path, draft, result } = attempt;
    if (!('draft' in result))
      throw await mismatchError(
        `${name} (${path}, starting "${await firstLine(edit, draft)}")`,
        draft ?? NEW_FILE,
        result,
      );
    const named = edit.path && this.editable.tryResolve(edit.path);
    if (named && !`/${path}`.endsWith(`/${named}`) && !edit.newMentions?.length)
      this.warnings.push(`${name} does not fit ${named}, and is made in ${path}, which is named after it.`);
    this.drafts.set(path, result.draft);
    for (const warning of result.warnings)
      this.warnings.push(`${name} (${path}) ${await gatedFor(result.draft, warning)}`);
    this.made.add(path + content);
    this.destinations.lastPath = path;
  }

  private async targetOf(path: string, draft: Draft | undefined, edit: Block | Hunk): Promise<Target> {
    const { pack, force } = this.options;
    const mayNameDefinition = edit.sentence !== undefined || (edit.kind === 'hunk' && edit.anchors?.length);
    const definitions = draft && mayNameDefinition ? await this.definitionsOf(draft) : [];
    const selection = draft && pack && selectedFile(pack) === draft.source ? selectionIn(draft, pack) : undefined;
    return { path, definitions, selection, force };
  }

  private async operate(operation: FileOperation): Promise<void> {
    const path = this.editable.resolve(operation.path);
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
      const oldPath = this.editable.resolve(operation.oldPath);
      const moved = await this.drafts.get(oldPath);
      if (!moved) throw refusal(oldPath, 'is to be renamed, but does not exist', 'The reply may be applied already.');
      if (draft) throw refusal(path, `is to be the new name of ${oldPath}, but already exists`, 'Move it away first.');
      this.drafts.set(oldPath, undefined);
      this.drafts.set(path, moved);
    }
    this.destinations.lastPath = path;
  }

  /** Those of the file as it was. */
  private async definitionsOf({ source, before }: Draft): Promise<readonly Definition[]> {
    if (source === undefined) return [];
    if (!this.definitions.has(source))
      this.definitions.set(source, (await parseSource(before, languageOf(source, before).id)).definitions);
    return this.definitions.get(source) ?? [];
  }
}

async function firstLine(edit: Block | Hunk, draft = NEW_FILE): Promise<string> {
  const lines =
    edit.kind === 'block' ? edit.body.filter((_, i) => i !== edit.dividers[0]) : edit.rows.map(({ text }) => text);
  // All of the edit is masked, not just the line to quote: a private key is known by its other lines.
  const masked = await gatedFor(draft, lines.join('\n'));
  return excerptOf(
    masked
      .split('\n')
      .find((line) => !isBlank(line))
      ?.trim() ?? '',
  );
}
