import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  personalDataMask
} from "./chunk-ECSHECQG.js";
import {
  REDACTED
} from "./chunk-PPAM6XQO.js";
import {
  secretKindOfLogField
} from "./chunk-LH2A6W4U.js";

// src/shared/masks/credentials.ts
var KEY_SHAPES = [
  /eyJ[\w-]{8,}\.[\w-]*(?:\.[\w-]*){0,3}/,
  // JWT, also when cut short
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}/,
  // AWS
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/,
  // GitHub
  /gl(?:pat|ptt|dt|rt|cbt|oas|ft|agent)-[\w-]{16,}(?:\.\w{2}\.\w{9})?/,
  // GitLab
  /[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{16,}/,
  // Stripe
  /(?:xox[a-z]|xapp)-[\w-]{10,}|(?<=hooks\.slack\.com\/services\/)[\w/]+/,
  // Slack
  /AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w.-]{20,}/,
  // Google
  /sk-[\w-]{20,}/,
  // Anthropic, OpenAI
  /cf(?:k|ut|at)_\w{30,}|v1\.0-[\da-f]{24}-[\da-f]{40,}/,
  // Cloudflare
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  // SendGrid
  /npm_[A-Za-z\d]{30,}/
  // npm
];
var WORD_START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}))`;
var KNOWN_KEY = new RegExp(`${WORD_START}(?:${KEY_SHAPES.map(({ source }) => source).join("|")})`, "g");
var PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s\S]{0,12000}?(?:-----END [A-Z ]{0,30}-----|(?=-----BEGIN))|(?:(?:\s|\\{1,4}[nr]){0,8}[\w+/=]{16,}){0,400})/g;
var URL_USER = /(?<=:\/\/)[^\s:/?#"'[]{0,200}:(?!\d{1,5}[/?#])[^\s"']{1,200}?@(?![^\s?#"',]{0,200}@)/g;
var SCHEME_VALUE = /\b(Bearer|Basic)( +|%20)([\w.~+/-]+=*)/gi;
function maskCredentials(text) {
  return text.replace(PRIVATE_KEY, REDACTED).replace(URL_USER, `${REDACTED}@`).replace(
    SCHEME_VALUE,
    (whole, scheme, gap, value) => isCredential(scheme, value) ? `${scheme}${gap}${REDACTED}` : whole
  ).replace(KNOWN_KEY, REDACTED);
}
function isCredential(scheme, value) {
  if (/basic/i.test(scheme)) return /^[^\p{C}\ufffd:]*:[^\p{C}]*$/u.test(Buffer.from(value, "base64").toString());
  return !/^[A-Za-z][a-z]{0,14}[.=]?$/.test(value);
}

// src/shared/masks/personal.ts
import { isIPv4, isIPv6 } from "node:net";
var EMAIL = new RegExp("[\\p{L}\\p{N}._%+-]{1,64}(?:@|%40)(?!v?\\d+\\.\\d|\\dx\\.)(?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}\\p{L}[\\p{L}\\p{N}-]{1,62}", "gu");
var IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;
var IPV4 = /(?<![\w.]|[A-Z][a-z]{1,20}\/|[a-z]-)(?!(?<=@)[\d.]{7,15}\/)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)/g;
var LOCAL_IPV4 = /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])|22[4-9]|2[3-5]\d)\./;
var IPV6 = /(?<![\w.])[23][\da-f]{3}(?:::?[\da-f]{1,4}){1,7}(?:::)?(?!\w)/gi;
var TECHNICAL = new RegExp(
  `(${[
    /\b(?:trace|span|parent|request|correlation)[_.-]?id\\?["']?[:= ] ?\\?["']?[\w-]+/,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
    /\b(?:[\da-f]{2}-|1-[\da-f]{8}-)?[\da-f]{24,32}(?:-[\da-f]{16}(?:-[\da-f]{1,2})?)?\b/,
    /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z| ?[+-]\d\d:?\d\d\b)?)?(?!\d)/,
    /\b\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?: [+-]\d{4}\b)?/,
    /(?<![\w+])1[4-9]\d{8}(?:\.\d{1,9}|(?:\d{3}){0,3})\b/,
    // epoch seconds, down to nanoseconds
    /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?\b/,
    /(?<=[a-z]):\d{1,7}:\d{1,7}\b/,
    /(?<=[.-])\d{14}-[\da-f]{12}\b/,
    // Go's pseudo-versions
    /\bHTTP\/[\d.]{1,3}"? \d{3} \d+/,
    /\b(?<!%)\d*[a-z]\w*/
    // hashes, pointers and every other word with a letter in it
  ].map(({ source }) => source).join("|")})`,
  "i"
);
function maskPersonalData(text, numbered) {
  return maskNumbers(maskPublicAddresses(maskIbans(text.replace(EMAIL, numbered))), numbered);
}
function maskIbans(text) {
  return text.replace(IBAN, (found) => {
    const groups = found.split(" ");
    for (let count = groups.length; count > 0; count--) {
      if (isIban(groups.slice(0, count).join(""))) return [REDACTED, ...groups.slice(count)].join(" ");
    }
    return found;
  });
}
function isIban(text) {
  const digits = (text.slice(4) + text.slice(0, 4)).replace(/[A-Z]/g, (letter) => `${Number.parseInt(letter, 36)}`);
  return text.length >= 15 && !/^[\dA-F]{32}$|^[\dA-F]{16}$/.test(text) && BigInt(digits) % 97n === 1n;
}
function maskPublicAddresses(text) {
  return text.replace(IPV6, (address) => isIPv6(address) ? REDACTED : address).replace(IPV4, (address) => isIPv4(address) && !LOCAL_IPV4.test(address) ? REDACTED : address);
}
function maskNumbers(text, numbered) {
  return text.split(TECHNICAL).map((piece, index) => index % 2 === 0 ? piece.replace(/[+(]?\d[\d ().,/-]{6,}/g, numbered) : piece).join("");
}

// src/shared/masks/secret-fields.ts
var KEY = /(?<![\w.-])([\w.-]+)(?:\]|%5D)?(\\{0,7}["']\]?)?( {0,3}(?:=>|:=|[:=]|%3D)[ \t]{0,40}|(?<=\(b?'[\w-]{1,40}'), )/gi;
var QUOTE = String.raw`\\{0,7}["']`;
var field = (names) => String.raw`\b(?:${names})(?:${QUOTE})?\s{0,3}[:=]\s{0,3}`;
var NAME_FIELD = String.raw`${field("name|key")}${QUOTE}([\w.-]{1,60})${QUOTE}`;
var BETWEEN_FIELDS = String.raw`,?(?:\s|\\{1,4}n){0,40}(?:${QUOTE})?`;
var PROSE = "(?:is|must|was|or|and|not|option|flag|argument|requires|required) ";
var KEY_FORMS = [
  KEY,
  // `--password x`, also in a list of arguments
  new RegExp(String.raw`(?<![\w-])--([\w-]{1,60})(?:${QUOTE}, ?(?=${QUOTE}(?!-))| {1,3}(?![\s<|-]|${PROSE}))`, "g"),
  // `{"name":"password","value":"x"}`, in either order
  new RegExp(`${NAME_FIELD}${BETWEEN_FIELDS}${field("value")}`, "gi"),
  new RegExp(String.raw`${field("value")}(?=${QUOTE}[^\n{}]{0,500}?${QUOTE}${BETWEEN_FIELDS}${NAME_FIELD})`, "gi")
];
var URL_KEY = /((?:[?&]|&amp;|\\u0026|%3F|%26)key(?:=|%3D))(?:(?!%26)[\w.~%+/=:-])+/gi;
var ELEMENT = /(<(?:[\w.-]{1,40}:)?([\w.-]{1,60})(?:\s[^<>]{0,300})?(?<!\/)>)(?:<!\[CDATA\[[\s\S]{0,2000}?\]\]>|[^<]+)(?=<\\?\/)/g;
var NO_VALUE = /^(?:null|undefined|None|nil|<nil>|true|false|True|False)(?![^\s,;&)}\]"'\\])/;
var STATE = /^(?:expired|invalid|missing|required|malformed|revoked|incorrect|mismatch|denied|failed|empty|unauthorized|EOF|(?:not|no|too|must|is) [a-z]+)(?![^\s.,:;"'\\)])/i;
var SENTENCE = /^[A-Za-z][a-z]{1,14}:? [a-z]+(?![^\s.,:;"'\\)])/;
var SCHEME = /^(?:Bearer|Basic|Digest|Token|Negotiate|NTLM|ApiKey) +/i;
var OPENING_QUOTE = /^(?:[A-Za-z]{1,20}\(|[bu])?(\\{0,7})(["'`])/;
var VALUE_END = /\s|\\{1,7}[nrt"']|["'](?!\w)|[&,;](?=[\w.%[\]-]{1,40}[=:]|[\s"'\\]|$)|%26|$/g;
var COOKIES_END = /(?<!;)\s|\\{1,7}[nrt"']|["']|$/g;
var HEADER_END = /[\r\n]|\\{1,7}[nr]|(?<![=\\])\\*["'](?=[,}\])]|\s+[\w-]+=)|$/g;
var PREVIEW_LENGTH = 60;
var LONGEST_NAME = 60;
function maskSecretFields(text) {
  return KEY_FORMS.reduce(maskKeyedValues, maskElements(text)).replace(URL_KEY, `$1${REDACTED}`);
}
function maskElements(text) {
  return text.replace(
    ELEMENT,
    (whole, tag, key) => secretKindOfLogField(snakeCase(key)) ? tag + REDACTED : whole
  );
}
function snakeCase(key) {
  return key.slice(-LONGEST_NAME).replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toLowerCase();
}
function maskKeyedValues(text, form) {
  let masked = "";
  let done = 0;
  for (const { 0: whole, 1: key = "", 2: quote, 3: separator = "", index } of text.matchAll(form)) {
    const span = index < done ? void 0 : secretSpan(text, index + whole.length, key, quote ? "" : separator);
    if (!span || span.end <= span.start) continue;
    masked += text.slice(done, span.start) + REDACTED;
    done = span.end;
  }
  return masked + text.slice(done);
}
function secretSpan(text, start, key, separator) {
  const name = snakeCase(key);
  const kind = secretKindOfLogField(name);
  if (!kind) return void 0;
  const preview = text.slice(start, start + PREVIEW_LENGTH);
  const [opening, escapes = "", quote = ""] = OPENING_QUOTE.exec(preview) ?? [];
  if (opening) return { start: start + opening.length, end: quoteEnd(text, start + opening.length, quote, escapes) };
  if (/^[[{]/.test(preview)) return { start, end: bracketEnd(text, start) };
  if (NO_VALUE.test(preview) || isCode(separator, preview)) return void 0;
  const scheme = SCHEME.exec(preview)?.[0] ?? "";
  const afterColon = separator.trim() === ":";
  if (afterColon && (STATE.test(preview) || kind !== "password" && !scheme && SENTENCE.test(preview)))
    return void 0;
  if (kind === "header" && afterColon) return { start, end: next(HEADER_END, text, start) };
  let end = next(name.includes("cookie") ? COOKIES_END : VALUE_END, text, start + scheme.length);
  while (end > start && ")}".includes(text.charAt(end - 1))) end--;
  return { start, end };
}
function isCode(separator, value) {
  if (separator === ":") return /^(?:\d+:\d+|:)/.test(value);
  return /^={1,2} /.test(value) || separator === " = " && /^(?:await |[A-Za-z_][\w.]*[([])/.test(value);
}
function next(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}
function quoteEnd(text, start, quote, escapes) {
  let backslashes = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === "\n") return index;
    if (character === quote && backslashes % (2 * escapes.length + 2) === escapes.length) return index - escapes.length;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}
function bracketEnd(text, start) {
  const spansLines = /[\r\n]/.test(text.charAt(start + 1));
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === '"' && text[index - 1] !== "\\") index = quoteEnd(text, index + 1, '"', "");
    if (text[index] === "\n" && !spansLines) return index;
    if ("[{".includes(character)) depth++;
    if ("]}".includes(character) && --depth === 0) return index + 1;
  }
  return text.length;
}

// src/shared/log-mask.ts
var MOST_PASSES = 4;
function logMask() {
  const numbered = personalDataMask();
  return (text) => {
    let masked = text;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = masked;
      masked = maskPersonalData(maskSecretFields(maskCredentials(before)), numbered);
      if (masked === before) break;
    }
    return masked;
  };
}

export {
  logMask
};
