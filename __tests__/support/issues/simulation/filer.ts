import { filingInputOf } from '../../../../src/issues/findings.ts';
import { reconcile } from '../../../../src/issues/reconcile.ts';
import { Conflict, UncertainWrite } from '../../../../src/issues/tracker.ts';
import { isTracked } from './store.ts';

const MOST_CALLS = 2000;
const NO_HISTORY = { relation: async () => undefined, branches: async () => undefined };

/** One process that files one report: the real `reconcile` over a Tracker on the store. */
export class Filer {
  calls = [];
  faults = new Set();
  warnings = [];
  /** By id, each issue as this filer first read it, other than in a list or in the course of a write. */
  seen = new Map();
  /** All the readings that it has not outdated by a write of its own. */
  readings = [];
  /** Absent if it was killed, or could not list. */
  result;
  #store;
  #history;
  #faultAt;
  #lagOf;
  #clock;

  /** `faultAt(call)` may give `refusal`, `kill` or, for a write, `lost answer` or `lost request`. */
  constructor(store, report, { history = NO_HISTORY, faultAt = () => undefined, lagOf = () => 0 } = {}) {
    this.report = report;
    this.#store = store;
    this.#history = history;
    this.#faultAt = faultAt;
    this.#lagOf = lagOf;
  }

  async run(clock) {
    this.#clock = clock;
    this.result = await reconcile({
      tracker: this.#tracker(),
      input: filingInputOf(this.report),
      history: this.#history,
      readOnly: undefined,
      signal: new AbortController().signal,
      attachmentsOf: async () => [],
      warn: (warning) => this.warnings.push(warning),
    }).catch((error) => {
      if (this.calls.length > 1 || this.faults.size === 0) throw error;
    });
  }

  get isEndless() {
    return this.calls.length > MOST_CALLS;
  }

  async #call(name, serve) {
    await this.#clock.turn();
    this.#store.tick++;
    this.calls.push(name);
    const fault = this.isEndless ? 'kill' : this.#faultAt(name);
    if (!fault) return serve();
    this.faults.add(fault);
    if (fault === 'kill') await this.#clock.die();
    if (fault === 'lost answer') serve();
    throw fault === 'refusal' ? new Error('refused') : new UncertainWrite('no answer');
  }

  #read(id) {
    if (!this.seen.has(id)) this.seen.set(id, this.#store.get(id));
    this.readings.push(this.#store.get(id));
    return this.#store.get(id);
  }

  #write(id, fields) {
    if (this.#store.get(id).gone) throw new Error('no such issue');
    this.readings = this.readings.filter((reading) => reading.id !== id);
    this.#store.change(id, fields, this);
  }

  async #update(issue, { marker: change, status }) {
    const { id } = issue;
    if (!change) return this.#call('write', () => this.#write(id, { status }));
    const changed = () =>
      this.#call('read', () => {
        const current = this.#store.get(id);
        if (!isTracked(current)) throw new Conflict(issue);
        return { marker: stored(change(current.marker)), basis: current.marker };
      });
    const fields = await changed();
    if (!status || !this.#store.splitWrites)
      return this.#call('write', () => this.#write(id, { ...fields, ...(status && { status }) }));
    await this.#call('write', () => this.#write(id, { status }));
    const again = await changed().catch(async (error) => {
      if (status === 'closed' && error instanceof Conflict)
        await this.#call('write', () => this.#write(id, { status: 'open' }));
      throw error;
    });
    return this.#call('write', () => this.#write(id, again));
  }

  #tracker() {
    const store = this.#store;
    return {
      lag: { tries: 4, pauseMs: 0 },
      list: () =>
        this.#call('list', () => {
          const listed = store.behind(this.#lagOf);
          if (store.all().some((issue, index) => issue !== listed[index])) this.faults.add('lag');
          return listed.filter(isTracked).map(asKnown);
        }),
      refresh: (issue) =>
        this.#call('refresh', () => {
          const current = this.#read(issue.id);
          if (current.gone) return { ...issue, status: 'closed', lost: current.gone };
          return isTracked(current) ? asKnown(current) : 'detached';
        }),
      originalOf: ({ id }) =>
        this.#call('originalOf', () => {
          const original = store.get(id).originalId && this.#read(store.get(id).originalId);
          return original && !original.gone ? asIssue(original) : undefined;
        }),
      create: (document, marker) =>
        this.#call('create', () => asKnown(store.add({ labelled: true, document, marker: stored(marker) }, this))),
      recentComments: ({ id }) => this.#call('recentComments', () => store.get(id).comments.slice(-50)),
      comment: ({ id }, blocks) =>
        this.#call('comment', () => {
          if (store.get(id).locked) throw new Error('locked');
          this.#write(id, { comments: [...store.get(id).comments, JSON.stringify(blocks)] });
        }),
      update: (issue, change) => this.#update(issue, change),
    };
  }
}

/** A new object for each write, so that one that came between a read and a write can be noticed. */
const stored = (marker) => ({ ...marker });
const asIssue = ({ id, url, status, locked }) => ({ id, url, status, lost: locked ? 'locked' : undefined });
const asKnown = (issue) => ({ ...asIssue(issue), marker: issue.marker });
