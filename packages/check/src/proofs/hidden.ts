import type { IndexedFile } from '@germane/code-index';
import { folderOf, stemOf } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Revision, Version } from '../change/revisions.js';
import type { Finding } from '../finding.js';

/** The uses, in other files, of a definition that those files may no longer see. */
export function usesOfHidden(change: ExaminedChange): Finding[] {
  return change.revisions.concat(exportsDropped(change)).flatMap(({ before, after, name, cause }) => {
    if (!before || !after) return [];
    const entity = after.definition;
    const isNowPrivate = isPrivate(after) && !isPrivate(before);
    const isUnexported = before.definition.exported && !entity.exported;
    if (!isNowPrivate && !isUnexported) return [];
    const reason = `${name} is ${isNowPrivate ? 'now private' : 'no longer exported'}`;
    return change
      .usesOf(entity)
      .filter(({ targets }) => targets.every(({ file }) => file === entity.file))
      .filter(({ file }) => file !== entity.file && (isNowPrivate || !stillSees(change, file, after)))
      .filter(({ file }) => !isPartOfOwner(change, file, entity))
      .map(
        ({ file, use }): Finding => ({
          path: file.path,
          line: use.line,
          certainty: 'breaks',
          kind: 'removed',
          reason,
          cause,
        }),
      );
  });
}

/** Definitions that are unchanged, but are left out of a list such as `export { a, b }`. */
function exportsDropped(change: ExaminedChange): Revision[] {
  const edited = new Set(change.revisions.map(({ after }) => after?.definition));
  return change.files.flatMap((changed) => {
    const { file, earlier } = changed;
    const wereExported = earlier?.syntax.definitions.filter(({ exported, container }) => exported && !container) ?? [];
    return wereExported.flatMap((definition): Revision | [] => {
      const entities = file ? change.graph.entities.named(file, definition.name) : [];
      const entity = entities.find(({ container, local }) => !container && !local);
      if (!entity || edited.has(entity) || entities.some(({ exported }) => exported)) return [];
      const after = change.versionOf(entity);
      const cause = { path: entity.file.path, line: entity.nameLine };
      return { changed, before: { ...after, definition }, after, namesakes: [], name: entity.name, cause };
    });
  });
}

function isPrivate({ header, definition }: Version<Entity> | Version): boolean {
  const modifiers = header.slice(0, header.lastIndexOf(definition.name));
  return /(?:^|\n)(?:\w+ )*(?:file)?private [^(),]*$/.test(modifiers);
}

function stillSees(change: ExaminedChange, user: IndexedFile, { definition, header }: Version<Entity>): boolean {
  const { file, container, name } = definition;
  switch (recordOf(file.language).unexportedScope) {
    case 'file': {
      const { exports = [] } = change.view.syntax(file.path).facts ?? {};
      return container !== undefined || exports.some(({ of }) => of?.name === name || of?.kind !== 'name');
    }
    case 'module': {
      const isFolderRoot = /^(?:mod|lib|main)$/.test(stemOf(file.path));
      return user.path.startsWith(`${isFolderRoot ? folderOf(file.path) : file.path.replace(/\.\w+$/, '')}/`);
    }
    case 'package':
      return (
        user.package === file.package ||
        /\bprotected\b/.test(header) ||
        change.graph.entities.parentOf(definition)?.kind === 'interface'
      );
    default:
      return true;
  }
}

/** A partial class sees its private members from each of its files. */
function isPartOfOwner({ graph }: ExaminedChange, file: IndexedFile, member: Entity): boolean {
  const owner = graph.hierarchy.ownerTypeOf(member);
  return owner !== undefined && graph.hierarchy.partsOf(owner).some((part) => part.file === file);
}
