import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { type Arguments, fillIn, type Lookup, unfilled, withArguments } from '../language/variables.ts';
import { madeUpNameOf, madeUpShapeOf, passwordFrom } from '../shared/passwords.ts';
import type { Redactor } from '../shared/redact.ts';
import { foldCase, replaceSpans, spansOf, standsAlone } from '../shared/spans.ts';
import { uniqueNameOf, uniqueShapeOf } from '../shared/unique-values.ts';
import type { Generated } from './schema.ts';
import type { Suite } from './types.ts';

/** A step uses a variable that no capture or plug-in has set. */
export class MissingValue extends Error {}

/** The variables of one browser session. */
export class Values {
  readonly #known: Map<string, string>;
  /** The variables whose capture found nothing. */
  readonly #missed: Set<string>;
  readonly #redactor: Redactor;
  /** The variable for each password that a model has made up. */
  readonly #madeUp: Map<string, string>;
  /** The variable for each spelling of a value. */
  #names: Map<string, string> | undefined;
  /** Those of the step that is running. */
  #args: Arguments | undefined;

  /** `earlier` has the values to start from: the setup's or, on a retry, the captures of cases that are not run again. */
  constructor(suite: Suite, redactor: Redactor, earlier?: Values) {
    this.#redactor = redactor;
    this.#missed = new Set(earlier ? earlier.#missed : []);
    this.#madeUp = new Map(earlier ? earlier.#madeUp : []);
    this.#known = new Map([...(earlier ? earlier.#known : []), ...suite.constants]);
    for (const [name, fixture] of Object.entries(suite.fixtures)) {
      const value = typeof fixture === 'string' ? fillIn(fixture, this.lookup) : generate(fixture, this.lookup);
      if (typeof fixture !== 'string' && fixture.gen === 'password') redactor.add(value);
      this.#known.set(name, value);
    }
  }

  readonly lookup: Lookup = (name) => withArguments(this.#args, this.lookupShared)(name);

  /** For showing: a variable without a value stays as it is written. */
  readonly show: Lookup = (name) => withArguments(this.#args, this.showShared)(name);

  /** Like `lookup`, but without the running step's arguments. */
  readonly lookupShared: Lookup = (name) => {
    const shape = this.#known.has(name) ? undefined : madeUpShapeOf(name);
    if (shape) this.#setSecret(name, passwordFrom(shape.length, shape.alphabets));
    const unique = this.#known.has(name) ? undefined : uniqueShapeOf(name);
    if (unique) this.set(name, passwordFrom(unique.length, unique.alphabets) + (unique.suffix ?? ''));
    const value = this.#known.get(name);
    if (value !== undefined) return value;
    const cause = this.#missed.has(name) ? 'its capture found nothing' : 'no capture or plug-in has set it';
    throw new MissingValue(`\${${name}} has no value, because ${cause}`);
  };

  readonly showShared: Lookup = (name) => this.#known.get(name) ?? unfilled(name);

  /** Every variable that has a value, as a step with these arguments sees them. */
  all(args: Arguments | undefined): Record<string, string> {
    const show = withArguments(args, this.showShared);
    return Object.fromEntries([...this.#known.keys(), ...(args?.keys() ?? [])].map((name) => [name, show(name)]));
  }

  /** Makes a step's arguments variables, in place of those of the step before. */
  useArguments(args: Arguments | undefined): void {
    if (args !== this.#args) this.#names = undefined;
    this.#args = args;
  }

  /** Takes the variables of a user's setup as `${user.name}`, and as `${name}` where that name is free. */
  addFromUser(user: string, setup: Values): void {
    for (const [name, value] of setup.#known) {
      this.set(`${user}.${name}`, value);
      if (!this.#known.has(name)) this.set(name, value);
    }
  }

  /** The text with each variable's name in place of its value. A very short value counts only as the whole text. */
  byName(text: string): string {
    // An argument comes last, so that its name wins over that of the variable that was passed.
    const passed = [...(this.#args?.keys() ?? [])].map((name) => [name, this.show(name)] as const);
    this.#names ??= new Map(
      [...[...this.#known].filter(([name]) => !this.#args?.has(name)), ...passed].flatMap(([name, value]) =>
        [value, encodeURIComponent(value), encodeURIComponent(value).replaceAll('%20', '+')].map(
          (form) => [foldCase(form.trim()), name] as const,
        ),
      ),
    );
    const folded = foldCase(text);
    const found = [...this.#names].flatMap(([form, name]) =>
      spansOf(folded, form, (span) =>
        form.length < 3 ? form === folded : standsAlone(text, span, /[\p{L}\p{N}]/u),
      ).map((span) => ({ ...span, variable: unfilled(name) })),
    );
    const written = [...text.matchAll(/\$\{[^{}\s]+\}/g)].map(({ 0: variable, index }) => ({
      start: index,
      end: index + variable.length,
      variable,
    }));
    return replaceSpans(text, [...written, ...found], ({ variable }) => variable);
  }

  /** Makes a secret of a password that a model made up, and gives the variable that stands for it. */
  addMadeUp(password: string): string {
    const name = this.#madeUp.get(password) ?? madeUpNameOf(password, [...this.#madeUp.keys()]);
    this.#madeUp.set(password, name);
    // If a replayed plan has already chosen this password, the app knows that one and not the model's.
    if (!this.#known.has(name)) this.#setSecret(name, password);
    return unfilled(name);
  }

  /** Gives the variable that stands for a value which a model made up, and which a replay must not repeat. */
  addUnique(value: string): string {
    const name = uniqueNameOf(value);
    if (!this.#known.has(name)) this.set(name, value);
    return unfilled(name);
  }

  #setSecret(name: string, value: string): void {
    this.#redactor.add(value);
    this.set(name, value);
  }

  set(name: string, value: string | undefined): void {
    this.#names = undefined;
    if (value === undefined) this.#missed.add(name);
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
