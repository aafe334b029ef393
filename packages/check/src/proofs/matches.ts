import type { IndexedFile } from '@germane/code-index';
import { memoize, uniqueBy } from '@germane/core';
import { familyOf } from '@germane/symbols';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import { type NewVariants, newVariants } from '../change/variants.js';
import { certaintyOf, type Finding } from '../finding.js';
import { type Match, matchesIn } from '../text/matches.js';
import { hasWord, linesWith, wordPattern } from '../text/words.js';

const MAX_CHUNKS = 400;
/** A fallback that the type checker holds to be unreachable. */
const ASSERTS_NEVER = /\bnever\b|assert_?never/i;

/** The matches that name every older variant of a type, and not a new one. */
export function incompleteMatches(change: ExaminedChange): Finding[] {
  const matchesOf = memoize((file: IndexedFile) => matchesIn(change.codeOf(file)));
  return newVariants(change).flatMap((variants) =>
    filesNaming(change, variants).flatMap((file) =>
      matchesOf(file).flatMap((match) => judge(change, variants, file, match) ?? []),
    ),
  );
}

function judge(change: ExaminedChange, variants: NewVariants, file: IndexedFile, match: Match): Finding | undefined {
  const { type, added, others, cause } = variants;
  const names = (variant: string): boolean => match.labels.some(({ text }) => hasWord(text, variant));
  const missing = added.find((variant) => !names(variant));
  if (missing === undefined || !others.every(names) || !isOfType(change, variants, file, match)) return undefined;
  const { exhaustiveMatch } = recordOf(file.language);
  const isEnforced =
    match.fallback === undefined ? exhaustiveMatch?.test(match.header) : ASSERTS_NEVER.test(match.fallback);
  const isOptional = /\bcfg\b/.test(change.lineOf(type?.file ?? file, cause.line - 1));
  const reason = `it handles every ${type ? type.name : `sibling of ${missing}`} but ${type ? 'the new ' : ''}${type ? missing : 'not that'}`;
  const certainty = certaintyOf(type !== undefined && isEnforced === true && !isOptional);
  return { path: file.path, line: match.line, certainty, kind: 'match', reason, cause };
}

/** Another type may have variants of the same names, even on the same line. */
function isOfType(change: ExaminedChange, { entities, others }: NewVariants, file: IndexedFile, match: Match): boolean {
  const [first] = entities;
  if (!first) return others.length > 1;
  const label = match.labels.find(({ text }) => hasWord(text, first.name)) as Match['labels'][number];
  const at = label.text.search(wordPattern(first.name));
  const qualifier = /(\w+)(?:::|\.)$/.exec(label.text.slice(0, at))?.[1];
  const line = change.codeOf(file).lineAt(label.offset + at);
  const use = change.view
    .referencesNamed(file, first.name)
    .find((one) => one.line === line && one.qualifier === qualifier);
  const { targets = [] } = use ? change.graph.resolve(file, use) : {};
  // Java and Swift write a variant without its type, and then only its name can tell.
  return targets.length > 0 ? targets.includes(first) : qualifier === undefined && isOnlyOwner(change, entities, file);
}

function isOnlyOwner({ graph }: ExaminedChange, variants: NewVariants['entities'], from: IndexedFile): boolean {
  const ownersOf = (name: string): string[] =>
    graph.entities.everywhere(name, from).map(({ file, container }) => `${file.path} ${container}`);
  const [first = [], ...rest] = variants.map(({ name }) => ownersOf(name));
  return new Set(first.filter((owner) => rest.every((owners) => owners.includes(owner)))).size === 1;
}

function filesNaming({ view }: ExaminedChange, { others, cause }: NewVariants): IndexedFile[] {
  const [longest = ''] = others.toSorted((a, b) => b.length - a.length);
  const family = familyOf(view.file(cause.path)?.language ?? '');
  const files = [...view.filesUsing(longest), ...linesWith(view, longest, MAX_CHUNKS).map(({ file }) => file)];
  return uniqueBy(files, (file) => file).filter(({ language }) => familyOf(language) === family);
}
