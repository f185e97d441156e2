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

interface Hidden {
  name: string;
  length: number;
  redactor: Redactor;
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
    const all = texts.join('\0');
    // The longest come first, so that a value that contains another is masked whole.
    const present = [...this.#hidden.values()]
      .filter(({ redactor }) => redactor.text(all) !== all)
      .sort((a, b) => b.length - a.length);
    const named = (text: string, onlyWhole: boolean): string =>
      present.reduce(
        (rest, { name, redactor }) => redactor.text(rest, { onlyWhole }).replaceAll(REDACTED, `\${${name}}`),
        text,
      );
    // Whole values go before pieces, since two values may share a piece.
    const generalised = (text: string): string =>
      named(named(host ? text.replaceAll(origin, '').replaceAll(host, '') : text, true), false);
    return mapTexts(data, generalised, STRUCTURAL);
  }

  /** The reverse of `generalise`. Its result holds secrets, so it must not be stored or shown. */
  restore<T>(data: T): T {
    const values = new Map([...this.#hidden].map(([value, { name }]) => [name, value]));
    return mapTexts(data, (text) => fillIn(text, (name) => values.get(name) ?? `\${${name}}`), STRUCTURAL);
  }

  #hide(value: string, name: () => string): void {
    if (this.#hidden.has(value) || !value.trim() || FIELD_WORD.test(value)) return;
    const redactor = new Redactor();
    redactor.add(value);
    this.#hidden.set(value, { name: name(), length: value.length, redactor });
  }
}
