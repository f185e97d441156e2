import { isIPv4, isIPv6 } from 'node:net';
import { personalDataMask } from './personal-data.ts';
import { REDACTED } from './redact.ts';

type Mask = (text: string) => string;

/** Masking one value can set free a neighbour that was run together with it. */
const MOST_PASSES = 4;

/** Masks the secrets and personal data in a server's text that the Redactor cannot know, by their key or their shape. */
export function logMask(): Mask {
  const personal = personalDataMask();
  const masks: Mask[] = [
    maskCredentials,
    maskElements,
    ...KEY_FORMS.map((form) => (text: string) => maskKeyedValues(text, form)),
    (text) => text.replace(URL_KEY, `$1${REDACTED}`),
    (text) => text.replace(EMAIL, personal),
    maskIbans,
    maskPublicAddresses,
    (text) => maskNumbers(text, personal),
  ];
  return (text) => {
    let masked = text;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = masked;
      masked = masks.reduce((result, mask) => mask(result), before);
      if (masked === before) break;
    }
    return masked;
  };
}

// Secrets known by their shape.

const KEY_SHAPES = [
  /eyJ[\w-]{8,}\.[\w-]*(?:\.[\w-]*){0,3}/, // JWT, also when cut short
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}/, // AWS
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/, // GitHub
  /gl(?:pat|ptt|dt|rt|cbt|oas|ft|agent)-[\w-]{16,}(?:\.\w{2}\.\w{9})?/, // GitLab
  /[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{16,}/, // Stripe
  /(?:xox[a-z]|xapp)-[\w-]{10,}|(?<=hooks\.slack\.com\/services\/)[\w/]+/, // Slack
  /AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w.-]{20,}/, // Google
  /sk-[\w-]{20,}/, // Anthropic, OpenAI
  /cf(?:k|ut|at)_\w{30,}|v1\.0-[\da-f]{24}-[\da-f]{40,}/, // Cloudflare
  /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
  /npm_[A-Za-z\d]{30,}/, // npm
];
/** The start of a word, which in encoded text may follow `\n` or `%20`. */
const WORD_START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}))`;
const KNOWN_KEY = new RegExp(`${WORD_START}(?:${KEY_SHAPES.map(({ source }) => source).join('|')})`, 'g');
/** A key that was cut short has no last line, so it ends where its base64 does. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s\S]{0,12000}?(?:-----END [A-Z ]{0,30}-----|(?=-----BEGIN))|(?:(?:\s|\\{1,4}[nr]){0,8}[\w+/=]{16,}){0,400})/g;
const URL_USER = /(?<=:\/\/)[^\s:/?#"'[]{0,200}:(?!\d{1,5}[/?#])[^\s"']{1,200}?@(?![^\s?#"',]{0,200}@)/g;
const SCHEME_VALUE = /\b(Bearer|Basic)( +|%20)([\w.~+/-]+=*)/gi;

function maskCredentials(text: string): string {
  return text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(URL_USER, `${REDACTED}@`)
    .replace(SCHEME_VALUE, (whole, scheme: string, gap: string, value: string) =>
      isCredential(scheme, value) ? `${scheme}${gap}${REDACTED}` : whole,
    )
    .replace(KNOWN_KEY, REDACTED);
}

/** Both schemes are also English: "Bearer token missing", "Basic plan". */
function isCredential(scheme: string, value: string): boolean {
  if (/basic/i.test(scheme)) return /^[^\p{C}\ufffd:]*:[^\p{C}]*$/u.test(Buffer.from(value, 'base64').toString());
  return !/^[A-Za-z][a-z]{0,14}[.=]?$/.test(value);
}

// Secrets known by their key.

const KEY =
  /(?<![\w.-])([\w.-]+)(?:\]|%5D)?(\\{0,7}["']\]?)?( {0,3}(?:=>|:=|[:=]|%3D)[ \t]{0,40}|(?<=\(b?'[\w-]{1,40}'), )/gi;
const QUOTE = String.raw`\\{0,7}["']`;
const field = (names: string): string => String.raw`\b(?:${names})(?:${QUOTE})?\s{0,3}[:=]\s{0,3}`;
const NAME_FIELD = String.raw`${field('name|key')}${QUOTE}([\w.-]{1,60})${QUOTE}`;
const BETWEEN_FIELDS = String.raw`,?(?:\s|\\{1,4}n){0,40}(?:${QUOTE})?`;
/** As in "--password is required". */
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
/** Elsewhere than in a query, a plain `key` is a map's or a cache's. */
const URL_KEY = /((?:[?&]|&amp;|\\u0026|%3F|%26)key(?:=|%3D))(?:(?!%26)[\w.~%+/=:-])+/gi;
const ELEMENT =
  /(<(?:[\w.-]{1,40}:)?([\w.-]{1,60})(?:\s[^<>]{0,300})?(?<!\/)>)(?:<!\[CDATA\[[\s\S]{0,2000}?\]\]>|[^<]+)(?=<\\?\/)/g;
const PASSWORD_KEY =
  /(?:pass_?(?:word|wd|phrase|code)|secret|(?:^|_)(?:pass|pwd|pin|otp|cvv|cvc))s?(?:_?(?:confirm|confirmation|hash|digest|value|\d))?$/;
const TOKEN_KEY =
  /(?:token|credentials?|signature|(?:api|access|secret|private|signing|encryption|license|account|auth|session|master|subscription)_?keys?(?:_base)?|sess(?:ion)?(?:_?id)?|(?:^|_)(?:auth|sid|sig|jwt|csrf|xsrf))$/;
const HEADER_KEY = /(?:authorization|cookies?)$/;
/** That a value is absent is often the very fault. */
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
const GLIMPSE = 60;

function maskElements(text: string): string {
  return text.replace(ELEMENT, (whole, tag: string, key: string) =>
    isSecretName(nameOf(key)) ? tag + REDACTED : whole,
  );
}

function nameOf(key: string): string {
  return key
    .slice(-GLIMPSE)
    .replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, '_')
    .toLowerCase();
}

function isSecretName(name: string): boolean {
  return PASSWORD_KEY.test(name) || HEADER_KEY.test(name) || TOKEN_KEY.test(name);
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
  const name = nameOf(key);
  if (!isSecretName(name)) return undefined;
  const isPassword = PASSWORD_KEY.test(name);
  const isHeader = HEADER_KEY.test(name);

  const glimpse = text.slice(start, start + GLIMPSE);
  const [opening, escapes = '', quote = ''] = OPENING_QUOTE.exec(glimpse) ?? [];
  if (opening) return { start: start + opening.length, end: quoteEnd(text, start + opening.length, quote, escapes) };
  if (/^[[{]/.test(glimpse)) return { start, end: bracketEnd(text, start) };
  if (NO_VALUE.test(glimpse) || isCode(separator, glimpse)) return undefined;

  const scheme = SCHEME.exec(glimpse)?.[0] ?? '';
  const afterColon = separator.trim() === ':';
  if (afterColon && (STATE.test(glimpse) || (!isPassword && !scheme && SENTENCE.test(glimpse)))) return undefined;
  if (isHeader && afterColon) return { start, end: next(HEADER_END, text, start) };
  let end = next(name.includes('cookie') ? COOKIES_END : VALUE_END, text, start + scheme.length);
  while (end > start && ')}'.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** A frame's `session:12:3`, a comparison, or a source line in a traceback, such as `token = load(user)`. */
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
  // Only a printed object goes on below. A stray bracket must not take the stack with it.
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

// Personal data.

/** Unlike an address, `pkg@1.2.3` and `logo@2x.png` go on with a version or a scale. */
const EMAIL =
  /[\p{L}\p{N}._%+-]{1,64}(?:@|%40)(?!v?\d+\.\d|\dx\.)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}[\p{L}\p{N}-]{1,62}/gu;
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;
/** Not the versions in `Chrome/120.0.0.0`, `driver-1.2.3.4` or `module@1.2.3.4/`. */
const IPV4 = /(?<![\w.]|[A-Z][a-z]{1,20}\/|[a-z]-)(?!(?<=@)[\d.]{7,15}\/)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)/g;
const LOCAL_IPV4 =
  /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])|22[4-9]|2[3-5]\d)\./;
/** Public addresses are those in 2000::/3. */
const IPV6 = /(?<![\w.])[23][\da-f]{3}(?:::?[\da-f]{1,4}){1,7}(?:::)?(?!\w)/gi;
/** Digits that a diagnosis needs, and that could pass for a card or a phone number. */
const TECHNICAL = new RegExp(
  `(${[
    /\b(?:trace|span|parent|request|correlation)[_.-]?id\\?["']?[:= ] ?\\?["']?[\w-]+/,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
    /\b(?:[\da-f]{2}-|1-[\da-f]{8}-)?[\da-f]{24,32}(?:-[\da-f]{16}(?:-[\da-f]{1,2})?)?\b/,
    /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z| ?[+-]\d\d:?\d\d\b)?)?(?!\d)/,
    /\b\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?: [+-]\d{4}\b)?/,
    /(?<![\w+])1[4-9]\d{8}(?:\.\d{1,9}|(?:\d{3}){0,3})\b/, // epoch seconds, down to nanoseconds
    /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?\b/,
    /(?<=[a-z]):\d{1,7}:\d{1,7}\b/,
    /(?<=[.-])\d{14}-[\da-f]{12}\b/, // Go's pseudo-versions
    /\bHTTP\/[\d.]{1,3}"? \d{3} \d+/,
    /\b(?<!%)\d*[a-z]\w*/, // hashes, pointers and every other word with a letter in it
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'i',
);

function maskIbans(text: string): string {
  return text.replace(IBAN, (found) => {
    // The last groups may be the next words: `… 0130 00 EUR`.
    const groups = found.split(' ');
    for (let count = groups.length; count > 0; count--) {
      if (isIban(groups.slice(0, count).join(''))) return [REDACTED, ...groups.slice(count)].join(' ');
    }
    return found;
  });
}

function isIban(text: string): boolean {
  const digits = (text.slice(4) + text.slice(0, 4)).replace(/[A-Z]/g, (letter) => `${Number.parseInt(letter, 36)}`);
  return text.length >= 15 && !/^[\dA-F]{32}$|^[\dA-F]{16}$/.test(text) && BigInt(digits) % 97n === 1n;
}

function maskPublicAddresses(text: string): string {
  return text
    .replace(IPV6, (address) => (isIPv6(address) ? REDACTED : address))
    .replace(IPV4, (address) => (isIPv4(address) && !LOCAL_IPV4.test(address) ? REDACTED : address));
}

function maskNumbers(text: string, personal: Mask): string {
  return text
    .split(TECHNICAL)
    .map((piece, index) => (index % 2 === 0 ? piece.replace(/[+(]?\d[\d ().,/-]{6,}/g, personal) : piece))
    .join('');
}
