/** The engine's process ended while a call was waiting for it. */
export class EngineStopped extends Error {
  readonly remedy = 'It starts again by itself, so retry. The Germane output channel may say why it stopped.';

  constructor() {
    super("Germane's engine stopped.");
  }
}
