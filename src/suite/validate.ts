import * as z from 'zod';
import { clip, suggestion } from '../shared/text.ts';
import type { Path, Source } from './source.ts';

type Issue = z.core.$ZodIssue;

const SHAPES: Record<string, string> = {
  array: 'a list',
  object: 'keys and values',
  record: 'keys and values',
  string: 'a text',
};

interface Format {
  source: Source;
  schema: z.ZodType;
  /** What to call the whole file, such as "a suite file". */
  name: string;
}

/** The file's content if it has the schema's shape. Otherwise the source is told what is wrong, in its writer's words. */
export function validate<Schema extends z.ZodType>(
  source: Source,
  schema: Schema,
  name: string,
): z.output<Schema> | undefined {
  const result = schema.safeParse(source.data);
  for (const issue of result.error?.issues ?? []) report({ source, schema, name }, issue, issue.path);
  return result.data;
}

function report(format: Format, issue: Issue, path: Path): void {
  const { source, schema } = format;
  const value = valueAt(source.data, path);
  const subject = subjectOf(path) ?? format.name;
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(schema, path, value);
    for (const key of issue.keys)
      source.complain([...path, key], `unknown key '${clip(key, 60)}'${keyAdvice(key, value, known)}`);
  } else if (issue.code === 'invalid_union' && path.at(-1) === 'kind') {
    source.complain(path, wrongChoice(subject, value, choicesAt(schema, path)));
  } else if (value === undefined) {
    source.complain(path, `${subject} is missing`);
  } else if (issue.code === 'invalid_union') {
    for (const inner of intendedBranch(issue.errors, value)) report(format, inner, [...path, ...inner.path]);
  } else if (issue.code === 'invalid_value' && !issue.message.startsWith('must')) {
    source.complain(path, wrongChoice(subject, value, issue.values.map(String)));
  } else if (issue.code === 'invalid_type') {
    source.complain(
      path,
      value === '' ? `${subject} is empty` : `${subject} must be ${SHAPES[issue.expected] ?? issue.expected}`,
    );
  } else if (issue.code === 'invalid_key') {
    source.complain(path, `${subject} ${issue.issues[0]?.message}`);
  } else {
    const advice =
      value === '' && path.at(-1) === 'selector_hint' ? "; a selector that starts with '#' needs quotes" : '';
    source.complain(path, `${subject} ${issue.message}${advice}`);
  }
}

/** Of a union's branches, the one whose shape the value has. */
function intendedBranch(branches: Issue[][], value: unknown): Issue[] {
  if (valueAt(value, ['absent_text']) !== undefined && valueAt(value, ['kind']) === undefined)
    return branches.at(-1) ?? [];
  const hasShape = (issues: Issue[]): boolean =>
    !issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
  return branches.find(hasShape) ?? branches[0] ?? [];
}

function keyAdvice(key: string, parent: unknown, known: string[]): string {
  const isSplitSentence = /\s/.test(key) && valueAt(parent, [key]) === '';
  return isSplitSentence ? '; inside { } a comma ends a value, so put double quotes around it' : suggestion(key, known);
}

function wrongChoice(subject: string, value: unknown, choices: string[]): string {
  if (typeof value !== 'string' || !value) return `${subject} must be one of ${choices.join(', ')}`;
  return `${subject} cannot be '${clip(value, 60)}'${suggestion(value, choices)}`;
}

function subjectOf(path: Path): string | undefined {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return undefined;
  return typeof path.at(-1) === 'number' ? `an entry of '${key}'` : `'${key}'`;
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], data);
}

/** Every schema that may stand at `path`, with unions and wrappers opened. */
function schemasAt(root: z.ZodType, path: Path): z.core.$ZodType[] {
  const open = (schema: z.core.$ZodType): z.core.$ZodType[] => {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy) return open(schema.unwrap());
    if (schema instanceof z.ZodPipe) return open(schema.in);
    return schema instanceof z.ZodUnion ? schema.options.flatMap(open) : [schema];
  };
  const inside = (schema: z.core.$ZodType, key: PropertyKey): z.core.$ZodType | undefined => {
    if (schema instanceof z.ZodObject) return schema.shape[key as string];
    if (schema instanceof z.ZodRecord) return schema.valueType;
    return schema instanceof z.ZodArray ? schema.element : undefined;
  };
  return path.reduce<z.core.$ZodType[]>(
    (schemas, key) => schemas.flatMap((schema) => inside(schema, key) ?? []).flatMap(open),
    [root],
  );
}

function keysAt(root: z.ZodType, path: Path, value: unknown): string[] {
  const kind = valueAt(value, ['kind']);
  return schemasAt(root, path)
    .filter((schema) => schema instanceof z.ZodObject)
    .filter(({ shape }) => (kind && path.at(-1) === 'check' ? shape.kind?.safeParse(kind).success : !shape.kind))
    .flatMap(({ shape }) => Object.keys(shape));
}

function choicesAt(root: z.ZodType, path: Path): string[] {
  return schemasAt(root, path).flatMap((schema) => [...(schema._zod.values ?? [])].map(String));
}
