/** Environment variables, which only the entry points read from the process. */
export type Environment = Readonly<Record<string, string | undefined>>;
