// No regular expression is built from a secret: a long one cannot be compiled, and the error would print it.
import { levelsOf, ungrouped } from './decode.ts';
import { PieceIndex, SHORTEST_PIECE } from './piece-index.ts';
import { foldCase, mergeSpans, replaceSpans, type Span, spansOf, standsAlone } from './spans.ts';
import { mapTexts } from './text.ts';

export const REDACTED = '[redacted]';

/** Fields that programs match on. They never hold page text, and must stay whole even when a secret looks like them. */
const STRUCTURAL = new Set(
  'id caseId fingerprint class status kind hook type severity resolved_by not_filed depends_on file screenshot video'.split(
    ' ',
  ),
);
/** Below this length a secret is hidden only as a whole word, or it would be found inside everything. */
const SHORT = 4;
/** A longer spelling is searched for by its two ends. What lies between them is found as a piece. */
const LONGEST_SEARCH = 200;
/** From this length, even a piece that reads as ordinary words is no coincidence. */
const LONG_PIECE = 32;
const LETTER = /[a-z\d]/;
/** A secret address shares its host with harmless ones. */
const HOST = /^[a-z][a-z\d+]*:\/\/[^/?#@\s]*(?=[/?#]|$)/;

/** One way to write a secret, in lower case. */
interface Spelling {
  text: string;
  /** Without separators. Empty if too little would be left to tell it from other words. */
  bare: string;
  isBase64: boolean;
}

/** Knows every secret of a run, and removes them from text however they were encoded, grouped or shortened. */
export class Redactor {
  readonly #secrets = new Set<string>();
  readonly #pieces = new PieceIndex();
  /** These can only be in a text that holds a piece, so most texts are not searched for them. */
  readonly #withPieces: Spelling[] = [];
  readonly #withoutPieces: Spelling[] = [];

  get isEmpty(): boolean {
    return this.#secrets.size === 0;
  }

  /** As when a field has cut a secret short. */
  startsSecret(text: string): boolean {
    return text.length >= SHORT && [...this.#secrets].some((secret) => foldCase(secret).startsWith(foldCase(text)));
  }

  add(secret: string): void {
    const trimmed = secret.trim();
    if (!trimmed || this.#secrets.has(trimmed)) return;
    this.#secrets.add(trimmed);
    this.#addSpelling(trimmed);
    if (trimmed.length < SHORT) return;
    // What looks like an escape in the secret itself is undone in the text too.
    for (const { text } of levelsOf(trimmed).slice(1)) if (text.trim().length >= SHORT) this.#addSpelling(text);
    this.#addSpelling(Buffer.from(trimmed).toString('hex'));
    for (const text of new Set([trimmed, JSON.stringify(trimmed).slice(1, -1)].flatMap(base64Spellings)))
      this.#addSpelling(text, true);
  }

  text(text: string, { onlyWhole = false } = {}): string {
    if (this.#secrets.size === 0) return text;
    const found = levelsOf(text).flatMap((level) => this.#spansIn(level.text, onlyWhole).map(level.sourceOf));
    if (found.length === 0) return text;
    // A secret such as "dact" must not be found again in a text that has been redacted.
    return replaceSpans(text, mergeSpans([...found, ...spansOf(text, REDACTED)]), () => REDACTED);
  }

  /** A copy of plain data with every text in it redacted. */
  data<T>(value: T): T {
    return mapTexts(value, (text) => this.text(text), STRUCTURAL);
  }

  #addSpelling(written: string, isBase64 = false): void {
    const whole = foldCase(written);
    const telling = ungrouped(whole.slice(HOST.exec(whole)?.[0].length)).text;
    this.#pieces.add(telling);
    const spellings = telling.length >= SHORTEST_PIECE ? this.#withPieces : this.#withoutPieces;
    for (const text of new Set([whole.slice(0, LONGEST_SEARCH), whole.slice(-LONGEST_SEARCH)])) {
      const bare = ungrouped(text).text;
      spellings.push({ text, bare: bare.length >= SHORT || /\s/.test(text) ? bare : '', isBase64 });
    }
  }

  #spansIn(written: string, onlyWhole: boolean): Span[] {
    const text = foldCase(written);
    const bare = ungrouped(text);
    const pieces = this.#pieces.spansIn(bare.text).map(bare.sourceOf);
    const spansOfWhole = (spelling: Spelling): Span[] => {
      // With other spaces than its own, a short secret would be found across words: "test" in "late start".
      const isDistinct = spelling.bare.length >= (/\s/.test(spelling.text) ? SHORT : SHORTEST_PIECE);
      const spans = [
        ...spansOf(text, spelling.text, (span) => spelling.text.length >= SHORT || standsAlone(text, span, LETTER)),
        ...spansOf(
          bare.text,
          spelling.bare,
          (span) => isDistinct || standsAlone(text, bare.sourceOf(span), LETTER),
        ).map(bare.sourceOf),
      ];
      return spelling.isBase64 ? spans.map((span) => withPadding(text, span)) : spans;
    };
    return [
      ...this.#withoutPieces.flatMap(spansOfWhole),
      ...(pieces.length > 0 ? this.#withPieces.flatMap(spansOfWhole) : []),
      ...pieces.filter((span) => !onlyWhole && givesAway(written, span)),
    ];
  }
}

/** Whether a piece is itself secret. Ordinary words, such as the `@example.com` of a secret address, are not. */
function givesAway(text: string, { start, end }: Span): boolean {
  const piece = text.slice(start, end);
  const bare = ungrouped(piece).text;
  if (bare.length >= LONG_PIECE) return true;
  const isCut =
    /(…|\.{3}) ?$/.test(text.slice(Math.max(0, start - 4), start)) || /^ ?(…|\.{3})/.test(text.slice(end, end + 4));
  const hasCode = bare.match(/\w{12,}/g)?.some((run) => /\d/.test(run)) ?? false;
  return isCut || hasCode || /\w{16}|[a-z][A-Z]\S*[a-z][A-Z]/.test(piece);
}

/**
 * Inside a longer base64 text, as of `user:password`, a secret has one of three alignments. The characters at its edges
 * depend on the neighbouring bytes, so they are left out.
 */
function base64Spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2]
    .flatMap((offset) =>
      (['base64', 'base64url'] as const).map((alphabet) =>
        Buffer.concat([Buffer.alloc(offset), bytes])
          .toString(alphabet)
          .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)),
      ),
    )
    .filter((core) => core.length > SHORT);
}

function withPadding(text: string, { start, end }: Span): Span {
  return { start, end: end + (/^[\w+/-]?==?/.exec(text.slice(end, end + 3))?.[0].length ?? 0) };
}
