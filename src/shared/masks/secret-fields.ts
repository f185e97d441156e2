// Masks the value of each field that has a secret name, in JSON, XML, a query, a command line or plain text.
import { REDACTED } from '../redact.ts';
import { secretKindOfLogField } from '../secret-names.ts';

const KEY =
  /(?<![\w.-])([\w.-]+)(?:\]|%5D)?(\\{0,7}["']\]?)?( {0,3}(?:=>|:=|[:=]|%3D)[ \t]{0,40}|(?<=\(b?'[\w-]{1,40}'), )/gi;
const QUOTE = String.raw`\\{0,7}["']`;
const field = (names: string): string => String.raw`\b(?:${names})(?:${QUOTE})?\s{0,3}[:=]\s{0,3}`;
const NAME_FIELD = String.raw`${field('name|key')}${QUOTE}([\w.-]{1,60})${QUOTE}`;
const BETWEEN_FIELDS = String.raw`,?(?:\s|\\{1,4}n){0,40}(?:${QUOTE})?`;
/** Words that show a flag is only being mentioned, as in "--password is required". */
const PROSE = '(?:is|must|was|or|and|not|option|flag|argument|requires|required) ';
/** Each match ends where a value starts. Its groups are the key, the quote after it and the separator. */
const KEY_FORMS = [
  KEY,
  // `--password x`, also in a list of arguments
  new RegExp(String.raw`(?<![\w-])--([\w-]{1,60})(?:${QUOTE}, ?(?=${QUOTE}(?!-))| {1,3}(?![\s<|-]|${PROSE}))`, 'g'),
  // `{"name":"password","value":"x"}`, in either order
  new RegExp(`${NAME_FIELD}${BETWEEN_FIELDS}${field('value')}`, 'gi'),
  new RegExp(String.raw`${field('value')}(?=${QUOTE}[^\n{}]{0,500}?${QUOTE}${BETWEEN_FIELDS}${NAME_FIELD})`, 'gi'),
];
/** A plain `key` is a secret only in a URL's query. Elsewhere it is usually the key of a map or a cache. */
const URL_KEY = /((?:[?&]|&amp;|\\u0026|%3F|%26)key(?:=|%3D))(?:(?!%26)[\w.~%+/=:-])+/gi;
const ELEMENT =
  /(<(?:[\w.-]{1,40}:)?([\w.-]{1,60})(?:\s[^<>]{0,300})?(?<!\/)>)(?:<!\[CDATA\[[\s\S]{0,2000}?\]\]>|[^<]+)(?=<\\?\/)/g;
/** These values are not masked, since a missing secret is often the cause of the failure. */
const NO_VALUE = /^(?:null|undefined|None|nil|<nil>|true|false|True|False)(?![^\s,;&)}\]"'\\])/;
const STATE =
  /^(?:expired|invalid|missing|required|malformed|revoked|incorrect|mismatch|denied|failed|empty|unauthorized|EOF|(?:not|no|too|must|is) [a-z]+)(?![^\s.,:;"'\\)])/i;
const SENTENCE = /^[A-Za-z][a-z]{1,14}:? [a-z]+(?![^\s.,:;"'\\)])/;
const SCHEME = /^(?:Bearer|Basic|Digest|Token|Negotiate|NTLM|ApiKey) +/i;
const OPENING_QUOTE = /^(?:[A-Za-z]{1,20}\(|[bu])?(\\{0,7})(["'`])/;
const VALUE_END = /\s|\\{1,7}[nrt"']|["'](?!\w)|[&,;](?=[\w.%[\]-]{1,40}[=:]|[\s"'\\]|$)|%26|$/g;
const COOKIES_END = /(?<!;)\s|\\{1,7}[nrt"']|["']|$/g;
const HEADER_END = /[\r\n]|\\{1,7}[nr]|(?<![=\\])\\*["'](?=[,}\])]|\s+[\w-]+=)|$/g;
/** Enough of a value's start to tell what kind it is. */
const PREVIEW_LENGTH = 60;
const LONGEST_NAME = 60;

export function maskSecretFields(text: string): string {
  return KEY_FORMS.reduce(maskKeyedValues, maskElements(text)).replace(URL_KEY, `$1${REDACTED}`);
}

function maskElements(text: string): string {
  return text.replace(ELEMENT, (whole, tag: string, key: string) =>
    secretKindOfLogField(snakeCase(key)) ? tag + REDACTED : whole,
  );
}

function snakeCase(key: string): string {
  return key
    .slice(-LONGEST_NAME)
    .replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, '_')
    .toLowerCase();
}

function maskKeyedValues(text: string, form: RegExp): string {
  let masked = '';
  let done = 0;
  for (const { 0: whole, 1: key = '', 2: quote, 3: separator = '', index } of text.matchAll(form)) {
    const span = index < done ? undefined : secretSpan(text, index + whole.length, key, quote ? '' : separator);
    if (!span || span.end <= span.start) continue;
    masked += text.slice(done, span.start) + REDACTED;
    done = span.end;
  }
  return masked + text.slice(done);
}

/** Where the secret at `start` lies, if it is one. `separator` is empty after a quoted key, which is never prose. */
function secretSpan(
  text: string,
  start: number,
  key: string,
  separator: string,
): { start: number; end: number } | undefined {
  const name = snakeCase(key);
  const kind = secretKindOfLogField(name);
  if (!kind) return undefined;

  const preview = text.slice(start, start + PREVIEW_LENGTH);
  const [opening, escapes = '', quote = ''] = OPENING_QUOTE.exec(preview) ?? [];
  if (opening) return { start: start + opening.length, end: quoteEnd(text, start + opening.length, quote, escapes) };
  if (/^[[{]/.test(preview)) return { start, end: bracketEnd(text, start) };
  if (NO_VALUE.test(preview) || isCode(separator, preview)) return undefined;

  const scheme = SCHEME.exec(preview)?.[0] ?? '';
  const afterColon = separator.trim() === ':';
  if (afterColon && (STATE.test(preview) || (kind !== 'password' && !scheme && SENTENCE.test(preview))))
    return undefined;
  if (kind === 'header' && afterColon) return { start, end: next(HEADER_END, text, start) };
  let end = next(name.includes('cookie') ? COOKIES_END : VALUE_END, text, start + scheme.length);
  while (end > start && ')}'.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** Recognises code that only looks like a field: a frame's `session:12:3`, a comparison, or `token = load(user)`. */
function isCode(separator: string, value: string): boolean {
  if (separator === ':') return /^(?:\d+:\d+|:)/.test(value);
  return /^={1,2} /.test(value) || (separator === ' = ' && /^(?:await |[A-Za-z_][\w.]*[([])/.test(value));
}

function next(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** Each round of JSON encoding doubles the backslashes, so their number tells a closing quote from an inner one. */
function quoteEnd(text: string, start: number, quote: string, escapes: string): number {
  let backslashes = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '\n') return index;
    if (character === quote && backslashes % (2 * escapes.length + 2) === escapes.length) return index - escapes.length;
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

function bracketEnd(text: string, start: number): number {
  // A value spans lines only if a newline follows its bracket. Otherwise an unclosed bracket would mask the whole
  // stack.
  const spansLines = /[\r\n]/.test(text.charAt(start + 1));
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === '"' && text[index - 1] !== '\\') index = quoteEnd(text, index + 1, '"', '');
    if (text[index] === '\n' && !spansLines) return index;
    if ('[{'.includes(character)) depth++;
    if (']}'.includes(character) && --depth === 0) return index + 1;
  }
  return text.length;
}
