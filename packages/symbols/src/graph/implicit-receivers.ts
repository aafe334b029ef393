import type { IndexedFile } from '@germane/code-index';
import type { Expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import type { Entities } from './entities.js';
import type { Names } from './names.js';
import { accepts } from './signatures.js';
import { type Evaluation, isFunction, UNKNOWN, type Usage, type Value, type Values } from './values.js';

/** Looks for a bare name among the members of a block's own `this`, as in Kotlin's `apply`, before the scopes around it. */
export class ImplicitReceivers {
  constructor(
    private readonly entities: Entities,
    private readonly names: Names,
    private readonly evaluation: Evaluation,
  ) {}

  lookUp(file: IndexedFile, name: string, line: number, usage: Usage, receiver: Expression | undefined): Values {
    const membersOf = (objects: Values): Values => this.evaluation.memberOf(objects, name, usage, file);
    const takesCall = (one: Value): boolean =>
      one.is === 'named' &&
      one.entity.kind !== 'constructor' &&
      accepts(this.entities.factsOf(one.entity), usage.arguments);
    const objects = receiver && receiver.kind !== 'self' ? this.evaluation.valueOf(file, receiver) : [];
    const members = objects.length > 0 ? membersOf(objects) : [];
    if (members.some(takesCall)) return members.filter(takesCall);
    const found = this.names.lookUp(file, name, line, usage);
    if (!recordOf(file.language).hasExtensionFunctions) return found;
    const plain = found.filter((one) => !this.isExtension(one));
    // An extension function that is called bare needs some implicit receiver, most often the object around it.
    const self = plain.length < found.length ? this.names.self(file, line) : undefined;
    const extensions = self ? membersOf([self]).filter(takesCall) : [];
    if (extensions.length > 0) return extensions;
    if (plain.some(({ is }) => is !== 'unknown')) return plain;
    const isOnLibrary = objects.length > 0 && objects.every((one) => one.is === 'library' && one.name !== '');
    return isOnLibrary ? members : UNKNOWN;
  }

  /** The `this` that a block's type states, or else that of the code around the block. */
  selfOfBlock(file: IndexedFile, { of, items: [outer] }: Expression): Values {
    const stated = this.evaluation.evaluate(file, of).flatMap((type) => (isFunction(type) && type.self) || []);
    return stated.length > 0 ? stated : this.evaluation.evaluate(file, outer);
  }

  private isExtension(value: Value): boolean {
    return value.is === 'named' && value.entity.container !== undefined && this.entities.isImportable(value.entity);
  }
}
