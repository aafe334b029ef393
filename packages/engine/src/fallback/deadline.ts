export const TIMED_OUT: unique symbol = Symbol('timed out');

const TICK_MS = 50;

/**
 * Waits for work that another process does, and aborts it if it takes too long. Time is counted in timer ticks, so
 * that time in which this thread was blocked, and could not have received the answer, is not held against the work.
 */
export async function withDeadline<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | typeof TIMED_OUT> {
  const deadline = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let waited = 0;
  const expiry = new Promise<typeof TIMED_OUT>((resolve) => {
    timer = setInterval(() => {
      waited += TICK_MS;
      if (waited >= ms) resolve(TIMED_OUT);
    }, TICK_MS);
  });
  try {
    const result = await Promise.race([
      work(signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal),
      expiry,
    ]);
    if (result === TIMED_OUT) deadline.abort();
    return result;
  } finally {
    clearInterval(timer);
  }
}
