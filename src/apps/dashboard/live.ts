import { EventEmitter, once } from 'node:events';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { streamSSE } from 'hono/streaming';
import { messageOf } from '../../shared/errors.ts';

/** What a page is sent: the latest job's events from the index `from` on, and how the job stands. */
export interface LiveUpdate<Event> {
  from: number;
  events: Event[];
  status: 'idle' | 'running' | 'stopping' | 'ended';
  error?: string;
}

type Work<Event> = (emit: (event: Event) => void, signal: AbortSignal) => Promise<void>;

/** One job at a time, whose events are kept until the next, so that a page that comes late or reloads misses none. */
export class Live<Event> {
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #shutdown: AbortSignal;
  #job: Omit<LiveUpdate<Event>, 'from'> = { events: [], status: 'idle' };
  #stopper: AbortController | undefined;

  constructor(shutdown: AbortSignal) {
    this.#shutdown = shutdown;
    shutdown.addEventListener('abort', () => this.#stop());
  }

  start(work: Work<Event>): void {
    this.#shutdown.throwIfAborted();
    if (this.#stopper) throw new HTTPException(409, { message: 'One is already running. Stop it or wait for it.' });
    const events: Event[] = [];
    this.#stopper = new AbortController();
    this.#change({ events, status: 'running', error: undefined });
    const emit = (event: Event): void => {
      events.push(event);
      this.#change({});
    };
    void work(emit, this.#stopper.signal)
      .then(() => undefined, messageOf)
      .then((error) => {
        this.#stopper = undefined;
        this.#change({ status: 'ended', error });
      });
  }

  /** GET /events and POST /stop, for `useLive` in the page. */
  routes(): Hono {
    return new Hono()
      .get('/events', (context) =>
        streamSSE(context, async (stream) => {
          const gone = new AbortController();
          stream.onAbort(() => gone.abort());
          for await (const update of this.#updates(gone.signal))
            await stream.writeSSE({ data: JSON.stringify(update) });
        }),
      )
      .post('/stop', (context) => {
        this.#stop();
        return context.json({});
      });
  }

  async *#updates(signal: AbortSignal): AsyncGenerator<LiveUpdate<Event>> {
    let sent: Event[] | undefined;
    let count = 0;
    while (!signal.aborted) {
      // Listening starts before the write, so that a change during a slow write is not missed.
      const changed = once(this.#changes, 'change', { signal }).catch(() => undefined);
      const { events } = this.#job;
      const from = events === sent ? count : 0;
      [sent, count] = [events, events.length];
      yield { ...this.#job, from, events: events.slice(from) };
      await changed;
    }
  }

  #stop(): void {
    if (!this.#stopper) return;
    this.#change({ status: 'stopping' });
    this.#stopper.abort();
  }

  #change(change: Partial<LiveUpdate<Event>>): void {
    this.#job = { ...this.#job, ...change };
    this.#changes.emit('change');
  }
}
