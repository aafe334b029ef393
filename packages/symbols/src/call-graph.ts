import type { IndexView } from '@germane/code-index';
import { hasLine, isCallable, memoize, qualifiedName, type Reference } from '@germane/core';
import type { Entity } from './graph/entities.js';
import type { NameResolver } from './name-resolver.js';

/** One call, from the definition around it to one that it may run. */
export interface Call {
  readonly from: Entity;
  readonly to: Entity;
  readonly line: number;
  /** The member of an interface or a base class that the call names, where `to` is one version of it. */
  readonly dispatch?: string;
  /** The receiver's type is not known, and `to` is only the likeliest definition of the name. */
  readonly isGuess?: true;
  /** `to` is named without being called, so whatever receives it may call it. */
  readonly isCallback?: true;
}

/** The least chance at which a guess counts as a call. */
const MIN_GUESS = 0.3;

/** The calls that definitions make. */
export class CallGraph {
  constructor(
    private readonly view: IndexView,
    private readonly names: NameResolver,
  ) {}

  /** In order of line. Those of the functions nested in it count too. */
  readonly callsFrom = memoize((from: Entity): Call[] => this.usesIn(from).flatMap((use) => this.callsAt(from, use)));

  /** The functions that a definition hands to other code. */
  callbacksOf(from: Entity): Call[] {
    const { graph } = this.names;
    return this.usesIn(from)
      .filter(({ kind }) => kind === 'value')
      .flatMap((use) =>
        graph
          .resolve(from.file, use)
          .targets.filter((to) => isCallable(to.kind) && !graph.isCalledByNaming(to))
          .map((to): Call => ({ from, to, line: use.line, isCallback: true })),
      );
  }

  private usesIn(from: Entity): Reference[] {
    const { references } = this.view.syntax(from.file.path);
    return references.filter(({ line, kind }) => kind !== 'type' && line >= from.nameLine && hasLine(from, line));
  }

  private callsAt(from: Entity, use: Reference): Call[] {
    const { graph } = this.names;
    const { line } = use;
    const runs = (target: Entity): boolean =>
      use.kind === 'call' ? target.kind !== 'module' : graph.isCalledByNaming(target);
    const { targets, receivers, isInDoubt } = graph.resolve(from.file, use);
    if (isInDoubt) {
      const guesses = this.names.guess(from.file, use).filter(({ chance }) => chance >= MIN_GUESS);
      const entities = guesses.flatMap(({ symbol }) => graph.entities.find(symbol) ?? []);
      return entities.filter(runs).map((to) => ({ from, to, line, isGuess: true }));
    }
    const dispatch = targets[0] ? qualifiedName(targets[0]) : `${receivers[0]?.name}.${use.name}`;
    const overrides = receivers.flatMap((type) => graph.dispatch.versionsOf(type, use.name));
    return [
      ...targets.filter(runs).map((to) => ({ from, to, line })),
      ...overrides.filter(runs).map((to) => ({ from, to, line, dispatch })),
    ];
  }
}
