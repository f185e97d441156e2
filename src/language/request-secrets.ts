// The secrets in a request with `secret: true`. A server may echo any part by itself, so each part is one.
import { secretsInHeaders } from '../shared/header-options.ts';
import { isSecretParameter, secretKindOfLogField } from '../shared/secret-names.ts';
import { fillIn, type Lookup, unfilled, variablesIn } from './variables.ts';

export interface RequestText {
  url: string;
  headers?: Record<string, string>;
  body?: unknown;
}

/** The scheme and host, or a variable in their place; then the path; then the query and fragment. */
const ADDRESS =
  /^(?:(?:https?:)?\/\/(?:([^/?#]*)@)?[^/?#]*|\$\{[^{}]*\}[^/?#]*|[\w.-]+(?::\d+|\.\w+)(?=\/))?([^?#]*)(.*)$/is;
/** A version, a small number, or a lower-case word. A long word has an English ending, and a random token has none. */
const ROUTE_WORD = /^(?:v?\d{0,3}|oauth2|[a-z]{1,10}|[a-z]{8,12}(?:s|ion|ment|ate|ity|ing))$/;

export function secretsInRequest(request: RequestText, lookup: Lookup): string[] {
  const textsIn = (value: unknown): string[] => {
    if (typeof value === 'number') return [String(value)];
    if (typeof value === 'string') return [fillIn(value, lookup), ...variablesIn(value).map(lookup)];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
  };
  const { headers = {}, body } = request;
  const filled = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), fillIn(value, lookup)]);
  return [
    ...textsIn([headers, body]),
    ...secretsInHeaders(Object.fromEntries(filled)),
    ...(typeof body === 'string' ? valuesInBody(fillIn(body, lookup)) : []),
    ...secretsInAddress(request, lookup),
  ];
}

/** The request's address without its secrets, for the step's id. */
export function addressWithoutSecrets(request: RequestText): string {
  const parts = secretsInAddress(request, unfilled).filter((part) => fillIn(part, () => '') !== '');
  return parts
    .sort((a, b) => b.length - a.length)
    .reduce((rest, part) => rest.replaceAll(part, ' secret '), request.url);
}

function secretsInAddress({ url, headers, body }: RequestText, lookup: Lookup): string[] {
  const [, user = '', path = '', query = ''] = ADDRESS.exec(fillIn(url, lookup)) ?? [];
  const segments = path.split(/[/;]/).filter(Boolean);
  const parts = [
    ...user.split(/:(.*)/s),
    ...segments.filter((segment) => !isRouteName(segment)),
    ...valuesInQuery(query),
    // A variable's value may hold a slash or an ampersand. One at the start is the host.
    ...variablesIn(url.slice(1)).map(lookup),
  ].filter(Boolean);
  // With nothing else to hide, the secret must be a word of the path.
  const isOnlyPath = parts.length === 0 && headers === undefined && body === undefined && segments.length > 1;
  return isOnlyPath ? [segments.slice(-2).join('/')] : parts;
}

function isRouteName(segment: string): boolean {
  const words = segment.split(/[-_.]|(?<=[a-z]{2})[A-Z](?=[a-z]{2})/);
  return (
    words.length <= 3 &&
    segment.length <= 20 &&
    words.every((word) => ROUTE_WORD.test(word)) &&
    !/\d.*\D\d/.test(segment)
  );
}

/** A plain word or a small number is hidden only with its name, as in `format=json`. */
function valuesInQuery(query: string): string[] {
  return query.split(/[?&#]/).flatMap((pair) => {
    const [name = '', value = name] = pair.split(/=(.*)/s);
    const isPlain = /^([a-z]{1,5}|\d{1,2})$/.test(value) && !isSecretParameter(name) && !secretKindOfLogField(name);
    return value ? [isPlain ? pair : value] : [];
  });
}

/** The values in a body that is written as text, in JSON or as a form. */
function valuesInBody(body: string): string[] {
  if (!/^\s*[[{]/.test(body)) return body.includes('=') ? valuesInQuery(body) : [];
  // Read as text, since a parser would round a long number.
  return [...body.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|\$\{[^{}]*\}|(\d[\d.]*)/gs)].flatMap(
    ([, text, colon, number]) => (colon ? [] : text || number || []),
  );
}
