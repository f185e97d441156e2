/** Aborts `work` with `reason` after `ms`. Node 20 may collect an AbortSignal.timeout that only AbortSignal.any holds. */
export async function withDeadline<T>(
  { ms, reason, signal }: { ms: number; reason: Error; signal: AbortSignal },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(reason), ms);
  const either = AbortSignal.any([signal, deadline.signal]);
  try {
    return await work(either);
  } catch (error) {
    throw either.aborted ? either.reason : error;
  } finally {
    clearTimeout(timer);
  }
}
