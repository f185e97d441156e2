// The code for request steps and captures.
import { fillIn } from '../../language/variables.ts';
import { withScheme } from '../../shared/url.ts';
import { methodOf, type WrittenCapture, type WrittenRequest } from '../../suite/schema.ts';
import { targetOfHint } from '../../suite/selector-hint.ts';
import type { StepContext } from './actions.ts';
import { labelsOf, textReaderCode } from './checks.ts';
import { block, call, list, literal, object, placeholder, template, type Variables } from './code.ts';

export function requestCode(
  request: WrittenRequest,
  captures: WrittenCapture[],
  { variables, base }: StepContext,
): string[] {
  const text = (written: string): string => variables.code(fillIn(written, placeholder));
  const json = (value: unknown): string => {
    if (typeof value === 'string') return text(value);
    if (typeof value === 'number' && !variables.isConstant(String(value))) return `Number(${text(String(value))})`;
    if (Array.isArray(value)) return list(value.map(json));
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const keyOf = (key: string): string => (key === '__proto__' ? `[${literal(key)}]` : literal(key));
    const fields = Object.entries(value).map(([key, item]) => `${keyOf(key)}: ${json(item)}`);
    return `{ ${fields.join(', ')} }`;
  };
  const [path = '', query] = fillIn(request.url, placeholder).split(/\?(.*)/s);
  // A secret that the query spells out is already encoded, unlike a variable's value.
  const encoded = (name: string): string => {
    const code = variables.code(placeholder(name));
    return query?.includes(placeholder(name)) ? `encodeURIComponent(${code})` : code;
  };
  const url =
    variables.code(withScheme(path)) +
    (query === undefined ? '' : ` + ${template(variables.hideSecrets(`?${query}`), encoded)}`);
  const headers = Object.entries(request.headers ?? {}).map(([name, value]) =>
    list([literal(name.toLowerCase()), text(value)]),
  );
  const { body } = request;
  const data = body === undefined ? body : typeof body === 'string' ? text(body) : `JSON.stringify(${json(body)})`;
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

export function captureCode({ name, from, matches }: WrittenCapture, variables: Variables): string {
  return `${variables.reference(name)} = await ${call('capture', sourceOf(from, matches, variables), matches && literal(matches))};`;
}

function sourceOf(from: string | undefined, matches: string | undefined, variables: Variables): string {
  if (!from || /^the page$/i.test(from)) return matches ? 'pageText' : 'async () => []';
  if (/^(the )?(current |page )?(url|address)$/i.test(from)) return 'async () => page.url()';
  const target = targetOfHint(from, placeholder);
  const [label] = labelsOf(target).slice(-1);
  // Without a pattern, only a labelled value or an element that is itself the value will do.
  const isLabel =
    label !== undefined && !matches && !target.css && target.readings.every(({ name, selector }) => name && !selector);
  return isLabel ? `() => labelledValues(${variables.code(label)})` : textReaderCode(target, variables);
}
