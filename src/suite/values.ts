import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { fillIn, type Lookup, unfilled } from '../language/variables.ts';
import type { Redactor } from '../shared/redact.ts';
import { escapeRegExp } from '../shared/text.ts';
import type { Generated } from './schema.ts';
import type { Suite } from './types.ts';

/** A step uses a capture that was not found. */
export class MissingValue extends Error {}

/** The variables of one browser session. */
export class Values {
  readonly #known: Map<string, string>;
  #names: { names: Map<string, string>; pattern: RegExp } | undefined;

  /** `earlier` has the values to start from: the setup's or, on a retry, the captures of cases that are not run again. */
  constructor(suite: Suite, redactor: Redactor, earlier?: Values) {
    this.#known = new Map([...(earlier ? earlier.#known : []), ...suite.constants]);
    for (const [name, fixture] of Object.entries(suite.fixtures)) {
      const value = typeof fixture === 'string' ? fillIn(fixture, this.lookup) : generate(fixture, this.lookup);
      if (typeof fixture !== 'string' && fixture.gen === 'password') redactor.add(value);
      this.#known.set(name, value);
    }
  }

  readonly lookup: Lookup = (name) => {
    const value = this.#known.get(name);
    if (value === undefined) throw new MissingValue(`\${${name}} has no value, because its capture found nothing`);
    return value;
  };

  /** For showing: a variable without a value stays as it is written. */
  readonly show: Lookup = (name) => this.#known.get(name) ?? unfilled(name);

  /** The text with each variable's name in place of its value. A very short value counts only as the whole text. */
  byName(text: string): string {
    if (!this.#names) {
      const spellings = [...this.#known].flatMap(([name, value]) =>
        [value, encodeURIComponent(value), encodeURIComponent(value).replaceAll('%20', '+')].map(
          (form) => [form.trim().toLowerCase(), name] as const,
        ),
      );
      const names = new Map(spellings.filter(([form]) => form));
      const patterns = [...names.keys()]
        .sort((a, b) => b.length - a.length)
        .map((form) => (form.length < 3 ? `^${escapeRegExp(form)}$` : escapeRegExp(form)));
      this.#names = {
        names,
        pattern: new RegExp(
          `\\$\\{[^{}\\s]+\\}|(?<![\\p{L}\\p{N}])(?:${patterns.join('|') || '(?!)'})(?![\\p{L}\\p{N}])`,
          'giu',
        ),
      };
    }
    const { names, pattern } = this.#names;
    return text.replace(pattern, (found) =>
      names.has(found.toLowerCase()) ? unfilled(names.get(found.toLowerCase()) as string) : found,
    );
  }

  set(name: string, value: string | undefined): void {
    this.#names = undefined;
    if (value === undefined) this.#known.delete(name);
    else this.#known.set(name, value);
  }
}

function generate({ gen, domain = 'example.com' }: Generated, lookup: Lookup): string {
  switch (gen) {
    case 'unique_email':
      return `tw-${randomBytes(6).toString('hex')}@${fillIn(domain, lookup)}`;
    case 'password':
      // One character of each class that sign-up forms ask for.
      return `Tw7!${randomBytes(8).toString('hex')}`;
    case 'uuid':
      return randomUUID();
    case 'unique_name':
      // Letters only, since name fields often refuse digits.
      return `Tester${Array.from({ length: 9 }, () => String.fromCharCode(randomInt(97, 123))).join('')}`;
  }
}
