import { isAbsolute, posix } from 'node:path';
import { interpretHeader, type PatchedFile, readPatch } from '@germane/changes/internal';
import { type DiffLine, type FileDiff, GermaneError, type Hunk } from '@germane/core';
import { isMinified, stubLongLines } from '../gate/bulk.js';
import { fingerprint, sizeRefusal } from '../gate/content.js';
import { PathGate } from '../gate/path-gate.js';
import { BINARY, isRefusal, MINIFIED, OUTSIDE, type Refusal } from '../gate/refusal.js';
import { checkChangedFiles, checkPatchSize } from '../limits.js';
import { resolvedPath } from '../root.js';
import { maskText, redaction } from '../secrets/mask.js';
import { looksLikeKeyLine, PRIVATE_KEY } from '../secrets/private-keys.js';
import type { GatedSnapshot } from '../snapshots/gated-snapshot.js';
import { encodingWarnings } from '../text/encoding.js';
import { decodeText, normalizeLines } from '../text/plain-text.js';
import { type Change, gateMessages, withHunks, withhold } from './change.js';

/** Reads a patch and passes it through the gate. The work tree is not asked for until the patch has been read. */
export async function patchChange(
  input: string | Uint8Array,
  root: string,
  workTree: () => Promise<GatedSnapshot>,
): Promise<Change> {
  checkPatchSize(Buffer.byteLength(input));
  const decoded = typeof input === 'string' ? normalizeLines(input) : decodeText(input);
  if (!decoded) throw new GermaneError('malformed-diff', BINARY_PATCH, 'Unpack it, or make it again with `git diff`.');
  const patch = readPatch(decoded.text);
  checkChangedFiles(patch.files.length);
  const after = await workTree();
  const gate = new PathGate(root);
  const files = await Promise.all(patch.files.map((file) => gateFile(file, gate, after)));
  const repeats = new Set(files.map(({ path }) => path)).size < files.length;
  const warnings = [
    ...patch.warnings,
    ...encodingWarnings([{ path: 'the patch', ...decoded }]),
    ...(repeats ? [REPEATS] : []),
  ];
  return { description: 'the given patch', message: await gateMessages(patch.messages), files, after, warnings };
}

const BINARY_PATCH = 'The patch is binary data, not text.';
const REPEATS = 'The patch changes a file more than once, so only its last line numbers can match the work tree.';

async function gateFile({ header, hunks }: PatchedFile, gate: PathGate, workTree: GatedSnapshot): Promise<FileDiff> {
  const local = (name: string): string =>
    isAbsolute(name) ? resolvedPath(gate.disk.root, name) : posix.normalize(name);
  const { file: written, names } = interpretHeader(header);
  const file = { ...written, path: local(written.path) };
  const refusal =
    (/^[A-Za-z]:\//.test(file.path) ? OUTSIDE : gate.refusal(file.path)) ??
    names.map((name) => gate.forbidden(local(name))).find(isRefusal) ??
    (file.oldPath ? gate.refusal(local(file.oldPath)) : undefined) ??
    (header.binary ? BINARY : bulkRefusal(file.path, hunks, file.change === 'added' || file.change === 'deleted'));
  // The user never chose to leave out a path that lies outside the workspace, so it does not count as ignored.
  if (refusal) return withhold(file, refusal === OUTSIDE ? { ...OUTSIDE, skipped: 'missing' } : refusal);
  const known = await maskedLines(workTree, file.path);
  const gated = await Promise.all(hunks.map((hunk) => gateHunk(hunk, file.path, known)));
  const untouched = new Set(hunks.flatMap(({ lines }) => lines));
  return withHunks(file, gated, (line) => !untouched.has(line));
}

function bulkRefusal(path: string, hunks: readonly Hunk[], isWholeFile: boolean): Refusal | undefined {
  const text = hunks.flatMap(({ lines }) => lines.map((line) => line.text)).join('\n');
  if (text.includes('\0')) return BINARY;
  return sizeRefusal(path, Buffer.byteLength(text)) ?? (isWholeFile && isMinified(text) ? MINIFIED : undefined);
}

/** The masked text of each line that the gate altered in the work tree's file, by the fingerprint of the original. */
async function maskedLines(workTree: GatedSnapshot, path: string): Promise<Map<string, string>> {
  const passed = workTree.files.has(path) ? await workTree.pass(path) : undefined;
  if (!passed || isRefusal(passed)) return new Map();
  const lines = passed.file.text.split('\n');
  return new Map([...passed.altered].map(([line, print]) => [print, lines[line - 1] ?? '']));
}

/** Each side of the hunk is masked as one text, since a secret may span lines. */
async function gateHunk({ lines }: Hunk, path: string, known: ReadonlyMap<string, string>): Promise<Hunk> {
  const altered = new Map<DiffLine, string>();
  for (const other of ['added', 'removed']) {
    const side = lines.filter(({ kind }) => kind !== other);
    const masked = (await maskText(stubLongLines(side.map(({ text }) => text).join('\n')), path)).text.split('\n');
    for (const [i, line] of side.entries()) {
      const fromFile = known.size > 0 ? known.get(fingerprint(line.text)) : undefined;
      const text = fromFile ?? maskKeyLine(masked[i] ?? '', [side[i - 1], side[i + 1]]);
      if (text !== line.text) altered.set(line, text);
    }
  }
  return { lines: lines.map((line) => (altered.has(line) ? { ...line, text: altered.get(line) ?? '' } : line)) };
}

/** A hunk may show only the middle of a key, from a version of the file that is not at hand. */
function maskKeyLine(text: string, neighbours: readonly (DiffLine | undefined)[]): string {
  const isKey = looksLikeKeyLine(text) && neighbours.some((line) => line && looksLikeKeyLine(line.text));
  return isKey ? text.replace(/[A-Za-z0-9+/]{64,}/, redaction(PRIVATE_KEY)) : text;
}
