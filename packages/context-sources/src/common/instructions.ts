import type { IndexedFile } from '@germane/code-index';
import { type Candidate, type Chunk, folderOf, memoizeWeakly, uniqueBy } from '@germane/core';
import { wholeFile } from '../codebase.js';
import { type Collection, ContextSource, type Request } from '../context-source.js';
import { targetsOf } from '../edit/edit-source.js';
import { INSTRUCTIONS } from '../weights.js';

/** The first group is the folder that the file governs. */
const INSTRUCTION_FILE =
  /^(.*?)(?:(?:^|\/)(?:AGENTS?\.md|CLAUDE\.md|GEMINI\.md|CONVENTIONS\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|\.cursor\/rules\/[^/]+))$/;
const ABOUT_WRITING_CODE = /style|convention|standard|pattern|rule|error|review|testing/i;
/** A longer file is offered a section at a time. */
const MAX_WHOLE_LINES = 40;

/** The files in which a project tells assistants how to work, from the subject's folder up to the root. */
export class Instructions extends ContextSource {
  readonly id = 'instructions';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  async collect(request: Request): Promise<Collection> {
    const { code } = request;
    const folders = subjectPaths(request).map((path) => `${folderOf(path)}/`);
    const governs = ({ path, lines }: IndexedFile): boolean => {
      const folder = INSTRUCTION_FILE.exec(path)?.[1];
      return (
        lines > 0 && folder !== undefined && (folder === '' || folders.some((inner) => inner.startsWith(`${folder}/`)))
      );
    };
    const all = instructionPaths(code.internals.view.paths).flatMap((path) => code.file(path) ?? []);
    const files = uniqueBy(all.filter(governs), ({ path }) => code.snapshot.files.get(path));
    if (files.length === 0) return { none: 'the project has no AGENTS.md or the like' };
    const weight = request.task === 'ask' ? INSTRUCTIONS.forQuestion : 1;
    return files.flatMap((file) => {
      const isShort = file.lines <= MAX_WHOLE_LINES;
      const parts: readonly Chunk[] = isShort ? [wholeFile(file)] : code.chunksOf(file);
      return parts.map(
        (part): Candidate => ({
          source: this.id,
          priority: 'found',
          relevance:
            weight *
            INSTRUCTIONS[isShort ? 'whole' : ABOUT_WRITING_CODE.test(part.symbol ?? '') ? 'aboutCode' : 'other'],
          note: '',
          reason: part.symbol ? `the project's instructions on "${part.symbol}"` : "the project's instructions",
          listing: code.listing(file),
          renderings: [{ detail: isShort ? 'full' : 'excerpt', worth: 1, ranges: [part] }],
        }),
      );
    });
  }
}

const instructionPaths = memoizeWeakly((paths: readonly string[]) =>
  paths.filter((path) => INSTRUCTION_FILE.test(path)),
);

function subjectPaths(request: Request): string[] {
  if (request.task === 'edit') return targetsOf(request).map(({ file }) => file.path);
  return request.task === 'review' ? request.change.files.map(({ diff }) => diff.path) : [];
}
