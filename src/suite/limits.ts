/** Far above real use. A suite past one of them is refused. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  cases: 5000,
  /** Steps and assertions in a file, once examples, hooks and own sentences are expanded. */
  steps: 500_000,
  /** Of all the arguments that own sentences are passed in that expansion. */
  argumentCharacters: 10_000_000,
  sentences: 1000,
  /** How deep own sentences may use each other. */
  nesting: 20,
  users: 20,
  aliases: 10_000,
  /** Values of any kind, once aliases are expanded. */
  values: 500_000,
  depth: 32,
  /** Of a `request` step's body and of its answer. These are known only when the step runs. */
  requestBytes: 32 * 1024 * 1024,
};

/** The error of the bundle's copy of Playwright for an answer past that limit. */
export const RESPONSE_TOO_LARGE = 'the response is too large';
