import { fillIn } from '../../language/variables.ts';
import type { Environment } from '../../shared/environment.ts';
import { REDACTED, Redactor } from '../../shared/redact.ts';
import { mapTexts } from '../../shared/text.ts';

const SECRET_VARIABLE = /SECRET|TOKEN|PASS(WORD|WD|PHRASE|_|$)|KEY|CREDENTIAL/i;
const SHORTEST_SECRET = 6;
/** They hold the markup's own vocabulary, which stays whole even when a value looks like it. */
const STRUCTURAL = new Set(['role', 'tag', 'type', 'path', 'shared']);
/** Test data that is also what its field is called. Hiding it would hide nothing, and lose the field. */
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
 * What one browser context must not give away. Any typed value may be a secret. Each gets a name of its own, as a
 * suite's variable has, so that the rows of two typed customers are still told apart.
 */
export class Privacy {
  readonly #hidden = new Map<string, Hidden>();
  #typed = 0;

  constructor(env: Environment) {
    for (const [name, value = ''] of Object.entries(env))
      if (SECRET_VARIABLE.test(name) && value.length >= SHORTEST_SECRET) this.#hide(value, () => name);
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

  /** The reverse, for comparing in this process only. */
  restore<T>(data: T): T {
    const values = new Map([...this.#hidden].map(([value, { name }]) => [name, value]));
    return mapTexts(data, (text) => fillIn(text, (name) => values.get(name) ?? `\${${name}}`), STRUCTURAL);
  }

  /**
   * Compiling a redactor costs a tenth of a fill, so only those are used whose value could be there: spelt out, or as
   * a token long enough to be its base64 or hex. The longest come first, so that one which holds another goes whole.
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
