import { groupBy, qualifiedName } from '@germane/core';
import { familyOf } from '../language-rules.js';
import { type Hit, type Inquiry, isSame, keyOf } from './inquiry.js';

/** Uses that spell the subject's name and mean something else. grep would list them, so a reader wonders where they went. */
export interface Namesake {
  /** With `path`, it is absent where the meaning is a library's or is not known. */
  readonly symbol?: string;
  readonly path?: string;
  readonly uses: number;
}

/** What the uses of the name that are not among `hits` mean, the commonest first. */
export function namesakesOf({ view, names: { graph }, subject }: Inquiry, hits: readonly Hit[]): Namesake[] {
  const listed = new Set(hits.map(keyOf));
  const meanings = view
    .filesUsing(subject.name)
    .filter(({ language }) => familyOf(language) === familyOf(subject.language))
    .flatMap((file) =>
      view
        .referencesNamed(file, subject.name)
        .filter(({ line }) => !listed.has(keyOf({ path: file.path, line })))
        .map((use) => graph.resolve(file, use).targets),
    )
    .filter((targets) => !targets.some((target) => subject.definitions.some((own) => isSame(target, own))));
  return [...groupBy(meanings, ([target]) => target)]
    .map(([target, { length }]) => ({ symbol: target && qualifiedName(target), path: target?.file.path, uses: length }))
    .sort((a, b) => b.uses - a.uses);
}
