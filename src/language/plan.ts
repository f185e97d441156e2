// What a step is going to do. `run` carries a plan out, and `export` writes it as code.

import { cached } from '../shared/cached.ts';
import { withoutListMarks } from './marks.ts';
import { ordersIn, withoutLeadIn } from './opening.ts';
import { parseSentence } from './parse.ts';
import { type RequestText, secretsInRequest } from './request-secrets.ts';
import { named } from './target.ts';
import { textOf, tokenize } from './tokens.ts';
import { typedValues } from './typed.ts';
import type { ActionOf, Clause, Reading } from './types.ts';
import { type Arguments, type Lookup, unfilled, variablesIn, withArguments } from './variables.ts';
import { leadingVerb } from './verbs.ts';

/** How many of the following steps may say how to answer a dialog, or hold the check that comes next. */
const LOOK_AHEAD = 3;

export interface StepText {
  text: string;
  secret: boolean;
  /** It says where the case starts. */
  isSetup?: boolean;
  /** An HTTP request that is sent in place of the sentence. */
  request: RequestText | undefined;
  /** An answer to set up in place of the sentence. It does nothing on the page. */
  mock?: RequestText;
  args?: Arguments;
  /** A plug-in carries it out, so the grammar does not read it. */
  code?: unknown;
}

export interface PlannedClause extends Clause {
  /** A native dialog blocks the page, so its answer must be known before the action that opens it. */
  answers: ActionOf<'dialog'>[];
  /** The answers if the target's name turns out to include the next clause, as in "Click Save and go back". */
  answersIfJoined: ActionOf<'dialog'>[];
  /** A check comes before the next action, as in a test of refused input. It decides if the effect is missing. */
  isCheckNext: boolean;
}

export interface StepPlan {
  /** Undefined for a request or a mock, and for a sentence that the grammar does not cover. */
  clauses: PlannedClause[] | undefined;
  /** The answers to the dialogs that the step's last action opens. */
  answers: ActionOf<'dialog'>[];
  /** A check follows the step's last action. */
  isCheckNext: boolean;
}

/**
 * `laterLookup` is for the following steps, whose variables may have no value yet, and is without any step's arguments.
 * `hasAssertions` says that the case checks something after its last step.
 */
export function planStep(
  step: StepText,
  following: StepText[],
  lookup: Lookup,
  laterLookup = lookup,
  hasAssertions = false,
): StepPlan {
  const later: Clause[] = [];
  const onPage = following.filter(({ mock }) => !mock);
  let reachesAssertions = hasAssertions && onPage.length <= LOOK_AHEAD;
  for (const next of onPage.slice(0, LOOK_AHEAD)) {
    const clauses = clausesOf(next, withArguments(next.args, laterLookup));
    later.push(...(clauses ?? []));
    reachesAssertions &&= clauses !== undefined;
    if (!clauses || clauses.some((clause) => acts(clause) && !onlyWaits(clause))) break;
  }
  const startsWithCheck = (rest: Clause[]): boolean => {
    const next = rest.find((clause) => !onlyWaits(clause));
    return next ? isCheck(next) : reachesAssertions;
  };
  const clauses = clausesOf(step, lookup)?.map((clause, index, all) => ({
    ...clause,
    answers: answersIn([...all.slice(index + 1), ...later]),
    answersIfJoined: answersIn([...all.slice(index + 1 + (clause.options[0]?.joins ?? 1)), ...later]),
    isCheckNext: startsWithCheck([...all.slice(index + 1), ...later]),
  }));
  return { clauses, answers: answersIn(later), isCheckNext: startsWithCheck(later) };
}

/** A step is read for the step before it too. With no variables, it reads the same each time. */
const parsed = new WeakMap<StepText, Clause[] | undefined>();

function clausesOf(step: StepText, lookup: Lookup): Clause[] | undefined {
  if (step.request || step.mock || step.code) return undefined;
  const parse = (): Clause[] | undefined => parseSentence(step.text, lookup, step.isSetup);
  return step.text.includes('${') ? parse() : cached(parsed, step, parse);
}

/** Whether the clause does more than check the page or answer a dialog. */
export function acts({ options }: Clause): boolean {
  return !options.some(({ type }) => type === 'dialog' || type === 'check');
}

/** A condition cannot fail, so it decides nothing. */
function isCheck({ options, optional, isCondition }: Clause): boolean {
  return !optional && !isCondition && options.some(({ type }) => type === 'check');
}

/** Waiting, leaving the field with Tab and answering a dialog only let the action before them finish. */
function onlyWaits({ options }: Clause): boolean {
  return options.some((option) =>
    'keys' in option ? option.keys === 'Tab' : /^(pause|settle|dialog)$/.test(option.type),
  );
}

/** The answers that the clauses give, up to the first one that acts. */
function answersIn(clauses: Clause[]): ActionOf<'dialog'>[] {
  const end = clauses.findIndex(acts);
  return clauses
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ options }) => options.filter((option) => option.type === 'dialog').slice(0, 1));
}

export function opensAddress(step: StepText | undefined, lookup: Lookup): boolean {
  // "Open /app and click Load" has a first reading as one control's name, but starts at its address.
  const options = step && clausesOf(step, lookup)?.[0]?.options;
  return options?.find(({ joinsNext }) => !joinsNext)?.type === 'open';
}

export function endsWithCheck(step: StepText, lookup: Lookup): boolean {
  const last = clausesOf(step, lookup)?.at(-1);
  return last?.options.some(({ type }) => type === 'check') ?? false;
}

/** What a step with `secret: true` types or sends. */
export function secretsOf({ secret, request, mock, text }: StepText, lookup: Lookup): string[] {
  const sent = mock ? { ...mock, url: '' } : request;
  const values = !secret ? [] : sent ? secretsInRequest(sent, lookup) : typedValues(text, lookup);
  const hasNoValueYet = (value: string): boolean => variablesIn(value).some((name) => value === lookup(name));
  return values.filter((value) => !hasNoValueYet(value));
}

/** "When I placed the order" is "Place order". "Given I have signed in" says how things are, and is no order. */
function asOrder(sentence: string): Reading[] {
  const written = tokenize(withoutListMarks(sentence).replace(/[.!]$/, ''), unfilled);
  if (written.some(({ word }) => /^(|given|have|has|had|should|must)$/.test(word))) return [];
  const words = withoutLeadIn(written);
  const orders = leadingVerb(words)?.form === 'base' ? [words] : ordersIn(words);
  const names = orders.flatMap((order) => [
    order,
    order.filter(({ word }) => !/^(the|an?|my|his|her|their)$/.test(word)),
  ]);
  return [...new Set(names.map(textOf))]
    .filter((name) => name !== textOf(written))
    .map((name) => ({ name, literal: true }));
}

/** "Sign out" or "Place the order" needs no grammar when a button or link says just that. */
export function clickOnOwnWords(sentence: string): ActionOf<'visit'> {
  const { phrase, readings } = named(sentence.replace(/[.!]$/, ''));
  return { type: 'visit', target: { phrase, readings: [...readings, ...asOrder(sentence)] } };
}
