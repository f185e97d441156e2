/** The tracker's server. Every version of an issue is kept, so that a list can show an old one. */
export class Store {
  /** Counts calls and changes. Lag is measured in it. */
  tick = 0;
  #versions = [];
  #onChange;

  /** `splitWrites` makes a status and a marker take a call each, as in Jira. */
  constructor({ splitWrites = false, onChange = () => {} } = {}) {
    this.splitWrites = splitWrites;
    this.#onChange = onChange;
  }

  get(id) {
    return this.#versions[id - 1].at(-1);
  }

  all() {
    return this.#versions.map((versions) => versions.at(-1));
  }

  behind(lagOf) {
    return this.#versions.flatMap((versions) => {
      const moment = this.tick - lagOf(versions[0].id);
      return versions.findLast(({ tick }) => tick <= moment) ?? [];
    });
  }

  /** `filer` is absent when a person acts. */
  add(fields, filer) {
    const id = String(this.#versions.length + 1);
    this.#versions.push([]);
    return this.change(
      id,
      { id, url: `https://tracker.example/${id}`, status: 'open', comments: [], ...fields },
      filer,
    );
  }

  change(id, fields, filer) {
    const before = this.get(id);
    const after = { ...before, ...fields, tick: ++this.tick };
    this.#versions[id - 1].push(after);
    this.#onChange({ before, after, fields, filer });
    return after;
  }
}

export const isTracked = (issue) => Boolean(issue.labelled && issue.marker && !issue.gone);
export const heldBy = (issue) => issue?.marker?.fingerprints.map(({ fingerprint }) => fingerprint) ?? [];
