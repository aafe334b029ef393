import { type Definition, hasLine, isType } from '@germane/core';
import type { Parameter } from '@germane/core/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Version } from '../change/revisions.js';
import type { NewSignature } from '../change/signature-changes.js';
import { lineageOf } from './lineage.js';

/** Python's ways to have a constructor made from a class's annotated fields. */
const DATA_CLASS = /^@(?:\w+\.)?(?:dataclass|define|frozen)\b|\((?:\w+\.)?NamedTuple\)/m;
/** A record's constructor takes the fields in its header. */
const RECORD = /\brecord\s+\w+[^(]*\(/;

/** The constructors that nobody wrote, and whose fields a change edits. */
export function generatedConstructors(change: ExaminedChange): NewSignature[] {
  return change.revisions.flatMap(({ before, after, changed, cause }): NewSignature | [] => {
    if (!before || !after || !isType(after.definition.kind) || ![before, after].every(isDataClass)) return [];
    const entity = after.definition;
    const constructors = ['__init__', entity.name].flatMap((name) => change.graph.memberOf(entity, name));
    if (constructors.some((one) => change.graph.entities.factsOf(one).parameters)) return [];
    const inherited = lineageOf(change, entity)
      .slice(1)
      .reverse()
      .map((base) => change.versionOf(base))
      .filter(isDataClass)
      .flatMap((base) => fieldsOf(base, change.graph.entities.all(base.definition.file)));
    const withInherited = (own: Parameter[]): Parameter[] => [
      ...new Map([...inherited, ...own].map((field) => [field.name, field])).values(),
    ];
    return {
      entity,
      before: [{ parameters: withInherited(fieldsOf(before, changed.earlier?.syntax.definitions ?? [])) }],
      after: { parameters: withInherited(fieldsOf(after, change.graph.entities.all(entity.file))) },
      isCertain: RECORD.test(after.header) || before.header === after.header,
      cause,
    };
  });
}

function isDataClass({ header }: Version): boolean {
  return DATA_CLASS.test(header) || RECORD.test(header);
}

function fieldsOf({ definition: type, header, lines }: Version, all: readonly Definition[]): Parameter[] {
  const members = all.filter((one) => one.container?.endsWith(type.name) && hasLine(type, one.nameLine));
  if (RECORD.test(header)) {
    const components = members.filter(({ kind, nameLine }) => kind === 'field' && hasLine(type.signature, nameLine));
    return components.map(({ name }) => ({ name, need: header.includes(`... ${name}`) ? 'rest' : 'required' }));
  }
  return members.flatMap(({ name, startLine, endLine }): Parameter | [] => {
    const text = lines
      .slice(startLine - 1, endLine)
      .join(' ')
      .trim();
    if (!text.startsWith(`${name}:`) || /\bClassVar\b|\bKW_ONLY\b|init=False/.test(text)) return [];
    const hasDefault = /=\s*(?:\w+\.)?field\(/.test(text) ? /default|factory/.test(text) : text.includes('=');
    return { name, need: hasDefault ? 'optional' : 'required' };
  });
}
