// Adds a case to a suite's text. It only inserts, so comments, quotes and layout stay as their writer left them.
import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isPair, isSeq, parseDocument, stringify, type YAMLMap, type YAMLSeq } from 'yaml';
import { UsageError } from '../shared/errors.ts';
import { Source } from './source.ts';

type Plain = Record<string, unknown>;

export interface Addition {
  testCase: Plain;
  /** Entries for the suite's `env`. One that the suite already has stays as it is. */
  env: Record<string, string>;
  /** The keys that a new suite starts with, such as `base_url`. */
  head: Plain;
  /** The index of the case that the new one follows. Default: the last. */
  after?: number;
}

/** `text` is empty for a new file. A case with the id `replaced` gives its place to the new one. */
export function withCase(
  file: string,
  text: string,
  { testCase, env, head, after }: Addition,
  replaced?: string,
): string {
  const before = (dataOf(file, text) || {}) as { cases?: Plain[]; env?: Plain };
  const newEnv = lackedBy(before.env, env);
  const envPart = Object.keys(newEnv).length > 0 ? { env: { ...(head.env as Plain), ...newEnv } } : {};
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  let edited = text.replaceAll('\r\n', '\n');
  if (Object.keys(before).length === 0 && !isMap(rootOf(edited)))
    return `${endedLine(edited)}${block({ ...head, ...envPart, cases: [testCase] }, 0)}`.replaceAll('\n', lineEnd);

  const cases = before.cases || [];
  const at = replaced === undefined ? -1 : cases.findIndex(({ id }) => id === replaced);
  edited = at < 0 ? added(edited, 'cases', [testCase], after) : withItemReplaced(edited, at, testCase);
  if (envPart.env) edited = added(edited, 'env', newEnv);

  const wanted = {
    ...before,
    ...(envPart.env && { env: { ...before.env, ...newEnv } }),
    cases: at < 0 ? cases.toSpliced((after ?? cases.length) + 1, 0, testCase) : cases.with(at, testCase),
  };
  if (!holds(file, edited, wanted))
    throw new UsageError(`${file} is laid out in a way that a case cannot be added to; save to another file`);
  return edited.replaceAll('\n', lineEnd);
}

/** The steps from `from` up to `to` of the case at `index` give their place to others. The rest of the case stays. */
export interface Replacement extends Pick<Addition, 'env'> {
  index: number;
  from: number;
  to: number;
  steps: unknown[];
}

export function withSteps(file: string, text: string, { index, from, to, steps, env }: Replacement): string {
  const refusal = new UsageError(`${file} is laid out in a way that its steps cannot be replaced; edit it yourself`);
  const wanted = structuredClone(dataOf(file, text)) as { cases: { steps: unknown[] }[]; env?: Plain };
  let edited = text.replaceAll('\r\n', '\n');
  const list = (rootOf(edited) as YAMLMap).getIn(['cases', index, 'steps']);
  const old = isSeq(list) ? list.items.slice(from, to) : [];
  if (!isSeq(list) || old.length === 0) throw refusal;
  const start = startOf(old[0]);
  edited = list.flow
    ? edited.slice(0, start) + JSON.stringify(steps).slice(1, -1) + edited.slice(rangeOf(old.at(-1))[1])
    : edited.slice(0, edited.lastIndexOf('\n', start) + 1) +
      block(steps, columnAt(edited, startOf(list))) +
      edited.slice(endOf(edited, old.at(-1)));
  wanted.cases = wanted.cases.map((one, at) =>
    at === index ? { ...one, steps: one.steps.toSpliced(from, old.length, ...steps) } : one,
  );
  const newEnv = lackedBy(wanted.env, env);
  if (Object.keys(newEnv).length > 0) {
    edited = added(edited, 'env', newEnv);
    wanted.env = { ...wanted.env, ...newEnv };
  }
  if (!holds(file, edited, wanted)) throw refusal;
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}

function dataOf(file: string, text: string): unknown {
  return new Source(file, text.replace(/^\ufeff/, '')).data;
}

function holds(file: string, text: string, wanted: unknown): boolean {
  return isDeepStrictEqual(dataOf(file, text), dataOf(file, stringify(wanted, { aliasDuplicateObjects: false })));
}

function lackedBy(own: Plain | undefined, env: Addition['env']): Addition['env'] {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(own ?? {}, name)));
}

function rootOf(text: string): unknown {
  return parseDocument(text, { schema: 'failsafe' }).contents;
}

/** The text with the items added to the list or map under the top-level key, which is made if need be. */
function added(text: string, key: string, items: Plain | Plain[], after?: number): string {
  const root = rootOf(text) as YAMLMap;
  const pair = root.items.find((item) => String(item.key) === key);
  const { value } = pair ?? {};
  if (isMap(value) || isSeq(value)) return appended(text, value, items, after);
  if (pair) {
    const end = lineEndAt(text, startOf(pair));
    return endedLine(text.slice(0, end)) + block(items, columnAt(text, startOf(pair)) + 2) + text.slice(end);
  }
  // `env` reads best before the cases, but must not come between them and their comment.
  const cases = root.flow ? undefined : root.items.findIndex((item) => String(item.key) === 'cases');
  if (cases === undefined || cases < 0) return appended(text, root, { [key]: items });
  const start =
    cases > 0
      ? endOf(text, root.items[cases - 1])
      : text.lastIndexOf('\n', startOf(root)) + 1 || Number(text.startsWith('\ufeff'));
  return text.slice(0, start) + block({ [key]: items }, columnAt(text, startOf(root))) + text.slice(start);
}

function appended(text: string, collection: YAMLMap | YAMLSeq, items: Plain | Plain[], after = -1): string {
  const last = collection.items.at(after);
  if (collection.flow) {
    const end = last ? rangeOf(isPair(last) ? (last.value ?? last.key) : last)[1] : startOf(collection) + 1;
    return `${text.slice(0, end)}${last ? ', ' : ''}${JSON.stringify(items).slice(1, -1)}${text.slice(end)}`;
  }
  const end = endOf(text, last);
  const gap = isSeq(collection) ? '\n' : '';
  return endedLine(text.slice(0, end)) + gap + block(items, columnAt(text, startOf(collection))) + text.slice(end);
}

function withItemReplaced(text: string, index: number, item: Plain): string {
  const cases = (rootOf(text) as YAMLMap).get('cases') as YAMLSeq;
  const old = cases.items[index];
  const start = startOf(old);
  if (cases.flow) return text.slice(0, start) + JSON.stringify(item) + text.slice(rangeOf(old)[1]);
  return text.slice(0, start) + block(item, columnAt(text, start)).trimStart() + text.slice(endOf(text, old));
}

function rangeOf(node: unknown): [number, number, number] {
  return (isNode(node) && node.range) || [0, 0, 0];
}

function startOf(item: unknown): number {
  return rangeOf(isPair(item) ? item.key : item)[0];
}

/** The start of the line after the item's last value. A block's own range would take in the comments that follow it. */
function endOf(text: string, item: unknown): number {
  if (isPair(item)) return Math.max(endOf(text, item.key), endOf(text, item.value));
  if ((isMap(item) || isSeq(item)) && !item.flow) return endOf(text, item.items.at(-1));
  return lineEndAt(text, Math.max(0, rangeOf(item)[1] - 1));
}

function lineEndAt(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

function columnAt(text: string, offset: number): number {
  return text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset).replace('\ufeff', '').length;
}

function endedLine(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

function block(value: unknown, indent: number): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, ' '.repeat(indent));
}
