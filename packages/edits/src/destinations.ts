import { posix } from 'node:path';
import { languageOf } from '@germane/syntax';
import type { EditableFiles } from './editable-files.js';
import { textOf } from './match/draft.js';
import type { Drafts } from './match/drafts.js';
import { refusal } from './refusal.js';
import type { Block, Hunk, Naming } from './reply/edit.js';
import { isBlank } from './reply/lines.js';
import { looksLikeFile, placesIn } from './reply/naming.js';

export const NAME_IT = 'Put the path on a line of its own before the edit.';

/** Turns the names in a reply into the files that its edits may be for. */
export class Destinations {
  /** The file of the last edit, which holds for a next one that names none. */
  lastPath: string | undefined;
  private allPaths: Promise<readonly string[]> | undefined;

  constructor(
    private readonly editable: EditableFiles,
    private readonly drafts: Drafts,
    readonly defaultPath: string | undefined,
    private readonly listFiles: () => Promise<readonly string[]> = async () => [],
  ) {
    this.lastPath = defaultPath;
  }

  /** The likeliest first. The edit is made in the one that it fits. */
  async of(edit: Block | Hunk, name: string): Promise<string[]> {
    const creates = edit.kind === 'block' && edit.body.slice(0, edit.dividers[0]).every(isBlank);
    if (creates) return this.ofNewFile(edit, name);
    const addressed = await this.existingOf(edit.addressed);
    if (addressed.length > 0) return addressed;
    for (const unknown of edit.path ? [] : (edit.addressed ?? []))
      if (await this.isSurelyFile(unknown, edit)) return [this.editable.resolve(unknown)];

    const mentioned = await this.existingOf([...(edit.mentions ?? []), ...this.modulesNamedBy(edit)]);
    const given = edit.path ?? this.lastPath;
    const found = given === undefined ? [] : await this.existing(this.editable.resolve(given));
    const named = given === undefined || found.length > 0 ? found : [this.editable.resolve(given)];
    return [...new Set(edit.path ? [...named, ...mentioned] : [...mentioned, ...named])];
  }

  /** The file with this path or, since models drop folders, those whose paths end with it. */
  async existing(given: string): Promise<string[]> {
    const path = this.editable.tryResolve(given);
    if (path === undefined) return [];
    if (await this.drafts.get(path)) return [path];
    if (this.defaultPath?.endsWith(`/${path}`)) return [this.editable.resolve(this.defaultPath)];
    if (!looksLikeFile(path) || /\s/.test(path) || given.startsWith('./')) return [];
    this.allPaths ??= this.listFiles();
    return (await this.allPaths).filter((other) => other.endsWith(`/${path}`) && this.editable.tryResolve(other));
  }

  /** The path of a new file, which the sentence that announces it may give more fully or contradict. */
  newPath({ path = '', newMentions: [announced] = [] }: Naming, name: string): string {
    if (announced === undefined || `/${path}`.endsWith(`/${announced}`)) return this.editable.resolve(path);
    if (announced.endsWith(`/${path}`)) return this.editable.resolve(announced);
    throw refusal(name, `is named both ${announced} and ${path}`, NAME_IT);
  }

  private async ofNewFile(edit: Block, name: string): Promise<string[]> {
    if (edit.path) return [this.newPath(edit, name)];
    const announced = edit.newMentions?.length
      ? edit.newMentions
      : edit.addressed?.filter((one) => !isProductName(one));
    const paths: string[] = [];
    for (const mention of announced ?? []) {
      const [path = this.editable.tryResolve(mention)] = await this.existing(mention);
      if (path !== undefined) paths.push(path);
    }
    if (announced?.length || this.lastPath === undefined) return [...new Set(paths)];
    return [this.editable.resolve(this.lastPath)];
  }

  private async existingOf(mentions: readonly string[] = []): Promise<string[]> {
    const paths: string[] = [];
    for (const mention of mentions) paths.push(...(await this.existing(mention)));
    return [...new Set(paths)];
  }

  /** A module or a class that the sentence gives as the place may be a file in the language of the last one. */
  private modulesNamedBy({ path, sentence = '' }: Naming): string[] {
    const extension = posix.extname(this.lastPath ?? '');
    return path === undefined && extension ? placesIn(sentence).map((name) => name + extension) : [];
  }

  /** For a name that no file has. `response.json` or `self.c` may be code, if the edit or its file has that code. */
  private async isSurelyFile(mention: string, edit: Block | Hunk): Promise<boolean> {
    if (mention.includes('/')) return true;
    if (isProductName(mention) || this.lastPath === undefined) return false;
    if (posix.extname(mention) === posix.extname(this.lastPath)) return true;
    const last = await this.drafts.get(this.editable.resolve(this.lastPath));
    const lines = edit.kind === 'block' ? edit.body : edit.rows.map(({ text }) => text);
    const isInCode = [last ? textOf(last) : '', ...lines].some((text) => text.includes(mention));
    return languageOf(mention).kind === 'code' && !isInCode;
  }
}

/** Such as Node.js. */
export function isProductName(word: string): boolean {
  return /^[A-Z][A-Za-z0-9]*\.js$/.test(word);
}
