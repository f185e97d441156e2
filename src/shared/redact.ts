import { escapeRegExp, mapTexts } from './text.ts';

export const REDACTED = '[redacted]';

/** Fields that programs match on. They never hold page text, and must stay whole even when a secret looks like them. */
const STRUCTURAL = new Set(
  'id caseId fingerprint class status kind type severity resolved_by not_filed depends_on file screenshot'.split(' '),
);
const HTML_NAMES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
/** Below this length a secret is hidden only as a whole word, or it would be found inside everything. */
const SHORT = 4;

/** Knows every secret of a run, and removes them from text in whatever form they were encoded. */
export class Redactor {
  readonly #secrets = new Set<string>();
  #pattern: RegExp | undefined;

  add(secret: string): void {
    const trimmed = secret.trim();
    if (!trimmed || this.#secrets.has(trimmed)) return;
    this.#secrets.add(trimmed);
    this.#pattern = undefined;
  }

  text(text: string): string {
    if (this.#secrets.size === 0) return text;
    // Longest first, so that a secret which contains another is removed whole.
    this.#pattern ??= new RegExp(
      [escapeRegExp(REDACTED), ...[...this.#secrets].sort((a, b) => b.length - a.length).flatMap(patternsFor)].join(
        '|',
      ),
      'gi',
    );
    return text.replace(this.#pattern, REDACTED);
  }

  /** A copy of plain data with every text in it redacted. */
  data<T>(value: T): T {
    return mapTexts(value, (text) => this.text(text), STRUCTURAL);
  }
}

function patternsFor(secret: string): string[] {
  const spelled = secret.replace(/\s+|[^\s]/gu, anySpelling);
  if (secret.length < SHORT) return [`(?<![a-z0-9])${spelled}(?![a-z0-9])`];
  return [spelled, Buffer.from(secret).toString('hex'), ...base64Patterns(secret)];
}

/** Encoders disagree on which characters to escape, so each one may appear in any of its spellings. */
function anySpelling(character: string): string {
  if (/^[a-z0-9]$/i.test(character)) return character;
  if (/^\s/.test(character)) return String.raw`(?:\s|\+|%(?:25)?(?:20|0a|0d|09)|\\[nrt]|&nbsp;)+`;
  const code = character.codePointAt(0) ?? 0;
  const spellings = [
    [...Buffer.from(character)].map((byte) => `%(?:25)?${byte.toString(16).padStart(2, '0')}`).join(''),
    character.replace(/[\s\S]/g, (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    `&(?:#0*${code}|#x0*${code.toString(16)}${character in HTML_NAMES ? `|${HTML_NAMES[character]}` : ''});`,
    `\\\\?${escapeRegExp(character)}`,
  ];
  return `(?:${spellings.join('|')})`;
}

/**
 * Inside a longer base64 text, as of `user:password`, a secret has one of three alignments. The characters at its edges
 * depend on the neighbouring bytes, so they are left out.
 */
function base64Patterns(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2]
    .map((offset) => {
      const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
      return encoded.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    })
    .filter((core) => core.length > SHORT)
    .map((core) => `${core.replaceAll('+', '(?:[+-]|%2b)').replaceAll('/', '(?:[/_]|%2f)')}(?:[\\w+/-]?==?)?`);
}
