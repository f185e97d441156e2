import { type Lookup, literal, unfilled } from '../../../language/variables.ts';
import { Redactor } from '../../../shared/redact.ts';
import { type Span, spansOf, standsAlone } from '../../../shared/spans.ts';

/** A shorter password, such as "admin", is also found inside harmless words. */
const DISTINCT = 8;
/** Less than this was only a start. */
const SHORTEST = 3;

export interface TypedPassword {
  value: string;
  /** What was typed in the step before, such as a user's name. */
  user: string | undefined;
}

export type IsFree = (variable: string, password: TypedPassword) => boolean;

/** The passwords that have been typed, each with the variable that stands for it. */
export class Passwords {
  readonly #variables = new Map<string, string>();
  readonly #dropped: string[];
  readonly #redactor = new Redactor();

  /**
   * `dropped` were typed too, but are in no step. `isFree` says whether a variable may stand for a password, which it
   * may not if the suite or the environment has another value for it.
   */
  constructor(typed: TypedPassword[], dropped: string[], isFree: IsFree) {
    const used = typed.map(({ value }) => value);
    for (const password of typed) {
      const { value } = password;
      if (!value || [...this.#variables.values()].includes(value)) continue;
      let name = 'PASSWORD';
      for (let count = 2; this.#variables.has(name) || !isFree(name, password); count++) name = `PASSWORD_${count}`;
      this.#variables.set(name, value);
    }
    this.#dropped = dropped.filter((value) => value.length >= SHORTEST && !used.includes(value));
    for (const value of [...used, ...dropped]) if (mayBeRespelt(value)) this.#redactor.add(value);
  }

  readonly lookup: Lookup = (name) => this.#variables.get(name) ?? unfilled(name);

  /** A person's or a page's text, with variables for passwords and nothing else as a variable. */
  write(text: string): string {
    return this.#replace(text, literal, (value) => value);
  }

  /** For words that are written already. */
  hide(words: string): string {
    return this.#replace(words, (text) => text, literal);
  }

  /** Whether a password is left in it in some other spelling, as it may be in an address. */
  showIn(sentence: string): boolean {
    const rest = sentence.replace(/\$\{PASSWORD(_\d+)?\}/g, ' ');
    return this.#redactor.text(rest) !== rest || this.#dropped.some((value) => placesOf(value, rest).length > 0);
  }

  #replace(text: string, keep: (text: string) => string, spell: (value: string) => string): string {
    const longestFirst = [...this.#variables].sort(([, a], [, b]) => b.length - a.length);
    for (const [name, value] of longestFirst) {
      const [span] = placesOf(spell(value), text);
      if (span)
        return [text.slice(0, span.start), text.slice(span.end)]
          .map((part) => this.#replace(part, keep, spell))
          .join(unfilled(name));
    }
    return keep(text);
  }
}

function placesOf(password: string, text: string): Span[] {
  return spansOf(text, password, (span) => password.length >= DISTINCT || standsAlone(text, span, /[\p{L}\p{N}]/u));
}

/** A plain word looks the same in an address, and searching for it in any case would find the page's own words. */
function mayBeRespelt(password: string): boolean {
  return /[^a-z\d]/i.test(password) ? password.length > SHORTEST : password.length >= DISTINCT && /\d/.test(password);
}
