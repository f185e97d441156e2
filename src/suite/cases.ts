import fs from 'node:fs';
import path from 'node:path';
import { isSetup, parseSentence } from '../language/parse.ts';
import { addressWithoutSecrets } from '../language/request-secrets.ts';
import { typedValues, withoutTypedValues } from '../language/typed.ts';
import { unfilled, variablesIn } from '../language/variables.ts';
import { messageOf } from '../shared/errors.ts';
import { clip, suggestion } from '../shared/text.ts';
import { describeCheck, problemOfCheck } from './checks.ts';
import { idMaker } from './ids.ts';
import type { WrittenAssertion, WrittenCapture, WrittenCase, WrittenStep, WrittenSuite } from './schema.ts';
import { methodOf } from './schema.ts';
import type { Path, Source } from './source.ts';
import type { Assertion, Case, Step } from './types.ts';

interface Entry {
  id: string;
  written: WrittenCase;
  at: Path;
}

/** The cases in running order, each checked for what a schema cannot see. */
export function buildCases(source: Source, suite: WrittenSuite, variables: string[]): Case[] {
  const makeId = idMaker(suite.cases.map(({ id }) => id));
  const entries = suite.cases.map((written, index): Entry => {
    if (!written.id && !written.title) source.complain(['cases', index], "a case needs an 'id' or a 'title'");
    return { id: written.id ?? makeId(written.title ?? ''), written, at: ['cases', index] };
  });
  refuseRepeats(source, entries, 'case');

  // An id is never redacted, so none may spell out a secret.
  const secrets = suite.cases
    .flatMap(({ steps = [] }) => steps)
    .flatMap((step) => (typeof step !== 'string' && step.secret && step.do ? typedValues(step.do, unfilled) : []));
  const captured = new Set(variables);
  const variablesAfter = new Map<string, Set<string>>();
  return [...inRunningOrder(source, entries)].map(([entry, dependsOn]) => {
    const visible =
      suite.isolation === 'case'
        ? new Set([...variables, ...dependsOn.flatMap((id) => [...(variablesAfter.get(id) ?? [])])])
        : captured;
    variablesAfter.set(entry.id, visible);
    return buildCase(source, entry, dependsOn, visible, secrets);
  });
}

export function capturedBy({ steps, captures }: Case): string[] {
  return [...steps.flatMap((step) => step.captures), ...captures].map(({ name }) => name);
}

/** Maps each case to the cases that it names. Cases keep the file's order, except that each comes after its dependencies. */
function inRunningOrder(source: Source, entries: Entry[]): Map<Entry, string[]> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ordered = new Map<Entry, string[]>();
  // A depth-first search with a stack of its own, since a chain may be longer than the call stack.
  const trail: { entry: Entry; unvisited: string[]; dependsOn: Set<string> }[] = [];
  const entered = new Set<Entry>();
  const enter = (entry: Entry): void => {
    if (entered.has(entry)) return;
    entered.add(entry);
    trail.push({ entry, unvisited: (entry.written.depends_on ?? []).toReversed(), dependsOn: new Set() });
  };
  for (const start of entries) {
    enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const id = top.unvisited.pop();
      if (id === undefined) {
        ordered.set(top.entry, [...top.dependsOn]);
        trail.pop();
        continue;
      }
      const other = byId.get(id);
      const at = [...top.entry.at, 'depends_on'];
      if (!other)
        source.complain(at, `depends_on names '${id}', which is no case of this suite${suggestion(id, byId.keys())}`);
      else if (entered.has(other) && !ordered.has(other)) {
        const circle = trail.slice(trail.findIndex(({ entry }) => entry === other)).map(({ entry }) => entry.id);
        source.complain(at, `cases depend on each other in a circle: ${clip([...circle, id].join(' → '), 500)}`);
      } else {
        top.dependsOn.add(id);
        enter(other);
      }
    }
  }
  return ordered;
}

/** Adds what the case captures to `variables`. */
function buildCase(
  source: Source,
  { id, written, at }: Entry,
  dependsOn: string[],
  variables: Set<string>,
  secrets: string[],
): Case {
  const writtenSteps = (written.steps ?? []).map(
    (step): WrittenStep => (typeof step === 'string' ? { do: step } : step),
  );
  const writtenAssertions = (written.expect ?? []).map(
    (item): WrittenAssertion => (typeof item === 'string' ? { assert: item } : item),
  );
  if (writtenSteps.length + writtenAssertions.length === 0) source.complain(at, "a case needs 'steps' or 'expect'");
  // A fingerprint does not tell a step's id from an assertion's, so ids must be unique across both.
  const makeId = idMaker([...writtenSteps, ...writtenAssertions].map((item) => item.id));

  const sentences = writtenSteps.map((step) => step.do ?? '');
  const steps = writtenSteps.map((step, index): Step => {
    const place = [...at, 'steps', index];
    const { request } = step;
    const text = request ? `${methodOf(request)} ${request.url}` : (step.do?.trim() ?? '');
    if (Boolean(request) === Boolean(step.do)) source.complain(place, "a step needs either 'do' or 'request'");
    checkVariables(source, [...place, 'request'], { headers: request?.headers, body: request?.body }, variables);
    checkVariables(source, place, text, variables);
    checkUploads(source, place, text);
    const words = request && step.secret ? `${methodOf(request)} ${addressWithoutSecrets(request)}` : text;
    return {
      id: step.id ?? makeId(withoutTypedValues(words, secrets)),
      line: source.lineOf(place),
      text,
      request,
      secret: step.secret ?? false,
      ...(isSetup(sentences.slice(0, index + 1)) && { isSetup: true }),
      captures: checkCaptures(source, [...place, 'capture'], step.capture, variables, Boolean(request)),
    };
  });
  const assertions = writtenAssertions.map((assertion, index): Assertion => {
    const place = [...at, 'expect', index];
    checkAssertion(source, place, assertion, variables);
    const text = assertion.assert?.trim() ?? (assertion.check ? describeCheck(assertion.check) : '');
    return {
      id: assertion.id ?? makeId(withoutTypedValues(text, secrets)),
      line: source.lineOf(place),
      text,
      check: assertion.check,
    };
  });
  refuseRepeats(
    source,
    [
      ...steps.map((step, index) => ({ id: step.id, at: [...at, 'steps', index] })),
      ...assertions.map((assertion, index) => ({ id: assertion.id, at: [...at, 'expect', index] })),
    ],
    'step or assertion of this case',
  );
  const captures = checkCaptures(source, [...at, 'capture'], written.capture, variables);
  return {
    id,
    title: written.title ?? id,
    line: source.lineOf(at),
    tags: written.tags ?? [],
    quarantine: /^(false|no|off)$/i.test(written.quarantine ?? '') ? undefined : written.quarantine,
    dependsOn,
    steps,
    assertions,
    captures,
  };
}

function refuseRepeats(source: Source, items: { id: string; at: Path }[], what: string): void {
  const first = new Map<string, Path>();
  for (const { id, at } of items) {
    const earlier = first.get(id);
    if (earlier) source.complain(at, `another ${what} has the id '${id}', on line ${source.lineOf(earlier)}`);
    else first.set(id, at);
  }
}

/** Checks every text in `value`, at any depth. */
export function checkVariables(source: Source, at: Path, value: unknown, known: Set<string>): void {
  if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) checkVariables(source, [...at, key], item, known);
  }
  for (const name of typeof value === 'string' ? variablesIn(value) : []) {
    if (known.has(name)) continue;
    const advice = /^[A-Z\d_]+$/.test(name)
      ? `; to take it from the environment, add '${name}: \${${name}}' under env or vars`
      : suggestion(name, known);
    source.complain(at, `\${${name}} is not a fixture, an env or vars entry, or an earlier capture${advice}`);
  }
}

function checkAssertion(source: Source, at: Path, { assert, check }: WrittenAssertion, variables: Set<string>): void {
  checkVariables(source, at, { assert, check }, variables);
  if (!assert && !check) source.complain(at, "an entry of 'expect' needs 'assert' or 'check'");
  const problem = check && problemOfCheck(check);
  if (problem) source.complain([...at, 'check'], problem);
}

function checkCaptures(
  source: Source,
  at: Path,
  captures: WrittenCapture[] | undefined,
  variables: Set<string>,
  isOfRequest = false,
): WrittenCapture[] {
  for (const [index, capture] of (captures ?? []).entries()) {
    checkVariables(source, [...at, index], [capture.from, capture.json], variables);
    const misplaced = isOfRequest
      ? capture.from && "a request's capture takes 'json' or 'matches', not 'from'"
      : capture.json && "'json' is for a request's capture";
    if (misplaced) source.complain([...at, index], misplaced);
    else if (!isOfRequest && !capture.from && !capture.matches)
      source.complain([...at, index], "a capture needs 'from' or 'matches'");
    try {
      new RegExp(capture.matches ?? '');
    } catch (error) {
      source.complain([...at, index], `'matches' is not a regular expression: ${messageOf(error)}`);
    }
    variables.add(capture.name);
  }
  return captures ?? [];
}

function checkUploads(source: Source, at: Path, sentence: string): void {
  if (!/upload|attach|file/i.test(sentence)) return;
  for (const { options } of parseSentence(sentence, unfilled) ?? []) {
    const missing = options
      .filter((option) => option.type === 'upload')
      .map(({ files }) =>
        files.find((file) => variablesIn(file).length === 0 && !fs.existsSync(path.resolve(source.file, '..', file))),
      );
    if (missing.length > 0 && missing.every(Boolean))
      source.complain(at, `there is no file '${missing[0]}' to upload; paths start at the suite file's folder`);
  }
}
