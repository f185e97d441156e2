import type { Report } from '../results/report.ts';
import { messageOf } from '../shared/errors.ts';
import { describeThrow } from '../shared/plugin-errors.ts';
import type { Redactor } from '../shared/redact.ts';
import { withStrayErrors } from '../shared/stray-errors.ts';
import { clip } from '../shared/text.ts';

const LONGEST_ERROR = 600;
const MOST_ERRORS = 10;

/** Collects what goes wrong around the tests, so that it ends up in the report and does not cost the results. */
export class Faults {
  readonly #redactor: Redactor;
  readonly #warnings = new Set<string>();
  readonly #withdrawn = new Set<string>();
  readonly #errors = new Set<string>();
  readonly #halt = new AbortController();
  #strays = 0;

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  /** Aborted once it is not safe to run further cases. */
  get signal(): AbortSignal {
    return this.#halt.signal;
  }

  readonly warn = (warning: string): void => {
    if (!this.#withdrawn.has(warning)) this.#warnings.add(warning);
  };

  /** For a warning that has proved wrong. It is left out, also if it is given again. */
  withdraw(warning: string): void {
    this.#withdrawn.add(warning);
    this.#warnings.delete(warning);
  }

  /** For an exception that is a bug in Tracewire or in what it runs on. */
  readonly unexpected = (error: unknown): void => {
    if (this.#errors.size < MOST_ERRORS) this.#errors.add((error instanceof Error && error.stack) || messageOf(error));
  };

  /** Also collects the errors that nothing awaits while the work goes on. */
  during<T>(work: () => Promise<T>): Promise<T> {
    return withStrayErrors((error, origin, plugin) => {
      if (plugin) return this.#strayFrom(plugin, error);
      this.unexpected(error);
      // Code that was cut short may have been the connection to the browser, and every call on that would now hang.
      if (origin === 'uncaughtException') this.#halt.abort();
    }, work);
  }

  #strayFrom(plugin: string, error: unknown): void {
    const thrown = describeThrow(plugin, error, (text) => this.#redactor.text(text));
    if (this.#strays++ < MOST_ERRORS) this.warn(`outside any awaited call, ${clip(thrown, LONGEST_ERROR)}`);
  }

  /** All that has been collected so far. */
  get messages(): string[] {
    const hide = (text: string): string => this.#redactor.text(text);
    const errors = [...this.#errors].map((error) => `internal error: ${clip(hide(error), LONGEST_ERROR)}`);
    return [...[...this.#warnings].map(hide), ...errors];
  }

  addTo(report: Report): Report {
    return {
      ...report,
      run: this.#errors.size > 0 ? { ...report.run, internal_error: true } : report.run,
      warnings: [...new Set([...report.warnings, ...this.messages])],
    };
  }
}
