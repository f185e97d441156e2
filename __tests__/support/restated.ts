import { parseSentence } from '../../src/language/parse.ts';
import { restateClauses } from '../../src/language/restate.ts';
import { unfilled } from '../../src/language/variables.ts';

const expectation = (check) =>
  [check.kind, check.name ?? check.contains ?? check.pathIs ?? check.is].filter(Boolean).join(' ');

/** How `tracewire check` reads the sentence, with each check cut down to its kind and its text. */
export function restated(sentence) {
  const clauses = parseSentence(sentence, unfilled);
  return clauses && restateClauses(clauses, expectation);
}
