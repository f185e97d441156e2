// The code for each kind of action.

import type { StepMemory } from '../../engine/healing/memory.ts';
import { type Action, type ElementAction, isElementAction, type PageAction } from '../../language/types.ts';
import { dialogButtons } from '../../language/vocabulary.ts';
import { withScheme } from '../../shared/url.ts';
import { checkCode } from './checks.ts';
import { call, list, literal, object, type Variables } from './code.ts';
import { type Use, waysTo } from './locators.ts';
import { recall, waysToKnown } from './remembered.ts';

export interface StepContext {
  variables: Variables;
  memory: StepMemory | undefined;
  /** The expression for a setup's own base URL. */
  base: string | undefined;
  /** A file's path from the test's folder. */
  pathOf: (file: string) => string;
  /** A name for an element that the step has not used yet. */
  newName: () => string;
  warn: (message: string) => void;
}

export type DialogAction = Extract<PageAction, { type: 'dialog' }>;

const USES: Record<ElementAction['type'], Use> = {
  click: 'click',
  hover: 'click',
  drag: 'click',
  reveal: 'click',
  focus: 'field',
  fill: 'field',
  'press-in': 'field',
  choose: 'choose',
  visit: 'visit',
  submit: 'submit',
  select: 'list',
  toggle: 'toggle',
  upload: 'file',
};

export const useOf = (action: ElementAction): Use => USES[action.type];

export function waysFor(action: ElementAction, { memory, variables }: StepContext): string[] {
  const known = recall(memory, action);
  const use = useOf(action);
  const ways = known ? waysToKnown(known, action, use, variables) : waysTo(action.target, use, variables);
  return /focus|press-in/.test(action.type)
    ? [...new Set([...ways, ...waysTo(action.target, 'click', variables)])]
    : ways;
}

/** `answers` are for the native dialogs that the action opens. */
export function actionCode(action: Action, context: StepContext, answers: DialogAction[], ways?: string[]): string[] {
  const { variables } = context;
  const planned = answersCode(answers, variables);
  const act = (code: string): string => `await ${call('act', `() => ${code}`, planned)};`;
  const lines: string[] = [];
  const found = (to: string[]): string => {
    const name = context.newName();
    lines.push(`const ${name} = await ${call('find', ...to)};`);
    return name;
  };
  if (isElementAction(action)) {
    // A list that is about to be replaced has a first item too.
    if (action.target.readings.some(({ ordinal, scope }) => ordinal || scope?.ordinal)) lines.push('await rest();');
    const isAnyFileField =
      action.type === 'upload' && action.target.readings.every(({ name, scope }) => !name && !scope);
    // A file field is often hidden behind a styled button.
    const target = isAnyFileField ? "page.locator('input[type=file]')" : found(ways ?? waysFor(action, context));
    const code = onElement(action, target, context, found);
    return [...lines, act(code)];
  }
  switch (action.type) {
    case 'check':
      return checkCode(action.check, variables);
    case 'pause':
      return [`await page.waitForTimeout(${action.ms});`];
    case 'settle':
      return ['await rest();'];
    case 'dialog': {
      const buttons = dialogButtons(action).map((name) => variables.code(name));
      return [`await ${call('answerDialog', answerCode(action, variables), list(buttons))};`];
    }
    default: {
      const code = onPage(action, context, found);
      return [...lines, act(code)];
    }
  }
}

/** Several readings of the same words, of which the page has one. */
export function eitherCode(actions: ElementAction[], context: StepContext, answers: DialogAction[]): string[] {
  const waysByDeed = new Map<string, string[]>();
  for (const action of actions) {
    const deed = onElement(action, 'target', context, (ways) => `await ${call('find', ...ways)}`);
    waysByDeed.set(deed, [...new Set([...(waysByDeed.get(deed) ?? []), ...waysFor(action, context)])]);
  }
  const [[, ways] = [], second] = waysByDeed;
  if (!second) return actionCode(actions[0] as ElementAction, context, answers, ways);
  const readings = [...waysByDeed].map(([deed, to]) =>
    list([list(to), `${/^target\.dragTo/.test(deed) ? 'async ' : ''}(target) => ${deed}`]),
  );
  return [`await ${call('either', list(readings), answersCode(answers, context.variables))};`];
}

function answersCode(answers: DialogAction[], variables: Variables): string | undefined {
  return answers.length > 0 ? list(answers.map((answer) => answerCode(answer, variables))) : undefined;
}

function answerCode({ accept, text }: DialogAction, variables: Variables): string {
  return object({ accept: String(accept), text: text === undefined ? text : variables.code(text) });
}

type Found = (ways: string[]) => string;

function onElement(action: ElementAction, target: string, context: StepContext, found: Found): string {
  const { variables } = context;
  const texts = (values: string[]): string => list(values.map((value) => variables.code(value)));
  switch (action.type) {
    case 'click':
      if (action.count) return `${target}.dblclick()`;
      if (action.button) return `${target}.click({ button: 'right' })`;
      return action.modifier ? `${target}.click({ modifiers: ['${action.modifier}'] })` : `click(${target})`;
    case 'visit':
      return `click(${target})`;
    case 'submit':
    case 'focus':
      return `${target}.click()`;
    case 'hover':
      return `${target}.hover()`;
    case 'reveal':
      return `${target}.scrollIntoViewIfNeeded()`;
    case 'choose': {
      const named = action.target.readings.filter(({ name }) => name);
      const name = (named.find(({ kind }) => kind === 'option') ?? named[0])?.name;
      return name ? `choose(${target}, ${variables.code(name)})` : `click(${target})`;
    }
    case 'fill':
      if (action.append)
        return `${target}.inputValue().then((text) => enter(${target}, text + ${variables.code(action.value)}))`;
      return action.value === '' ? `${target}.clear()` : `enter(${target}, ${variables.code(action.value)})`;
    case 'select':
      return `${action.deselect ? 'deselect' : 'select'}(${target}, ${texts(action.values)})`;
    case 'toggle':
      return `${target}.${action.on === undefined ? 'click' : action.on ? 'check' : 'uncheck'}()`;
    case 'upload':
      context.warn('the test reads the uploaded file from where it is now, and the Dockerfile does not copy it');
      return `upload(${target}, ${texts(action.files.map(context.pathOf))})`;
    case 'drag': {
      const onto = [...waysTo(action.onto, 'area', variables), ...waysTo(action.onto, 'click', variables)];
      return `${target}.dragTo(${found([...new Set(onto)])})`;
    }
    case 'press-in':
      return `${target}.press(${variables.code(action.keys)})`;
  }
}

type Acting = Exclude<PageAction, { type: 'check' | 'pause' | 'settle' | 'dialog' }>;

function onPage(action: Acting, { variables, base }: StepContext, found: Found): string {
  switch (action.type) {
    case 'open':
      return call('open', variables.code(withScheme(action.address)), base);
    case 'history':
      return action.move === 'reload'
        ? 'page.reload()'
        : `travel('${action.move === 'back' ? 'goBack' : 'goForward'}')`;
    case 'press':
      return `page.keyboard.press(${variables.code(action.keys)})`;
    case 'type':
      return `${found(["page.locator(FIELDS).and(page.locator(':focus'))", 'page.locator(FIELDS)'])}.pressSequentially(${variables.code(action.value)})`;
    case 'scroll':
      return `scroll(${literal(action.to)})`;
    case 'tab':
      return `switchTab(${literal(action.move)})`;
    case 'log-in':
      return call('logIn', variables.code(action.user), variables.code(action.password));
    case 'search':
      return `searchFor(${found(waysTo(action.target, 'field', variables))}, ${variables.code(action.value)})`;
  }
}
