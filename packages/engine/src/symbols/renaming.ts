import { compareText, GermaneError } from '@germane/core';
import { type FileEdit, Journal, type JournalFolders, planWrites, spliced } from '@germane/edits';
import type { Leftover, RenamePlan, Resolved, Surroundings } from '@germane/symbols';
import type { ServedFiles } from '../servers/served-files.js';
import type { RenameOptions } from './symbol-options.js';

export interface Renaming {
  readonly resolved: Resolved;
  readonly files: readonly RenamedFile[];
  /** Lines that keep the old name, those that may be uses first. */
  readonly leftovers: readonly Leftover[];
  readonly applied: boolean;
  /** A server made the edits, and no use is in doubt. */
  readonly complete: boolean;
  readonly warnings: readonly string[];
}

export interface RenamedFile {
  readonly path: string;
  readonly edits: number;
  /** A unified diff of the masked text. */
  readonly diff: string;
}

type Where = Surroundings & { readonly servers: { readonly files: ServedFiles } };

/** Shows a rename as diffs and, if asked to, writes it. */
export async function previewOrApply(
  plan: RenamePlan,
  { servers }: Where,
  folders: JournalFolders,
  options: RenameOptions,
): Promise<Renaming> {
  const { resolved, replacements, leftovers, complete } = plan;
  const warnings = [...plan.warnings];
  const edits = [...replacements]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, splices]): FileEdit => ({ path, basis: servers.files.text(path), splices }));
  const files = await Promise.all(edits.map((edit) => preview(edit, servers.files)));
  if (options.apply) {
    refuseIfUnsure(plan, options);
    const writes = await planWrites(folders.root, edits);
    options.signal?.throwIfAborted();
    warnings.push(...new Journal(folders).apply(writes));
  }
  return { resolved, files, leftovers, applied: options.apply === true, complete, warnings };
}

function refuseIfUnsure({ resolved, isConfirmed, warnings }: RenamePlan, { lsp = true }: RenameOptions): void {
  const refuse = (remedy: string): GermaneError =>
    new GermaneError('edit-refused', `Nothing was changed. ${warnings.join(' ')}`, remedy);
  if (resolved.confidence === 'low')
    throw refuse(`To rename ${resolved.symbol} in ${resolved.path}, correct the hint.`);
  if (!isConfirmed && lsp) throw refuse('To write what the index alone finds, add --no-lsp.');
}

/** Each side is masked separately, with the file's known secrets: under its new name, a password may not look like one. */
async function preview({ path, basis, splices }: FileEdit, files: ServedFiles): Promise<RenamedFile> {
  const renamed = spliced(basis, splices);
  if (renamed === undefined)
    throw new GermaneError(
      'edit-refused',
      `The edits of ${path} do not fit its text, so nothing was changed.`,
      'Try again.',
    );
  const { createTwoFilesPatch } = await import('diff');
  const [before, after] = await Promise.all([files.gate(basis, [path]), files.gate(renamed, [path])]);
  const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, { context: 2 });
  return { path, edits: splices.length, diff: patch.slice(patch.indexOf('--- ')).trimEnd() };
}
