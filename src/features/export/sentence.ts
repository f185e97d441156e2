// The code for a sentence: its clauses in order, with a branch wherever only the page can say what the words mean.

import type { PlannedClause } from '../../language/plan.ts';
import { actionOfMove, clickOnOwnWords } from '../../language/plan.ts';
import { type Clause, type ElementAction, isElementAction, type Option } from '../../language/types.ts';
import { pageWords } from '../../matching/synonyms.ts';
import { actionCode, type DialogAction, eitherCode, type StepContext, useOf, waysFor } from './actions.ts';
import { conditionCode } from './checks.ts';
import { block, call, hasVariable, indent, list, literal, NotExportable, unmarked } from './code.ts';
import { recall, waysToPlanned } from './remembered.ts';

type OnElement = Option & ElementAction;

const NEEDS_MODEL = 'this sentence needs a model; reword it, or run the suite with a model and export it again';
const MOST_WORDS_IN_A_NAME = 6;

export function clausesCode(clauses: PlannedClause[], context: StepContext): string[] {
  const lines: string[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at] as PlannedClause;
    const [first] = clause.options;
    if (clause.isCondition && first?.type === 'check') {
      const rest = clausesCode(clauses.slice(at + 1), context);
      return [...lines, ...block(`if (${conditionCode(first.check, context.variables)})`, rest)];
    }
    const onElements = clause.options.filter((option): option is OnElement => isElementAction(option));
    const known = onElements.find((option) => recall(context.memory, option));
    const joined = known ? undefined : onElements.find((option) => option.joinsNext && mayBeName(option));
    const own = (): string[] =>
      clauseCode(clause, known, known?.joinsNext ? clause.answersIfJoined : clause.answers, context);
    if (joined) {
      const asOne = actionCode(joined, context, clause.answersIfJoined);
      const asTwo = [...own(), ...clausesCode(clauses.slice(at + 1, at + 2), context)];
      lines.push(...branches([[isShown(joined, context), asOne]], asTwo));
    } else lines.push(...own());
    if (joined || known?.joinsNext) at++;
  }
  return lines;
}

function clauseCode(
  clause: Clause,
  known: OnElement | undefined,
  answers: DialogAction[],
  context: StepContext,
): string[] {
  const options = clause.options.filter(({ joinsNext }) => !joinsNext);
  const onPage = options.find((option) => !isElementAction(option));
  const isDialog = onPage?.type === 'dialog';
  const main = ((isDialog ? onPage : known) ??
    onPage ??
    options.find(({ type }) => type === 'select') ??
    options[0]) as Option;
  const onElements = options.filter(
    (option): option is OnElement =>
      isElementAction(option) && (option === main || ((!known || isDialog) && mayBeMeant(option))),
  );
  const code = (option: Option): string[] => actionCode(option, context, answers);
  if (isElementAction(main) && !clause.optional) {
    const body = onElements.length > 1 ? eitherCode(onElements, context, answers) : code(main);
    return main.type === 'visit' && !known ? visitCode(main, body, context) : body;
  }
  if (clause.optional && main.type === 'check') return ['await rest();'];
  const unlessAnswered = isDialog ? 'nativeDialogs.given.length === 0 && ' : '';
  const cases = onElements.map((option): Branch => [unlessAnswered + isShown(option, context), code(option)]);
  if (clause.optional && isDialog) return branches([...cases, ['await hasDialog()', code(main)]]);
  return branches(cases, isElementAction(main) ? undefined : code(main));
}

/** Another reading than the likeliest is only worth its code if it could be a name, or types another value. */
function mayBeMeant(action: ElementAction): boolean {
  return action.type === 'fill' ? !action.value.includes(' into ') : mayBeName(action);
}

/** "Ada into Name" and "Ghana from ${list}" are no control's name. */
function mayBeName({ target }: ElementAction): boolean {
  return target.readings.some(({ name = '', literal: isLiteral }) => {
    return !/ (into|from) (\p{Lu}|the |\$)|^\S+ the /u.test(name) && (isLiteral || !hasVariable(name));
  });
}

function isShown(action: ElementAction, context: StepContext): string {
  return `(await ${call('isShown', ...waysFor(action, context))})`;
}

/** The page that is named may be the one that is open, with no link to itself. */
function visitCode(action: ElementAction, body: string[], context: StepContext): string[] {
  const words = action.target.readings.flatMap(({ name }) =>
    name && context.variables.isPlain(name) ? pageWords(name) : [],
  );
  const isOpen = `isOnPage(${list([...new Set(words)].map(literal))})`;
  return branches([[`!${isOpen} || ${isShown(action, context)}`, body]]);
}

type Branch = [condition: string, body: string[]];

function branches(cases: Branch[], otherwise?: string[]): string[] {
  if (cases.length === 0) return otherwise ?? [];
  const bare = (condition: string): string =>
    /^\(await /.test(condition) && !/\) (&&|\|\|) /.test(condition) ? condition.slice(1, -1) : condition;
  return [
    ...cases.flatMap(([condition, body], at) => [`${at ? '} else ' : ''}if (${bare(condition)}) {`, ...indent(body)]),
    ...(otherwise ? ['} else {', ...indent(otherwise)] : []),
    '}',
  ];
}

/** A sentence beyond the grammar: a model's remembered plan, or else what a button or link says. */
export function unparsedCode(words: string, answers: DialogAction[], context: StepContext): string[] {
  const { memory, variables, warn } = context;
  if (memory?.goal === unmarked(words) && memory.plan?.length) {
    if (memory.plan.some(({ among }) => among))
      warn('the test repeats the choice that a model made, and compares nothing');
    return memory.plan.flatMap((move, at, { length }) => {
      const action = actionOfMove(move.action, move.element.name ?? '', variables.mark(move.value ?? ''));
      const ways = waysToPlanned(move, useOf(action), variables);
      if (ways.length === 0) throw new NotExportable("an element of the model's plan has no name or id");
      return actionCode(action, context, at === length - 1 ? answers : [], ways);
    });
  }
  const action = clickOnOwnWords(words);
  if (recall(memory, action)) return actionCode(action, context, answers);
  if (words.split(/\s+/).length > MOST_WORDS_IN_A_NAME) throw new NotExportable(NEEDS_MODEL);
  const reason = `unless a button or link says just that, ${NEEDS_MODEL}`;
  warn(reason);
  const ways = [`control(page, ${variables.code(words.replace(/[.!]$/, ''))})`];
  return [
    ...block(`if (!(await isShown(${ways[0]})))`, [throwing(reason)]),
    ...actionCode(action, context, answers, ways),
  ];
}

export function throwing(reason: string): string {
  return `throw new Error(${literal(`Not exported: ${reason}`)});`;
}
