import type { IndexedFile } from '@germane/code-index';
import { isCallable, memoize } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { ImportGraph } from '../import-graph.js';
import { isBuiltInMember } from '../language-rules.js';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { isScalar } from './library-names.js';
import type { Modules } from './modules.js';
import { preferring } from './overloads.js';
import { mismatchOf } from './signatures.js';
import {
  type Evaluation,
  EXTENDED,
  entitiesIn,
  named,
  UNKNOWN,
  type Usage,
  type Value,
  type Values,
} from './values.js';

/** How well a receiver fits the type that a function extends. The greater wins. */
const FIT = { none: 0, possible: 1, anyType: 2, subtype: 3, exact: 4 };

/** Finds the extension functions of Kotlin, C# and Scala, which are called as members of a type that does not have them. */
export class Extensions {
  constructor(
    private readonly imports: ImportGraph,
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly modules: Modules,
    private readonly evaluation: Evaluation,
  ) {}

  /** Undefined where none can be meant. */
  of(receiver: Value, name: string, usage: Usage, from: IndexedFile): Values | undefined {
    if (!recordOf(from.language).hasExtensionFunctions || usage.kind === 'type') return undefined;
    const { extensions, hasRivals } = this.seenFrom(from)(name);
    const { keepsFieldsApart } = recordOf(from.language);
    const usable = extensions.filter(({ kind }) => !keepsFieldsApart || isCallable(kind) === (usage.kind === 'call'));
    const candidates = preferring(usable, (one) => this.accepts(one, usage));
    const fits = candidates.map((one) => this.fitOf(receiver, one));
    const best = Math.max(FIT.none, ...fits);
    if (best === FIT.none) return undefined;
    const chosen = candidates.filter((_, i) => fits[i] === best);
    const isAccepted = chosen.some((one) => this.accepts(one, usage));
    // A library's type may have a member of that name itself, and an unknown one may be any of the workspace's.
    if (!isAccepted && (receiver.is !== 'instance' || best === FIT.possible)) return undefined;
    if (best === FIT.possible && (isBuiltInMember(name) || (receiver.is === 'unknown' && hasRivals))) return UNKNOWN;
    return chosen.flatMap((one) => named([one], this.bindingsOf(one, receiver)));
  }

  /** Those that the file imports or shares a package with. C# can import them from afar, so failing that, all count. */
  private readonly seenFrom = memoize((file: IndexedFile) =>
    memoize((name: string): { extensions: readonly Entity[]; hasRivals: boolean } => {
      const isExtension = (one: Entity): boolean => this.entities.factsOf(one).receiver !== undefined;
      const namesakes = this.entities.everywhere(name, file);
      const imported = this.modules.imported(file, name);
      const isOpen = (one: Entity): boolean =>
        one.file === file || (one.exported && this.imports.openTo(file.path).has(one.file.path));
      const all = namesakes.filter((one) => isExtension(one) && (one.exported || one.file === file));
      const isInScope = (one: Entity): boolean => isOpen(one) || !this.entities.isImportable(one);
      const extensions = imported
        ? [...new Set([...entitiesIn(imported).filter(isExtension), ...all.filter((one) => one.file === file)])]
        : preferring(all.filter(isInScope), isOpen);
      return { extensions, hasRivals: namesakes.some((one) => one.container !== undefined && !isExtension(one)) };
    }),
  );

  private accepts(extension: Entity, { arguments: given }: Usage): boolean {
    const { parameters } = this.entities.factsOf(extension);
    return !parameters || !given || !mismatchOf(parameters, given);
  }

  /** Which of a library's types extend which is not known. */
  private fitOf(receiver: Value, extension: Entity): number {
    const [wanted] = this.extendedBy(extension);
    if (wanted?.is === 'generic' || wanted?.is === 'unknown' || !wanted)
      return receiver.is === 'unknown' ? FIT.possible : FIT.anyType;
    if (receiver.is === 'unknown') return FIT.possible;
    const lineage = receiver.is === 'instance' ? [receiver, ...this.hierarchy.ancestorsOf(receiver.type)] : [receiver];
    const position = lineage.findIndex((one) => nameOf(one) === nameOf(wanted));
    if (position >= 0) return position === 0 ? FIT.exact : FIT.subtype;
    const mayExtend = (one: Value): boolean =>
      one.is === 'library'
        ? wanted.is === 'library' &&
          (one.name === '' || !isScalar(wanted.name) || isScalar(one.name) || one.owner !== undefined)
        : one.is !== 'instance';
    return lineage.some(mayExtend) ? FIT.possible : FIT.none;
  }

  /** `fun <T> T.f()` and `fun <T> List<T>.f()` learn `T` from their receiver. */
  private bindingsOf(extension: Entity, receiver: Value): Map<string, Values> {
    const [wanted] = this.extendedBy(extension);
    const [held] = (wanted?.is === 'library' && wanted.holds.at(-1)) || [];
    const bindings = new Map<string, Values>([[EXTENDED, [receiver]]]);
    if (wanted?.is === 'generic') bindings.set(wanted.name, [receiver]);
    if (held?.is === 'generic' && receiver.is === 'library') bindings.set(held.name, receiver.holds.at(-1) ?? UNKNOWN);
    return bindings;
  }

  private extendedBy(extension: Entity): Values {
    return this.evaluation.evaluate(extension.file, this.entities.factsOf(extension).receiver);
  }
}

/** A literal is a `string`, whether the language calls its type that or `String`. */
function nameOf(type: Value): unknown {
  return type.is === 'instance' ? type.type : type.is === 'library' ? type.name.toLowerCase() : type;
}
