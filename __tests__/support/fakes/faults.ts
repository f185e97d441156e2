// What the fake trackers share: their answers, and the ways in which a test can spoil one.

/** A server that closes an idle connection may do so just as a slow client sends on it, which looks like a lost write. */
export const KEEP_CONNECTIONS = { keepAliveTimeout: 0 };

export class Answer {
  constructor(status, body, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

/** `trouble` is the service's own body for a fault that gives none. */
export function faultPlan(trouble) {
  const faults = [];

  function take(call) {
    const fault = faults.find((candidate) => candidate.call === call && candidate.times > 0);
    if (!fault || fault.skip-- > 0) return undefined;
    fault.times--;
    return fault;
  }

  return {
    /** Spoils a call. `status` may be 'hang' or 'drop'; with `served`, only the answer is lost. */
    fail(call, { times = 1, skip = 0, ...fault }) {
      faults.push({ call, times, skip, ...fault });
    },
    /** Nothing, if the request is to get no answer. */
    async answer(request, call, serve) {
      const fault = take(call);
      if (!fault) return serve();
      if (fault.served) await serve();
      if (fault.status === 'drop') request.socket.destroy();
      if (['hang', 'drop'].includes(fault.status)) return undefined;
      return new Answer(fault.status, fault.body ?? trouble, fault.headers);
    },
  };
}
