// From written steps and assertions to those that are carried out, with own sentences expanded.
import { isSetup, parseSentence } from '../language/parse.ts';
import { acts } from '../language/plan.ts';
import { type Arguments, substitute, unfilled } from '../language/variables.ts';
import type { SourceLine } from '../results/report.ts';
import { SuiteError } from '../shared/errors.ts';
import { suggestion } from '../shared/text.ts';
import { describeCheck, problemOfCheck } from './checks.ts';
import type { Entry } from './entries.ts';
import { leavesOf } from './leaves.ts';
import { LIMITS } from './limits.ts';
import { describeMock, problemOfMock } from './mocks.ts';
import type { Clause, OwnSentence, OwnSentences } from './own-sentences.ts';
import { checkCaptures, checkIgnoredRules, checkUploads, checkVariables, type Known } from './references.ts';
import { methodOf, type WrittenAssertion, type WrittenStep } from './schema.ts';
import type { Source } from './source.ts';
import type { Assertion, Item, Step } from './types.ts';

/** What a step takes over from its case and from the calls around it. */
interface Context {
  known: Known;
  /** The case's row of examples. */
  row: Arguments | undefined;
  args: Arguments | undefined;
  user?: string;
  /** Set inside a call with `secret: true`. */
  secretArguments?: string[];
  /** Undefined for a case's own steps. */
  via?: SourceLine[];
}

/** Gives steps and assertions the ids that were written, and an empty one otherwise. */
export class Expansion {
  readonly #suite: Source;
  readonly #sentences: OwnSentences;
  readonly #users: string[];
  #argumentCharacters = 0;
  /** The case's own step that is being expanded. */
  #outermost: Entry<unknown> | undefined;

  constructor(suite: Source, sentences: OwnSentences, users: string[]) {
    this.#suite = suite;
    this.#sentences = sentences;
    this.#users = users;
  }

  /** Adds what the steps capture to `known`. */
  steps(entries: Entry<WrittenStep>[], known: Known, row: Arguments | undefined): Step[] {
    return this.#steps(entries, { known, row, args: row });
  }

  assertion(entry: Entry<WrittenAssertion>, known: Known, row: Arguments | undefined): Assertion {
    const { source, at, written } = entry;
    const { assert, check } = written;
    const context: Context = { known, row, args: row };
    const text = assert?.trim() ?? (check ? describeCheck(check) : '');
    const item = this.#item(entry, text, context);
    checkVariables(source, at, { assert, check }, { ...known, args: row });
    if (!assert && !check) source.complain(at, "an entry of 'expect' needs 'assert' or 'check'");
    const problem = check && problemOfCheck(check);
    if (problem) source.complain([...at, 'check'], problem);
    if (check) return { ...item, check };

    const clauses = this.#sentences.clausesOf(entry);
    if (clauses.length === 0) {
      checkIgnoredRules(source, at, text, row);
      return { ...item, check };
    }
    const { code, inner } = this.#calling(item, clauses, { ...context, user: item.user }, entry);
    const acting = inner?.find((step) => !step.code && !onlyChecks(step));
    if (acting)
      source.complain(
        at,
        `only checks can stand under 'expect', but this leads to the step at ${acting.file}:${acting.line}`,
      );
    return { ...item, check, code, inner: inner?.map(({ inner: _, ...step }) => ({ ...step, check })) };
  }

  #steps(entries: Entry<WrittenStep>[], context: Context): Step[] {
    const sentences: string[] = [];
    return entries.map((entry) => {
      const step = this.#step(entry, context);
      if (step.mock) return step;
      sentences.push(entry.written.do ?? '');
      // Only a case's first step opens the page that it says it is on. In an own sentence, that is a check.
      const mayOpen = !context.via || /^(given|and)\b/i.test(step.text);
      return mayOpen && isSetup(sentences) ? { ...step, isSetup: true } : step;
    });
  }

  #step(entry: Entry<WrittenStep>, context: Context): Step {
    const { source, at, written } = entry;
    const { request, mock } = written;
    const { known, args } = context;
    const label = request ? `${methodOf(request)} ${request.url}` : mock && describeMock(mock);
    const text = label ?? written.do?.trim() ?? '';
    const item = this.#item(entry, text, context);
    if ([written.do, request, mock].filter(Boolean).length !== 1)
      source.complain(at, "a step needs one of 'do', 'request' and 'mock'");
    const problem = mock && (written.capture ? 'a mock has nothing to capture' : problemOfMock(mock));
    if (problem) source.complain(at, problem);
    checkVariables(source, [...at, 'mock'], { headers: mock?.headers, body: mock?.body }, { ...known, args });
    checkVariables(source, [...at, 'request'], { headers: request?.headers, body: request?.body }, { ...known, args });
    checkVariables(source, at, text, { ...known, args });

    const secretArguments = context.secretArguments ?? (written.secret ? [] : undefined);
    const clauses = this.#sentences.clausesOf(entry);
    if (clauses.length === 0 && !mock) checkUploads(source, at, text, this.#suite.file, args);
    if (clauses.length === 0) checkIgnoredRules(source, at, text, args);
    const call =
      clauses.length > 0 ? this.#calling(item, clauses, { ...context, user: item.user, secretArguments }, entry) : {};
    const step: Step = {
      ...item,
      request,
      mock,
      secret: secretArguments !== undefined,
      secretArguments: context.secretArguments,
      timeoutMs: written.timeout ? Number(written.timeout) * 1000 : undefined,
      ...call,
      captures: checkCaptures(source, [...at, 'capture'], written.capture, { ...known, args }, Boolean(request)),
    };
    if (context.via && step.inner && step.captures.length > 0)
      source.complain([...at, 'capture'], "inside 'define', capture on one of the sentence's own steps");
    return step;
  }

  #item(entry: Entry<{ id?: string; as?: string }>, text: string, context: Context): Item {
    const { source, at, written } = entry;
    if (!context.via) this.#outermost = entry;
    if (written.as && !this.#users.includes(written.as))
      source.complain(
        [...at, 'as'],
        `'${written.as}' is not under the suite's 'users'${suggestion(written.as, this.#users)}`,
      );
    const { args, via } = context;
    return {
      id: written.id ?? '',
      file: source.file,
      line: source.lineOf(at),
      at,
      text,
      args,
      via,
      user: written.as ?? context.user,
    };
  }

  /** What a step with own sentences comes to. */
  #calling(
    item: Item,
    clauses: Clause[],
    context: Context,
    entry: Entry<unknown>,
  ): Pick<Step, 'code' | 'inner' | 'secretArguments'> {
    const via = context.via
      ? [...context.via, { file: item.file, line: item.line, text: substitute(item.text, item.args) }]
      : [];
    const parts = clauses.map(({ text, call }): Step[] => {
      const { secretArguments } = context;
      const part: Step = {
        ...item,
        id: '',
        text,
        via: context.via ?? [],
        isPart: true,
        request: undefined,
        secret: secretArguments !== undefined,
        secretArguments,
        captures: [],
      };
      if (!call) {
        checkUploads(entry.source, entry.at, text, this.#suite.file, item.args);
        return [part];
      }
      const passed = new Map([...call.binding].map(([name, value]) => [name, this.#argument(value, item.args)]));
      const inside = { ...context, via, secretArguments: secretArguments && [...secretArguments, ...passed.values()] };
      return this.#call(call.sentence, passed, inside, part);
    });
    const inner = parts.flat();
    const [first] = inner;
    const isPluginAlone = clauses.length === 1 && !clauses[0]?.call?.sentence.steps;
    return isPluginAlone ? { code: first?.code, secretArguments: first?.secretArguments } : { inner };
  }

  #call(sentence: OwnSentence, passed: Arguments, context: Context, caller: Step): Step[] {
    if (!sentence.steps) {
      context.known.isOpen = true;
      const code = { plugin: sentence.file, sentence: sentence.text, args: passed };
      return [{ ...caller, code, secretArguments: context.secretArguments }];
    }
    const args = new Map([...(context.row ?? []), ...passed]);
    // A time-out on a nested call holds for each of its steps, since only leaves are kept.
    return this.#steps(sentence.steps, { ...context, args }).flatMap((step) =>
      leavesOf(step).map((leaf) => ({ ...leaf, timeoutMs: leaf.timeoutMs ?? step.timeoutMs })),
    );
  }

  #argument(written: string, args: Arguments | undefined): string {
    const longest = Math.max(0, ...[...(args?.values() ?? [])].map(({ length }) => length));
    const mayBeHuge = (written.split('${').length - 1) * longest > LIMITS.argumentCharacters;
    const value = mayBeHuge ? undefined : substitute(written, args);
    this.#argumentCharacters += value?.length ?? Infinity;
    if (value !== undefined && this.#argumentCharacters <= LIMITS.argumentCharacters) return value;
    const message = `own sentences expand this suite past ${LIMITS.argumentCharacters} characters of arguments, the limit`;
    throw new SuiteError([{ file: this.#suite.file, line: this.#suite.lineOf(this.#outermost?.at ?? []), message }]);
  }
}

/** Words beyond the grammar count as a check, since a model may judge them. */
function onlyChecks({ request, mock, text, captures }: Step): boolean {
  return !request && !mock && captures.length === 0 && !parseSentence(text, unfilled)?.some(acts);
}
