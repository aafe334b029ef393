import { EditableFiles } from './editable-files.js';
import { Journal, type JournalFolders } from './journal.js';
import { planProposal } from './plan.js';
import { type ChangedFile, preview } from './preview.js';
import { type ProposeOptions, proposeReply } from './propose.js';
import { refusal } from './refusal.js';

export interface ApplyOptions extends Omit<ProposeOptions, 'mayBeEmpty'> {
  /** Makes every check, and writes nothing. */
  readonly dryRun?: boolean;
}

export interface Outcome {
  readonly files: readonly ChangedFile[];
  readonly applied: boolean;
  readonly warnings: readonly string[];
}

/** Writes all of a reply's edits, so that they can be undone, or none. */
export async function applyReply(folders: JournalFolders, options: ApplyOptions): Promise<Outcome> {
  const { dryRun = false, unsaved, signal } = options;
  const journal = new Journal(folders);
  const recovered = dryRun ? [] : journal.recover();
  const proposal = await proposeReply(folders.root, options);
  const open = proposal.files.find(({ path, oldPath }) => unsaved?.has(oldPath ?? path));
  if (open) throw refusal(open.oldPath ?? open.path, 'has unsaved changes', 'Save it, and try again.');
  const writes = await planProposal(folders.root, proposal.files);
  const files = await preview(writes, new EditableFiles(folders.root));
  signal?.throwIfAborted();
  const warnings = [...recovered, ...(dryRun ? [] : journal.apply(writes)), ...proposal.warnings];
  return { files, applied: !dryRun, warnings };
}

/** Takes back the last change that is still applied. The diffs show what the undo did. */
export async function undoLast(folders: JournalFolders): Promise<Outcome> {
  const { writes, warnings } = new Journal(folders).undo();
  return { files: await preview(writes, new EditableFiles(folders.root)), applied: true, warnings };
}
