import { type Destinations, isProductName } from './destinations.js';
import { type Draft, gatedFor, NEW_FILE, textOf } from './match/draft.js';
import type { Drafts } from './match/drafts.js';
import { mismatchError } from './match/mismatch.js';
import { reviseWhole } from './match/revise.js';
import { holdsLines, lossTo } from './match/whole-file-loss.js';
import { addsImportOf } from './new-imports.js';
import { refusal } from './refusal.js';
import { ASK_FOR_EDITS, type CodeBlock } from './reply/edit.js';
import { blankEdges, indentOf, isBlank } from './reply/lines.js';
import { looksLikeFile } from './reply/naming.js';
import {
  changesFilesByShell,
  isKnownLanguage,
  isMeantAsChange,
  isOtherLanguage,
  type Purpose,
  purposeOf,
} from './reply/purpose.js';

/** A code block and the file that it names. */
interface Named {
  readonly block: CodeBlock;
  /** For messages. */
  readonly name: string;
  readonly path: string;
  readonly purpose: Purpose;
  /** The path is the block's title, and not just a word of the sentence before it. */
  readonly isTitled: boolean;
}

/**
 * Accounts for a reply's plain code blocks. One that is a whole file is written. One that only shows something is left
 * out, with a warning if it names a file. One that is meant as a change but cannot be written refuses the reply.
 */
export class WholeFiles {
  /** Blocks for files that exist. They wait until the edits are made, since they may only show the result. */
  private readonly waiting: Named[] = [];
  /** Blocks for missing files that the prose does not clearly ask for. The other edits may turn out to need them. */
  private readonly unannounced: Named[] = [];
  private readonly written = new Set<string>();

  constructor(
    private readonly drafts: Drafts,
    private readonly destinations: Destinations,
    private readonly warnings: string[],
    private readonly force: boolean,
  ) {}

  /** A block that is the reply's only block or edit may be for the default file. */
  async take(block: CodeBlock, isOnlyEdit: boolean): Promise<void> {
    const name = `The block at line ${block.replyLine} of the reply`;
    const names = await this.filesNamedBy(block, isOnlyEdit);
    const [given, ...others] = names.filter((path) => !isOtherLanguage(block, path));
    if (given === undefined) {
      if (changesFilesByShell(block)) this.warnings.push(`${name} has commands that change files. They were not run.`);
      else if (names[0]) this.warnings.push(`${name} is not in the language of ${names[0]}, and was left out.`);
      else if (isMeantAsChange(block)) this.warnings.push(`${name} names no file, and was left out.`);
      return;
    }
    const isTitled = block.path !== undefined && mayNameFileOf(block, given);
    const named = { block, name, path: given, purpose: purposeOf(block), isTitled };
    const existing = await this.destinations.existing(given);
    if (named.purpose === 'example') {
      if (existing.length + others.length > 0 || block.doubt) return this.leaveOut(named, 'is an example');
      return void this.unannounced.push(named);
    }
    if (others.length > 0) return this.cannotWrite(named, `may as well be for ${others[0]}`);
    if (block.doubt) return this.cannotWrite(named, block.doubt);

    const [path, another] = existing;
    const isNamesake = path !== undefined && !given.endsWith(path) && named.purpose === 'new file';
    if (path === undefined || (isNamesake && /\bcreate|\bnew\b/i.test(block.sentence ?? ''))) return this.create(named);
    if (another) return this.cannotWrite({ ...named, path }, `may as well be for ${another}`);
    this.waiting.push({ ...named, path });
  }

  async finish(): Promise<void> {
    for (const named of this.waiting) await this.replace(named);
    for (const named of this.unannounced) {
      const isNeeded = !this.written.has(named.path) && (await addsImportOf(this.drafts.changes(), named.path));
      if (isNeeded) await this.writeNew(named);
      else if (named.purpose === 'example') this.leaveOut(named, 'is an example');
      else this.cannotWrite(named, 'is not clearly a new file');
    }
  }

  private async filesNamedBy(block: CodeBlock, isOnlyEdit: boolean): Promise<string[]> {
    const { path, addressed = [], newMentions = [], mentions = [], sentence = '' } = block;
    if (path !== undefined) return [path];
    const { defaultPath } = this.destinations;
    // "Create a.test.ts for a.ts" names two files, of which one is new.
    const fresh: string[] = [];
    for (const mention of newMentions)
      if ((await this.destinations.existing(mention)).length === 0) fresh.push(mention);
    // A file of a kind that Germane does not know, such as `schema.prisma`, counts where it is quoted as new.
    const isFile = (mention: string): boolean =>
      looksLikeFile(mention) ||
      (newMentions.includes(mention) && sentence.includes(`\`${mention}\``) && mayNameFileOf(block, mention));
    const candidates = [fresh, newMentions, addressed, mentions].map((list) =>
      list.filter((mention) => isFile(mention) && !isProductName(mention) && !mention.includes(' ')),
    );
    const named = candidates.find((list) => list.length > 0) ?? (isOnlyEdit && defaultPath ? [defaultPath] : []);
    return [...new Set(named)];
  }

  private async create(named: Named): Promise<void> {
    const { block, path, purpose, isTitled } = named;
    const lines = withoutBlankEdges(block.lines);
    const definesIt = new RegExp(`\\b(?:function|class|const) ${path.replace(/\W.*/, '')}\\b`);
    if (isProductName(path) && !lines.some((line) => definesIt.test(line)) && !block.newMentions?.length)
      return this.leaveOut(named, `may not be a file at all. To make it one, write ./${path}`);
    const isFragment = purpose === 'part' || indentOf(lines[0] ?? '') !== '';
    // Without a title, a part of a missing file is only advice, as in "add this to your .env".
    const reason = 'is a part of a file that is not there to edit';
    if (isFragment) return isTitled ? this.cannotWrite(named, reason) : this.leaveOut(named, reason);
    const { sentence = '', newMentions } = block;
    const isAnnounced = sentence.includes(path)
      ? purpose === 'new file' || purpose === 'whole file'
      : newMentions?.includes(path) && /\b(?:contain|content|following|code)/i.test(sentence);
    if (isTitled || isAnnounced) await this.writeNew(named);
    else this.unannounced.push(named);
  }

  private async writeNew(named: Named): Promise<void> {
    const { block, name } = named;
    const path = this.destinations.newPath(block.path ? block : { path: named.path }, name);
    await this.write({ ...named, path }, (await this.drafts.get(path)) ?? NEW_FILE, withoutBlankEdges(block.lines));
  }

  private async replace(named: Named): Promise<void> {
    const { block, name, path, purpose, isTitled } = named;
    const draft = await this.drafts.get(path);
    const lines = withoutBlankEdges(withOwnComment(block, draft));
    const isQuote = draft && [draft.lines, draft.original].some((own) => holdsLines({ lines: own }, lines));
    const isSame = draft && textOf(draft).trim() === lines.join('\n').trim();
    if (isSame || (isQuote && purpose !== 'whole file' && !isAsLong(draft, lines)))
      return this.leaveOut(named, 'only quotes the file');
    if (this.written.has(path)) return this.cannotWrite(named, 'is the second block for that file');
    if (!draft || this.drafts.isChanged(path)) return this.leaveOut(named, 'is for a file that has edits of its own');
    if (!isTitled && purpose === 'part') return this.cannotWrite(named, 'is only a part of the file');

    const loss = draft.lines.some(({ text }) => !isBlank(text)) ? await lossTo(draft, lines, path) : undefined;
    const what = loss && (await gatedFor(draft, loss.what));
    if (loss?.suggestsPart && purpose !== 'whole file')
      return this.cannotWrite(named, `may be only a part of the file, and would drop ${what}`);
    await this.write(named, draft, lines);
    if (loss) this.warnings.push(`${name} replaces all of ${path}, which loses ${what}.`);
  }

  private async write({ name, path }: Named, draft: Draft, lines: readonly string[]): Promise<void> {
    const result = reviseWhole(draft, lines, { path, definitions: [], force: this.force });
    if (!('draft' in result)) throw await mismatchError(`${name} (${path})`, draft, result);
    this.drafts.set(path, result.draft);
    this.written.add(path);
    this.destinations.lastPath = path;
    for (const warning of result.warnings) this.warnings.push(`${name} (${path}) ${await gatedFor(draft, warning)}`);
  }

  /** To apply the rest without a block that is meant as a change would leave the code half changed. */
  private cannotWrite(named: Named, reason: string): void {
    const { block, purpose, isTitled } = named;
    const isMeant = isTitled || (purpose === 'unsaid' ? block.addressed?.length : purpose !== 'remark');
    const remedy = `${ASK_FOR_EDITS} To apply the rest without it, add --force.`;
    if (isMeant && !this.force) throw refusal(`${named.name} (${named.path})`, reason, remedy, 'force-edit');
    this.leaveOut(named, reason);
  }

  private leaveOut({ name, path }: Named, reason: string): void {
    this.warnings.push(`${name} (${path}) was left out: it ${reason}.`);
  }
}

/** Above code in a known language, a name such as `app.logger` only has the shape of a path. */
function mayNameFileOf(block: CodeBlock, name: string): boolean {
  return looksLikeFile(name) || !isKnownLanguage(block) || !/^[\w.]+\.\w+$/.test(name);
}

/** The comment that names a file is the reply's, unless the file has it too. */
function withOwnComment({ lines, pathComment }: CodeBlock, draft: Draft | undefined): readonly string[] {
  const isOwn = pathComment && draft?.lines[pathComment.index]?.text.trim() === pathComment.text.trim();
  return isOwn ? lines.toSpliced(pathComment.index, 0, pathComment.text) : lines;
}

function withoutBlankEdges(lines: readonly string[]): readonly string[] {
  const [head, tail] = blankEdges(lines);
  return lines.slice(head, lines.length - tail);
}

/** A block that quotes all of a file's lines with other spacing is a change of layout. */
function isAsLong(draft: Draft, lines: readonly string[]): boolean {
  const count = (texts: readonly string[]): number => texts.filter((text) => !isBlank(text)).length;
  return draft.lines === draft.original && count(lines) === count(draft.lines.map(({ text }) => text));
}
