// Checks that what a step refers to exists: its variables and its files.
import fs from 'node:fs';
import path from 'node:path';
import { problemOfRules } from '../language/accessibility-rules.ts';
import { singleChecks } from '../language/check-words.ts';
import { parseSentence } from '../language/parse.ts';
import { type Arguments, unfilled, variablesIn, withArguments } from '../language/variables.ts';
import { messageOf } from '../shared/errors.ts';
import { suggestion } from '../shared/text.ts';
import type { WrittenCapture } from './schema.ts';
import type { Path, Source } from './source.ts';

/** The variables that have a value by some point of a suite. */
export interface Known {
  names: Set<string>;
  /** A plug-in's sentence has run, and may have set any variable. */
  isOpen?: boolean;
  args?: Arguments;
}

/** Checks every text in `value`, at any depth. */
export function checkVariables(source: Source, at: Path, value: unknown, known: Known): void {
  if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) checkVariables(source, [...at, key], item, known);
  }
  for (const name of typeof value === 'string' && !known.isOpen ? variablesIn(value) : []) {
    if (known.names.has(name) || known.args?.has(name)) continue;
    const advice = /^[A-Z\d_]+$/.test(name)
      ? `; to take it from the environment, add '${name}: \${${name}}' under env or vars`
      : suggestion(name, [...(known.args?.keys() ?? []), ...known.names]);
    const local = known.args?.size ? 'a parameter, a column of examples, ' : '';
    source.complain(at, `\${${name}} is not ${local}a fixture, an env or vars entry, or an earlier capture${advice}`);
  }
}

/** `{name}`, and Cucumber's `<name>`, are plain text in a step, so a check for their absence would always pass. */
export function checkPlaceholders(source: Source, at: Path, written: unknown, names: Iterable<string>): void {
  const text = JSON.stringify(written);
  for (const name of names) {
    const mistaken = !text.includes(unfilled(name)) && [`{${name}}`, `<${name}>`].find((form) => text.includes(form));
    if (mistaken && !text.includes(`</${name}>`))
      source.complain(at, `${mistaken} is plain text in a step; for the value, write ${unfilled(name)}`);
  }
}

/** Adds what is captured to the known variables. */
export function checkCaptures(
  source: Source,
  at: Path,
  captures: WrittenCapture[] | undefined,
  known: Known,
  isOfRequest = false,
): WrittenCapture[] {
  for (const [index, capture] of (captures ?? []).entries()) {
    checkVariables(source, [...at, index], [capture.from, capture.json], known);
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
    if (known.args?.has(capture.name))
      source.complain(
        [...at, index],
        `'${capture.name}' is a parameter or a column of examples; capture it by another name`,
      );
    known.names.add(capture.name);
  }
  return captures ?? [];
}

/** Paths start at the folder of `suiteFile`, also in an own sentence from another file. */
export function checkUploads(source: Source, at: Path, sentence: string, suiteFile: string, args?: Arguments): void {
  if (!/upload|attach|file/i.test(sentence)) return;
  for (const { options } of parseSentence(sentence, withArguments(args, unfilled)) ?? []) {
    const missing = options
      .filter((option) => option.type === 'upload')
      .map(({ files }) =>
        files.find((file) => variablesIn(file).length === 0 && !fs.existsSync(path.resolve(suiteFile, '..', file))),
      );
    if (missing.length > 0 && missing.every(Boolean))
      source.complain(at, `there is no file '${missing[0]}' to upload; paths start at the suite file's folder`);
  }
}

/** The accessibility rules that a sentence ignores must exist. */
export function checkIgnoredRules(source: Source, at: Path, sentence: string, args?: Arguments): void {
  if (!/ignoring/i.test(sentence)) return;
  const ids = (parseSentence(sentence, withArguments(args, unfilled)) ?? [])
    .flatMap(({ options }) => options)
    .flatMap((option) => (option.type === 'check' ? singleChecks(option.check) : []))
    .flatMap((check) => (check.kind === 'accessible' ? check.ignore : []));
  const problem = problemOfRules(ids);
  if (problem) source.complain(at, problem);
}
