// Masks secrets that can be recognised by their shape, whatever they are called.
import { REDACTED } from '../redact.ts';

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

export function maskCredentials(text: string): string {
  return text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(URL_USER, `${REDACTED}@`)
    .replace(SCHEME_VALUE, (whole, scheme: string, gap: string, value: string) =>
      isCredential(scheme, value) ? `${scheme}${gap}${REDACTED}` : whole,
    )
    .replace(KNOWN_KEY, REDACTED);
}

/** Both scheme names also occur in prose, as in "Bearer token missing" and "Basic plan". */
function isCredential(scheme: string, value: string): boolean {
  if (/basic/i.test(scheme)) return /^[^\p{C}\ufffd:]*:[^\p{C}]*$/u.test(Buffer.from(value, 'base64').toString());
  return !/^[A-Za-z][a-z]{0,14}[.=]?$/.test(value);
}
