import { changedLines } from '@germane/check/internal';
import type { IndexedFile } from '@germane/code-index';
import { type Candidate, groupBy, type LineRange, lineRange, overlaps, shortened, uniqueBy } from '@germane/core';
import { type Diagnostic, type Outcome, serverFor } from '@germane/lsp-bridge';
import { type Collection, ContextSource, type EditRequest, type ReviewRequest } from '../context-source.js';
import { targetsOf } from '../edit/edit-source.js';
import { textCandidate } from '../renderings.js';
import { ANY_TASK } from '../weights.js';

type Request = EditRequest | ReviewRequest;

interface Checked {
  readonly file: IndexedFile;
  readonly ranges: readonly LineRange[];
}

const MAX_FILES = 100;
/** This many of a selection's errors are always shown. Further ones usually have the same cause. */
const MAX_FIXED = 10;
const MAX_DIAGNOSTICS = 100;
const MAX_MESSAGE_LENGTH = 800;

/** The errors that touch the selection or the changed lines or, where there are none, the warnings. */
export class Diagnostics extends ContextSource<'edit' | 'review'> {
  readonly id = 'diagnostics';
  readonly tasks = ['edit', 'review'] as const;

  async collect(request: Request): Promise<Collection> {
    const subjects = subjectsOf(request);
    if (subjects.length === 0) return { none: 'no code changed' };
    const groups = groupBy(subjects.slice(0, MAX_FILES), ({ file }) => serverFor(file.language) ?? file.language);
    const outcomes = await Promise.all([...groups.values()].map((group) => diagnose(request, group)));
    const found = outcomes.flatMap((outcome) => ('value' in outcome ? outcome.value : []));
    const gaps = [
      ...new Set(outcomes.flatMap((outcome) => ('trouble' in outcome ? outcome.trouble : []))),
      ...(subjects.length > MAX_FILES && request.servers.areOn ? [`only ${MAX_FILES} files were checked`] : []),
    ].join('; ');
    // Silence about code that nothing has checked must not read as a clean compile.
    if (found.length === 0 && gaps) return { unavailable: gaps };
    if (found.length === 0) return { none: 'the language server reports no error or warning on these lines' };

    const errors = found.filter(({ severity }) => severity === 'error');
    const shown = (errors.length > 0 ? errors : found).slice(0, MAX_DIAGNOSTICS);
    const candidates = await Promise.all(shown.map((diagnostic, rank) => this.candidate(request, diagnostic, rank)));
    if (gaps)
      candidates.push(textCandidate(this.id, 1, 'what was not checked', `Not everything was checked: ${gaps}.`));
    return candidates;
  }

  private async candidate({ task, code, servers }: Request, diagnostic: Diagnostic, rank: number): Promise<Candidate> {
    const { path, start, severity } = diagnostic;
    const message = await servers.mask(diagnostic.message, [path, ...code.importsOf(path)]);
    const label = [severity, diagnostic.code ?? []].flat().join(' ');
    const text = `${path}:${start.line}:${start.column + 1}: ${label}: ${shortened(message, MAX_MESSAGE_LENGTH)}`;
    const candidate = textCandidate(
      this.id,
      ANY_TASK.diagnostic[severity],
      `${severity} at ${path}:${start.line}`,
      text,
    );
    return task === 'edit' && severity === 'error' && rank < MAX_FIXED
      ? { ...candidate, priority: 'fixed' }
      : candidate;
  }
}

function subjectsOf(request: Request): Checked[] {
  if (request.task === 'edit')
    return targetsOf(request).flatMap(({ file, range, isNew }) => (isNew ? [] : { file, ranges: [range] }));
  return request.change.files.flatMap((changed) => {
    const { file } = changed;
    return file?.kind === 'code' ? { file, ranges: changedLines(changed).map((line) => lineRange(line)) } : [];
  });
}

function diagnose({ servers }: Request, subjects: readonly Checked[]): Promise<Outcome<Diagnostic[]>> {
  return servers.use(subjects[0]?.file.language ?? '', async (server) => {
    await server.open(subjects.map(({ file }) => file.path));
    const touching = await Promise.all(
      subjects.map(async ({ file, ranges }) =>
        (await server.diagnostics(file.path))
          .filter(({ start, end }) => ranges.some((range) => overlaps(range, lineRange(start.line, end.line))))
          .sort((a, b) => a.start.line - b.start.line || a.start.column - b.start.column),
      ),
    );
    return uniqueBy(touching.flat(), ({ path, start, message }) => [path, start.line, message].join('\0'));
  });
}
