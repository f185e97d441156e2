// The code for a sentence: its clauses in order, with an `if` wherever the meaning depends on the page.

import type { RememberedMove, StepMemory } from '../../engine/healing/memory.ts';
import { actionOfMove } from '../../engine/model/moves.ts';
import { clickOnOwnWords, type PlannedClause } from '../../language/plan.ts';
import { type Clause, type ElementAction, isElementAction, type Option } from '../../language/types.ts';
import { variablesIn } from '../../language/variables.ts';
import { pageWords } from '../../matching/synonyms.ts';
import { shapeOfVariable } from '../../shared/unique-values.ts';
import {
  actionCode,
  actionLocators,
  alternativesCode,
  type DialogAction,
  purposeOf,
  type StepContext,
} from './actions.ts';
import { conditionCode } from './checks.ts';
import { block, call, hasVariable, indent, list, literal, NotExportable, withVariableNames } from './code.ts';
import { moveLocators, rememberedTarget } from './remembered.ts';

type ElementOption = Option & ElementAction;

const NEEDS_MODEL = 'this sentence needs a model; reword it, or run the suite with a model and export it again';
const MOST_WORDS_IN_A_NAME = 6;

export function clausesCode(clauses: PlannedClause[], stepContext: StepContext): string[] {
  const lines: string[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at] as PlannedClause;
    const context = { ...stepContext, isCheckNext: clause.isCheckNext };
    const [first] = clause.options;
    if (clause.isCondition && first?.type === 'check') {
      const rest = clausesCode(clauses.slice(at + 1), stepContext);
      return [...lines, ...block(`if (${conditionCode(first.check, context)})`, rest)];
    }
    const elementOptions = clause.options.filter((option): option is ElementOption => isElementAction(option));
    const remembered = elementOptions.find((option) => rememberedTarget(context.memory, option));
    const joined = remembered ? undefined : elementOptions.find((option) => option.joinsNext && mayBeName(option));
    const ownCode = (): string[] =>
      clauseCode(clause, remembered, remembered?.joinsNext ? clause.answersIfJoined : clause.answers, context);
    if (joined) {
      const asOne = actionCode(joined, context, clause.answersIfJoined);
      const asTwo = [...ownCode(), ...clausesCode(clauses.slice(at + 1, at + 1 + (joined.joins ?? 1)), stepContext)];
      lines.push(...branches([[isShownCode(joined, context), asOne]], asTwo));
    } else lines.push(...ownCode());
    if (joined || remembered?.joinsNext) at += (joined ?? remembered)?.joins ?? 1;
  }
  return lines;
}

export function hasPlan(memory: StepMemory | undefined, words: string): boolean {
  return memory?.goal === withVariableNames(words) && Boolean(memory.plan?.length);
}

function clauseCode(
  clause: Clause,
  remembered: ElementOption | undefined,
  answers: DialogAction[],
  context: StepContext,
): string[] {
  const options = clause.options.filter(({ joinsNext, type }, at) => !joinsNext && (type !== 'paginate' || at === 0));
  if (clause.options.length > 1 && clause.options.at(-1)?.type === 'paginate')
    context.warn('the test clicks a control of that name, and fails if the pager shows none');
  const pageAction = options.find((option) => !isElementAction(option));
  const isDialog = pageAction?.type === 'dialog';
  const main = ((isDialog ? pageAction : remembered) ??
    pageAction ??
    options.find(({ type }) => type === 'select') ??
    options.find(({ isVerbatim }) => !isVerbatim) ??
    options[0]) as Option;
  const elementOptions = options.filter(
    (option): option is ElementOption =>
      isElementAction(option) && (option === main || ((!remembered || isDialog) && isPlausible(option))),
  );
  const code = (option: Option): string[] => actionCode(option, context, answers);
  if ('unless' in main && main.unless) return block(`if (!(${conditionCode(main.unless, context)}))`, code(main));
  if (isElementAction(main) && !clause.optional) {
    const body = elementOptions.length > 1 ? alternativesCode(elementOptions, context, answers) : code(main);
    return main.type === 'visit' && !remembered && !main.target.isProvisional ? visitCode(main, body, context) : body;
  }
  if (clause.optional && main.type === 'check') return ['await waitUntilIdle();'];
  const unlessAnswered = isDialog ? 'nativeDialogs.given.length === 0 && ' : '';
  const cases = elementOptions.map((option): Branch => [unlessAnswered + isShownCode(option, context), code(option)]);
  if (clause.optional && isDialog) return branches([...cases, ['await hasDialog()', code(main)]]);
  return branches(cases, isElementAction(main) ? undefined : code(main));
}

/** A less likely option gets code only if its target could be a name or, for typing, its value is plausible. */
function isPlausible(action: ElementAction): boolean {
  return action.type === 'fill' ? !action.value.includes(' into ') : mayBeName(action);
}

/** "Ada into Name" and "Ghana from ${list}" are not the names of controls. */
function mayBeName({ target }: ElementAction): boolean {
  return target.readings.some(({ name = '', literal: isLiteral }) => {
    return !/ (into|from) (\p{Lu}|the |\$)|^\S+ the /u.test(name) && (isLiteral || !hasVariable(name));
  });
}

function isShownCode(action: ElementAction, context: StepContext): string {
  return `(await ${call('isShown', ...actionLocators(action, context))})`;
}

/** The named page may be open already, and then it may have no link to itself. */
function visitCode(action: ElementAction, body: string[], context: StepContext): string[] {
  const words = action.target.readings.flatMap(({ name }) =>
    name && context.variables.isConstant(name) ? pageWords(name) : [],
  );
  const isOpen = `isOnPage(${list([...new Set(words)].map(literal))})`;
  return branches([[`!${isOpen} || ${isShownCode(action, context)}`, body]]);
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

/** For a sentence that the grammar does not cover: a model's remembered plan, or else a click on those very words. */
export function unparsedCode(words: string, answers: DialogAction[], context: StepContext): string[] {
  const { memory, variables, warn } = context;
  if (memory?.plan && hasPlan(memory, words)) return planCode(memory.plan, answers, context);
  const action = clickOnOwnWords(words);
  if (rememberedTarget(memory, action)) return actionCode(action, context, answers);
  if (words.split(/\s+/).length > MOST_WORDS_IN_A_NAME) throw new NotExportable(NEEDS_MODEL);
  const reason = `unless a button or link says just that, ${NEEDS_MODEL}`;
  warn(reason);
  const locators = [`control(page, ${variables.code(words.replace(/[.!]$/, ''))})`];
  return [
    ...block(`if (!(await isShown(${locators[0]})))`, [notExportedCode(reason)]),
    ...actionCode(action, context, answers, locators),
  ];
}

function planCode(plan: RememberedMove[], answers: DialogAction[], context: StepContext): string[] {
  const { variables, warn } = context;
  if (plan.some(({ at }) => at)) throw new NotExportable("the model's plan points at a part of a picture");
  if (plan.some(({ among }) => among)) warn('the test repeats the choice that a model made, and compares nothing');
  if (plan.some(({ copied }) => copied)) warn('the test types a text that a model once read off the page');
  if (plan.some(({ mark }) => mark)) warn("the test may not tell an element of the model's plan from others like it");
  const madeUp = madeUpValuesCode(plan, context);
  const moves = plan.flatMap((move, at, { length }) => {
    const action = actionOfMove(move.action, move.element.name ?? '', variables.withPlaceholders(move.value ?? ''));
    const answered = at === length - 1 ? answers : [];
    if (action.type === 'scroll') return actionCode(action, context, answered);
    const locators = moveLocators(move, purposeOf(action), variables);
    if (locators.length === 0) throw new NotExportable("an element of the model's plan has no name or id");
    return actionCode(action, context, answered, locators);
  });
  return [...madeUp, ...moves];
}

/** A password or a unique value that the model made up is not in its plan, so the test makes up another. */
function madeUpValuesCode(plan: RememberedMove[], { variables }: StepContext): string[] {
  return [...new Set(plan.flatMap(({ value = '' }) => variablesIn(value)))].flatMap((name) => {
    const shape = shapeOfVariable(name);
    if (!shape) return [];
    variables.names.add(name);
    const random = call('passwordFrom', String(shape.length), list(shape.alphabets.map(literal)));
    return `${variables.reference(name)} ||= ${shape.suffix ? `${random}.concat(${literal(shape.suffix)})` : random};`;
  });
}

export function notExportedCode(reason: string): string {
  return `throw new Error(${literal(`Not exported: ${reason}`)});`;
}
