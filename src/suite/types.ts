import type { WrittenCheck } from './checks.ts';
import type { Generated, WrittenCapture, WrittenRequest } from './schema.ts';

export interface Suite {
  id: string;
  name: string;
  /** Relative to the working directory, with forward slashes. */
  file: string;
  baseUrl: string | undefined;
  origins: Origin[];
  ignoreRequests: string[];
  setup: Suite | undefined;
  locale: string | undefined;
  timezone: string | undefined;
  viewport: { width: number; height: number } | undefined;
  isolation: 'suite' | 'case';
  /** `env` and `vars`, with the environment's values filled in. */
  constants: Map<string, string>;
  fixtures: Record<string, string | Generated>;
  secrets: string[];
  /** In the order in which they run: each after those it depends on. */
  cases: Case[];
}

export interface Origin {
  origin: string;
  headers: Record<string, string>;
}

export interface Case {
  id: string;
  title: string;
  line: number;
  tags: string[];
  quarantine: string | undefined;
  /** The cases that it names in `depends_on`. `withDependencies` adds those that they depend on. */
  dependsOn: string[];
  steps: Step[];
  assertions: Assertion[];
  captures: WrittenCapture[];
}

export interface Step {
  id: string;
  line: number;
  text: string;
  /** An HTTP request to send. `text` is then only its label. */
  request: WrittenRequest | undefined;
  secret: boolean;
  /** It says where the case starts, as Gherkin's "Given" does. */
  isSetup?: boolean;
  captures: WrittenCapture[];
}

export interface Assertion {
  id: string;
  line: number;
  text: string;
  check: WrittenCheck | undefined;
}
