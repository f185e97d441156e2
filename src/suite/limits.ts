/** Far above real use. A suite past one of them is refused. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  cases: 5000,
  aliases: 10_000,
  /** Values of any kind, once aliases are expanded. */
  values: 500_000,
  depth: 32,
  /** Of a `request` step's body and of its answer. These are known only when the step runs. */
  requestBytes: 32 * 1024 * 1024,
};

/** The error of the bundle's copy of Playwright for an answer past that limit. */
export const RESPONSE_TOO_LARGE = 'the response is too large';
