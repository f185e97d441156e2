// The code for request steps and captures.
import { fillIn, type Lookup } from '../../language/variables.ts';
import { withScheme } from '../../shared/url.ts';
import type { WrittenMock } from '../../suite/mocks.ts';
import { methodOf, type WrittenCapture, type WrittenRequest } from '../../suite/schema.ts';
import { targetOfHint } from '../../suite/selector-hint.ts';
import type { StepContext } from './actions.ts';
import { labelsOf, textReaderCode } from './checks.ts';
import {
  block,
  call,
  list,
  literal,
  object,
  placeholder,
  splitAtPlaceholders,
  template,
  type Variables,
} from './code.ts';

/** Code for the headers and the body of a request or a mock, and for any other text of it. */
function messageCode(
  message: Pick<WrittenRequest, 'headers' | 'body'>,
  variables: Variables,
  lookup: Lookup,
): { text: (written: string) => string; headers: string[]; data: string | undefined } {
  const text = (written: string): string => variables.code(fillIn(written, lookup));
  const json = (value: unknown): string => {
    if (typeof value === 'string') return text(value);
    if (typeof value === 'number' && !variables.isConstant(String(value))) return `Number(${text(String(value))})`;
    if (Array.isArray(value)) return list(value.map(json));
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const keyOf = (key: string): string => (key === '__proto__' ? `[${literal(key)}]` : literal(key));
    const fields = Object.entries(value).map(([key, item]) => `${keyOf(key)}: ${json(item)}`);
    return `{ ${fields.join(', ')} }`;
  };
  const headers = Object.entries(message.headers ?? {}).map(([name, value]) =>
    list([literal(name.toLowerCase()), text(value)]),
  );
  const { body } = message;
  const data = body === undefined ? body : typeof body === 'string' ? text(body) : `JSON.stringify(${json(body)})`;
  return { text, headers, data };
}

export function mockCode(mock: WrittenMock, { variables, base }: StepContext, lookup: Lookup): string {
  const { method, url, status, abort, delay } = mock;
  const { text, headers, data } = messageCode(mock, variables, lookup);
  const answer = object({
    method: method && literal(method.toUpperCase()),
    status: status && `Number(${text(status)})`.replace(/^Number\('(\d+)'\)$/, '$1'),
    headers: headers.length > 0 ? list(headers) : undefined,
    body: data,
    abort: abort ? 'true' : undefined,
    delayMs: delay && String(Number(delay) * 1000),
  });
  return `await ${call('mock', text(url), answer, base)};`;
}

export function requestCode(
  request: WrittenRequest,
  captures: WrittenCapture[],
  { variables, base }: StepContext,
  lookup: Lookup,
): string[] {
  const { text, headers, data } = messageCode(request, variables, lookup);
  const [writtenPath = '', writtenQuery] = request.url.split(/\?(.*)/s);
  const inQuery: Lookup = (name) =>
    splitAtPlaceholders(lookup(name))
      .map((part, at) => (at % 2 ? placeholder(part) : encodeURIComponent(part)))
      .join('');
  const [path, query] = [fillIn(writtenPath, lookup), writtenQuery && fillIn(writtenQuery, inQuery)];
  // A secret that the query spells out is already encoded, unlike a variable's value.
  const encoded = (name: string): string => {
    const code = variables.code(placeholder(name));
    return query?.includes(placeholder(name)) ? `encodeURIComponent(${code})` : code;
  };
  const url =
    variables.code(withScheme(path)) +
    (query === undefined ? '' : ` + ${template(variables.hideSecrets(`?${query}`), encoded)}`);
  const options =
    data || headers.length > 0 ? object({ headers: headers.length > 0 ? list(headers) : undefined, data }) : undefined;
  const sending = `await ${call('send', literal(methodOf(request)), call('addressOf', url, base), options)};`;
  if (captures.length === 0) return [sending];
  const lines = [
    `const body = ${sending}`,
    ...captures.flatMap(({ name, json: route, matches }) => [
      `${variables.reference(name)} = ${call('extract', route ? `jsonAt(body, ${text(route)})` : 'body', matches && literal(matches))};`,
      `expect(${variables.reference(name)}, 'the captured value').not.toBe('');`,
    ]),
  ];
  return methodOf(request) === 'GET' ? block('await eventually(async () =>', lines, '});') : lines;
}

export function captureCode({ name, from, matches }: WrittenCapture, variables: Variables, lookup: Lookup): string {
  return `${variables.reference(name)} = await ${call('capture', sourceOf(from, matches, variables, lookup), matches && literal(matches))};`;
}

function sourceOf(from: string | undefined, matches: string | undefined, variables: Variables, lookup: Lookup): string {
  if (!from || /^the page$/i.test(from)) return matches ? 'pageText' : 'async () => []';
  if (/^(the )?(current |page )?(url|address)$/i.test(from)) return 'async () => page.url()';
  const target = targetOfHint(from, lookup);
  const [label] = labelsOf(target).slice(-1);
  // Without a pattern, only a labelled value or an element that is itself the value will do.
  const isLabel =
    label !== undefined && !matches && !target.css && target.readings.every(({ name, selector }) => name && !selector);
  return isLabel ? `() => labelledValues(${variables.code(label)})` : textReaderCode(target, variables);
}
