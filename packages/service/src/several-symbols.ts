import { GermaneError, type Warned } from '@germane/core';
import type { Engine, SymbolAnswer, SymbolOptions } from '@germane/engine';

export interface NamedAnswer extends SymbolAnswer, Warned {
  /** As it was asked for. */
  readonly name: string;
  /** Why there is no answer for this name. */
  readonly error?: string;
}

/** Puts one query about each name. A name that is unknown or ambiguous fails the call only if every name does. */
export async function answersFor(
  names: readonly string[],
  options: Omit<SymbolOptions, 'name'>,
  engine: Pick<Engine, 'symbol'>,
): Promise<NamedAnswer[]> {
  const answers: NamedAnswer[] = [];
  const failures: GermaneError[] = [];
  for (const name of new Set(names)) {
    try {
      answers.push({ name, ...(await engine.symbol({ ...options, name })) });
    } catch (error) {
      if (!(error instanceof GermaneError) || !['symbol-not-found', 'ambiguous-symbol'].includes(error.code))
        throw error;
      failures.push(error);
      answers.push({ name, error: describe(error), results: [], total: 0, complete: false, warnings: [] });
    }
  }
  const last = failures.at(-1);
  if (!last || failures.length < answers.length) return answers;
  const message = [...failures.slice(0, -1).map(describe), last.message].join(' ');
  throw new GermaneError(last.code, message, last.remedy, { action: last.action });
}

/** The warnings of all the answers, each once. */
export function warningsOf(answers: readonly NamedAnswer[]): string[] {
  return [...new Set(answers.flatMap(({ warnings }) => warnings))];
}

function describe({ message, remedy }: GermaneError): string {
  return `${message} ${remedy}`;
}
