import { languageOf } from '@germane/syntax';
import { firstSyntaxError } from '@germane/syntax/internal';
import type { ProposedFile } from './match/drafts.js';

/** Names each file that parsed, or is new, and does not parse now. Grammars lag behind languages, so this only warns. */
export async function syntaxWarnings(files: readonly ProposedFile[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const { path, oldPath = path, change, before, after } of files) {
    // These kinds of JSON are more than JSON.parse takes.
    if (change === 'deleted' || before === after || /\.json[c5l]$/i.test(path)) continue;
    const { id, name } = languageOf(path, after);
    const line = await firstSyntaxError(after, id);
    if (line === undefined) continue;
    if (change === 'added') warnings.push(`${path} does not parse as ${name}: see its line ${line}.`);
    else if ((await firstSyntaxError(before, languageOf(oldPath, before).id)) === undefined)
      warnings.push(`${path} no longer parses as ${name}: see its line ${line}.`);
  }
  return warnings;
}
