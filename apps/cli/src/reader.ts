import type { Engine, IndexProgress } from '@germane/engine';

/** The calls that change none of the user's files and ask no model. The service may answer these, since they can be retried. */
export interface Reader extends Pick<Engine, 'pack' | 'check' | 'search' | 'symbol' | 'outline' | 'dispose'> {
  /** A rename that is to be written never goes through the service. */
  readonly rename: Engine['rename'];
  readonly newBreaks: Pick<Engine['newBreaks'], 'begin' | 'take'>;
  readonly progress: { subscribe(listener: (progress: IndexProgress) => void): unknown };
}
