/** Sentences that are run on every library that has the page. */
export interface Task {
  /** Unique, in lower case with hyphens. */
  name: string;
  /** The name under which a library exports the page. */
  page: string;
  steps: string[];
  /** What the component must hold at the end. Leave it out if the component refuses the input, so the case must not pass. */
  state?: unknown;
  /** What else the component may hold after a stop, besides its first state, such as the first of two options. */
  harmless?: unknown[];
}
