// How each sentence of a suite is read.
import { checkHandler } from '../../engine/checks/table.ts';
import { parseAssertion, parseSentence } from '../../language/parse.ts';
import { restateClauses } from '../../language/restate.ts';
import { restateCheck } from '../../language/restate-check.ts';
import type { Clause, SingleCheck } from '../../language/types.ts';
import { fillIn, type Lookup, unfilled, withArguments } from '../../language/variables.ts';
import { bindCheck, describeCheck, UnusableValue } from '../../suite/checks.ts';
import { leavesOf } from '../../suite/leaves.ts';
import type { Assertion, Case, Step, Suite } from '../../suite/types.ts';

export interface Entry {
  file: string;
  line: number;
  text: string;
  understood: boolean;
  reading: string | null;
  /** The own sentence that it resembles. */
  hint?: string;
}

type Item = Step | Assertion;

/** One entry for each written step and assertion, and for each inner one that needs a model. It adds them to `listed`. */
export function entriesOf({ cases, sentences }: Suite, listed: Set<string>): Entry[] {
  const entryOf = (item: Item, testCase: Case): Entry => {
    const leaves = leavesOf<Item>(item);
    const readings = leaves.map((leaf) => readingOf(leaf, testCase));
    const understood = !readings.includes(undefined);
    // What a secret step types is known only if the step is understood.
    const isHidden = leaves.some((leaf, at) => 'secret' in leaf && leaf.secret && !readings[at]);
    const isSentence = !item.inner && !item.code && ('check' in item ? !item.check : !item.request && !item.mock);
    return {
      file: item.file,
      line: item.line,
      text: isHidden ? '(a secret step)' : item.text,
      understood,
      reading: understood ? readings.join('; then ') : null,
      hint: isSentence ? sentences.hintFor(item.text) : undefined,
    };
  };
  const isNew = ({ file, at, isPart, text }: Item): boolean => {
    const key = JSON.stringify([file, at, isPart && text]);
    return !listed.has(key) && Boolean(listed.add(key));
  };
  return cases.flatMap((testCase) =>
    [...testCase.steps, ...testCase.assertions, ...testCase.after].filter(isNew).flatMap((item) => {
      const unread = (item.inner ?? []).filter((leaf) => !readingOf(leaf, testCase) && isNew(leaf));
      return [item, ...unread].map((one) => entryOf(one, testCase));
    }),
  );
}

function readingOf(item: Item, { args: row }: Case): string | undefined {
  const { code, user } = item;
  // One entry stands for all rows of examples, so it names their values.
  const byName = (value: string): string => {
    const [name] = [...(row ?? [])].find(([, other]) => other === value) ?? [];
    return name ? unfilled(name) : value;
  };
  const passed = withArguments(item.args, unfilled);
  const lookup: Lookup = (name) =>
    row?.has(name) && row.get(name) === item.args?.get(name) ? unfilled(name) : byName(passed(name));
  const reading = code
    ? `run '${code.sentence}' of the plug-in ${code.plugin}`
    : 'check' in item
      ? readAssertion(item, lookup)
      : readStep(item, lookup);
  return reading && user ? `as ${user}, ${reading}` : reading;
}

const expectationOf = (one: SingleCheck): string => checkHandler(one.kind).expectation(one);

function readStep({ text, request, mock, isSetup }: Step, lookup: Lookup): string | undefined {
  if (request) return `send the request ${fillIn(text, lookup)}`;
  if (mock) {
    const requests = `${mock.method?.toUpperCase() ?? 'all'} requests to ${fillIn(mock.url, lookup)}`;
    return `mock ${requests} until the case ends`;
  }
  const clauses = parseSentence(text, lookup, isSetup);
  return clauses && restateClauses(clauses, expectationOf);
}

function readAssertion({ text, check: written }: Assertion, lookup: Lookup): string | undefined {
  if (written) {
    try {
      return restateCheck(bindCheck(written, lookup), expectationOf);
    } catch (error) {
      // A count that comes from a variable is no number yet.
      if (error instanceof UnusableValue) return `expect ${describeCheck(written)}`;
      throw error;
    }
  }
  const statement = parseAssertion(text, lookup);
  if (!statement) return undefined;
  const { condition, checks } = statement;
  const clauses = [condition ?? [], checks]
    .flat()
    .map(
      (one): Clause => ({ options: [{ type: 'check', check: one }], optional: false, isCondition: one === condition }),
    );
  return restateClauses(clauses, expectationOf);
}
