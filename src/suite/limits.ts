/** Far above real use. A suite past one of them is refused before anything runs. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  cases: 5000,
  aliases: 10_000,
  /** Values of any kind, once aliases are expanded. */
  values: 500_000,
  depth: 32,
};
