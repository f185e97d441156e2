/** The default export of `apps/<name>.ts`. The bench starts it with seed data, and runs `suites/<name>.tripwire.yaml`. */
export interface Program {
  /** The first is the one that the suite was written from, and the default. */
  versions: readonly [string, ...string[]];
  /** Installs the version unless it is cached. `dataDir` is empty, and is removed afterwards. */
  start(version: string, dataDir: string): Promise<RunningApp>;
}

export interface App extends Program {
  name: string;
}

export interface RunningApp {
  /** The suite runs once against each. */
  sites: Site[];
  /** Asks the app itself, not its pages, what the run did. */
  facts(): Promise<Fact[]>;
  stop(): Promise<void>;
}

export interface Site {
  /** Tells an app's sites apart. */
  variant?: string;
  url: string;
}

export interface Fact {
  about: string;
  /** The cases that shape it. It is judged only if all of them passed; with none, always. */
  after: string[];
  expected: unknown;
  observed: unknown;
}

export function fact(about: string, after: string[], observed: unknown, expected: unknown): Fact {
  return { about, after, observed, expected };
}

/** The account that the suites sign in with. It exists only in throwaway apps on loopback. */
export const ACCOUNT = { name: 'tester', password: 'bench-Passw0rd', email: 'tester@example.com' } as const;
