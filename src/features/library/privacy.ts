import { fillIn } from '../../language/variables.ts';
import type { Environment } from '../../shared/environment.ts';
import { REDACTED, Redactor } from '../../shared/redact.ts';
import { isSecretVariable } from '../../shared/secret-names.ts';
import { mapTexts } from '../../shared/text.ts';

const SHORTEST_SECRET = 6;
/** Keys whose values are markup, such as a role. They are never masked, even if a test typed the same word. */
const STRUCTURAL = new Set(['role', 'tag', 'type', 'path', 'shared']);
/** Typed values that are also a field's name. They are not secret, and masking them would mask that name too. */
const FIELD_WORD = /^(password|email|search|username|name|text)$/i;
/** A long text is hidden piece by piece, since a page may show only its start. */
const PIECES = /.{1,100}/gu;
const MOST_PIECES = 20;

interface Hidden {
  name: string;
  length: number;
  redactor: Redactor;
  /** For each piece, the runs of letters and digits that every spelling of it keeps. */
  pieces: { length: number; runs: string[] }[];
}

/**
 * Masks the secrets of one browser context. Any typed value may be a secret. Each gets a placeholder of its own,
 * so that the rows of two typed customers are still told apart.
 */
export class Privacy {
  readonly #hidden = new Map<string, Hidden>();
  #typed = 0;

  constructor(env: Environment) {
    for (const [name, value = ''] of Object.entries(env))
      if (isSecretVariable(name) && value.length >= SHORTEST_SECRET) this.#hide(value, () => name);
  }

  typed(value: string): void {
    // Letters, since a number would make an id that holds the name look generated.
    this.#hide(value, () => `typed_${String(this.#typed++).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit))}`);
  }

  /** A copy of plain data with names in place of values, and without the host of the page's address. */
  generalise<T>(data: T, address: string): T {
    const { origin = '', host = '' } = URL.canParse(address) ? new URL(address) : {};
    const texts: string[] = [];
    mapTexts(data, (text) => String(texts.push(text)), STRUCTURAL);
    const present = this.#likelyIn(texts.join('\0').toLowerCase());
    const generalised = (text: string): string =>
      present.reduce(
        (rest, { name, redactor }) => redactor.text(rest).replaceAll(REDACTED, `\${${name}}`),
        host ? text.replaceAll(origin, '').replaceAll(host, '') : text,
      );
    return mapTexts(data, generalised, STRUCTURAL);
  }

  /** The reverse of `generalise`. Its result holds secrets, so it must not be stored or shown. */
  restore<T>(data: T): T {
    const values = new Map([...this.#hidden].map(([value, { name }]) => [name, value]));
    return mapTexts(data, (text) => fillIn(text, (name) => values.get(name) ?? `\${${name}}`), STRUCTURAL);
  }

  /**
   * The values that may be in the text, either literally or as base64 or hex. Skipping the others saves compiling their
   * redactors, which is slow. The longest come first, so that a value that contains another is masked whole.
   */
  #likelyIn(text: string): Hidden[] {
    const longestToken = (text.match(/[\w+/%-]+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
    return [...this.#hidden.values()]
      .filter(({ pieces }) =>
        pieces.some(({ length, runs }) => longestToken >= length || runs.every((run) => text.includes(run))),
      )
      .sort((a, b) => b.length - a.length);
  }

  #hide(value: string, name: () => string): void {
    if (this.#hidden.has(value) || !value.trim() || FIELD_WORD.test(value)) return;
    const redactor = new Redactor();
    const pieces = (value.match(PIECES) ?? []).slice(0, MOST_PIECES).map((piece) => {
      redactor.add(piece);
      return { length: piece.trim().length, runs: piece.match(/[a-z\d]+/gi)?.map((run) => run.toLowerCase()) ?? [] };
    });
    this.#hidden.set(value, { name: name(), length: value.length, redactor, pieces });
  }
}
