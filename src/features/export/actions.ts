// The code for each kind of action.

import type { StepMemory } from '../../engine/healing/memory.ts';
import {
  type Action,
  type ActionOf,
  type ElementAction,
  isElementAction,
  type PageAction,
} from '../../language/types.ts';
import { dialogButtons } from '../../language/vocabulary.ts';
import { withScheme } from '../../shared/url.ts';
import { type CheckContext, checkCode } from './checks.ts';
import { call, list, literal, NotExportable, object, type Variables } from './code.ts';
import { locatorsFor, type Purpose } from './locators.ts';
import { warnAboutTarget, warnAboutWidget } from './readings.ts';
import { rememberedLocators, rememberedTarget } from './remembered.ts';

export interface StepContext extends CheckContext {
  memory: StepMemory | undefined;
  /** The expression for a setup's own base URL. */
  base: string | undefined;
  /** A file's path from the test's folder. */
  pathOf: (file: string) => string;
  /** A new variable name for an element. */
  newName: () => string;
  /** A check comes next, as in a test of refused input, and it decides whether the typing worked. */
  isCheckNext: boolean;
  hasTouch: boolean;
}

export type DialogAction = ActionOf<'dialog'>;

const PURPOSES: Record<ElementAction['type'], Purpose> = {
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

/** A date or a time as people write it, which `run` converts for a native date or time field. */
const LOCAL_MOMENT = /^(\d\d?[/.-]\d\d?[/.-]\d{4}|\d[\d:]* ?[ap]m$|(\d\d? \p{L}+|\p{L}+ \d\d?,?) \d{4}$)/iu;

export const purposeOf = (action: ElementAction): Purpose => PURPOSES[action.type];

export function actionLocators(action: ElementAction, { memory, variables, warn }: StepContext): string[] {
  warnAboutTarget(action.target, warn);
  const remembered = rememberedTarget(memory, action);
  if (remembered) warnAboutWidget(action, remembered.element, warn);
  if (remembered?.among) warn('the test repeats the choice that a model made, and compares nothing');
  const purpose = purposeOf(action);
  const locators = remembered
    ? rememberedLocators(remembered, action, purpose, variables)
    : locatorsFor(action.target, purpose, variables);
  return /focus|press-in/.test(action.type)
    ? [...new Set([...locators, ...locatorsFor(action.target, 'click', variables)])]
    : locators;
}

/** `answers` are for the native dialogs that the action opens. */
export function actionCode(
  action: Action,
  context: StepContext,
  answers: DialogAction[],
  locators?: string[],
): string[] {
  const { variables } = context;
  const planned = answersCode(answers, variables);
  const act = (code: string): string => `await ${call('act', `() => ${code}`, planned)};`;
  const lines: string[] = [];
  const findCode = (alternatives: string[]): string => {
    const name = context.newName();
    lines.push(`const ${name} = await ${call('find', ...alternatives)};`);
    return name;
  };
  if (isElementAction(action)) {
    // "The first item" would also be found in a list that is about to be replaced.
    if (action.target.readings.some(({ ordinal, scope }) => ordinal || scope?.ordinal))
      lines.push('await waitUntilIdle();');
    const isAnyFileField =
      action.type === 'upload' && action.target.readings.every(({ name, scope }) => !name && !scope);
    // A file field is often hidden behind a styled button.
    const target = isAnyFileField
      ? "page.locator('input[type=file]')"
      : findCode(locators ?? actionLocators(action, context));
    const code = elementActionCode(action, target, context, findCode);
    return [...lines, act(code)];
  }
  switch (action.type) {
    case 'check':
      return checkCode(action.check, context);
    case 'pause':
      return [`await page.waitForTimeout(${action.ms});`];
    case 'settle':
      return ['await waitUntilIdle();'];
    case 'dialog': {
      const buttons = dialogButtons(action).map((name) => variables.code(name));
      return [`await ${call('answerDialog', answerCode(action, variables), list(buttons))};`];
    }
    default: {
      const code = pageActionCode(action, context, findCode);
      return [...lines, act(code)];
    }
  }
}

/** For a clause with several meanings. The test takes the first whose element is on the page. */
export function alternativesCode(actions: ElementAction[], context: StepContext, answers: DialogAction[]): string[] {
  const locatorsByCode = new Map<string, string[]>();
  for (const action of actions) {
    const code = elementActionCode(action, 'target', context, (locators) => `await ${call('find', ...locators)}`);
    locatorsByCode.set(code, [...new Set([...(locatorsByCode.get(code) ?? []), ...actionLocators(action, context)])]);
  }
  const [[, locators] = [], second] = locatorsByCode;
  if (!second) return actionCode(actions[0] as ElementAction, context, answers, locators);
  const readings = [...locatorsByCode].map(([code, locators]) =>
    list([list(locators), `${/^drag\(/.test(code) ? 'async ' : ''}(target) => ${code}`]),
  );
  return [`await ${call('actOnFirstFound', list(readings), answersCode(answers, context.variables))};`];
}

function answersCode(answers: DialogAction[], variables: Variables): string | undefined {
  return answers.length > 0 ? list(answers.map((answer) => answerCode(answer, variables))) : undefined;
}

function answerCode({ accept, text }: DialogAction, variables: Variables): string {
  return object({ accept: String(accept), text: text === undefined ? text : variables.code(text) });
}

/** Gives an expression for the element that the locators find. */
type FindCode = (locators: string[]) => string;

function elementActionCode(action: ElementAction, target: string, context: StepContext, findCode: FindCode): string {
  const { variables } = context;
  const texts = (values: string[]): string => list(values.map((value) => variables.code(value)));
  const click = (): string => call('click', target, context.hasTouch ? "'tap'" : undefined);
  switch (action.type) {
    case 'click':
      if (action.outcome === 'expanded' || action.outcome === 'collapsed')
        context.warn(`the test clicks this even if it is ${action.outcome} already, and does not check the result`);
      if (action.count) return `${target}.dblclick()`;
      if (action.button) return `${target}.click({ button: 'right' })`;
      return action.modifier ? `${target}.click({ modifiers: ['${action.modifier}'] })` : click();
    case 'visit':
      return click();
    case 'submit':
      return `${target}.${context.hasTouch ? 'tap' : 'click'}()`;
    case 'focus':
      if (action.by === 'tab') context.warn('the test sets the focus there, and does not press Tab to reach it');
      if (action.by) return `${target}.${action.by === 'tab' ? 'focus' : 'click'}()`;
      return `${target}.and(page.locator(FIELDS)).count().then((isField) => (isField ? ${target}.click() : ${target}.focus()))`;
    case 'hover':
      return `${target}.hover()`;
    case 'reveal':
      return `${target}.scrollIntoViewIfNeeded()`;
    case 'choose': {
      const named = action.target.readings.filter(({ name }) => name);
      const name = (named.find(({ kind }) => kind === 'option') ?? named[0])?.name;
      return name ? call('choose', target, variables.code(name)) : call('click', target);
    }
    case 'fill': {
      if (LOCAL_MOMENT.test(action.value))
        context.warn('the test types this as it is, and fails if the field needs the form 2031-12-21 or 20:04');
      const [helper, value] = [context.isCheckNext ? 'typeInto' : 'enter', variables.code(action.value)] as const;
      if (action.append) return `${target}.inputValue().then((text) => ${call(helper, target, `text + ${value}`)})`;
      return action.value === '' ? `${target}.clear()` : call(helper, target, value);
    }
    case 'select':
      return call(action.deselect ? 'deselect' : 'select', target, texts(action.values));
    case 'toggle':
      return `${target}.${action.on === undefined ? 'click' : action.on ? 'check' : 'uncheck'}()`;
    case 'upload':
      context.warn('the test reads the uploaded file from where it is now, and the Dockerfile does not copy it');
      return `upload(${target}, ${texts(action.files.map(context.pathOf))})`;
    case 'drag': {
      if (action.side)
        context.warn(`the test drops this on the middle of the other element, and not ${action.side} it`);
      const onto = [...locatorsFor(action.onto, 'area', variables), ...locatorsFor(action.onto, 'click', variables)];
      return call('drag', target, findCode([...new Set(onto)]));
    }
    case 'press-in':
      return `${target}.press(${variables.code(action.keys)})`;
  }
}

type PageInteraction = Exclude<PageAction, { type: 'check' | 'pause' | 'settle' | 'dialog' }>;

function pageActionCode(action: PageInteraction, { variables, base }: StepContext, findCode: FindCode): string {
  switch (action.type) {
    case 'open':
      return call('open', variables.code(withScheme(action.address)), base);
    case 'history':
      return action.move === 'reload'
        ? 'page.reload()'
        : `moveInHistory('${action.move === 'back' ? 'goBack' : 'goForward'}')`;
    case 'press':
      return `page.keyboard.press(${variables.code(action.keys)})`;
    case 'type':
      return `${findCode(["page.locator(FIELDS).and(page.locator(':focus'))", 'page.locator(FIELDS)'])}.pressSequentially(${variables.code(action.value)})`;
    case 'scroll':
      if (action.within) throw new NotExportable('only `run` scrolls inside a named list or panel');
      if (!/^(top|bottom|up|down)$/.test(action.to)) throw new NotExportable('only `run` scrolls sideways');
      return call('scroll', literal(action.to));
    case 'paginate':
      throw new NotExportable("only `run` finds its way through a pager; click the pager's control by its name");
    case 'click-away':
      throw new NotExportable('only `run` finds an empty spot to click on; name an element, or press Escape');
    case 'network':
      return `page.context().setOffline(${action.isOffline})`;
    case 'resize':
      return `page.setViewportSize({ width: ${action.width}, height: ${action.height ?? `page.viewportSize()?.height ?? ${action.width}`} })`;
    case 'tab':
      return call('switchTab', literal(action.move));
    case 'log-in':
      return call('logIn', variables.code(action.user), variables.code(action.password));
    case 'search':
      return `searchFor(${findCode(locatorsFor(action.target, 'field', variables))}, ${variables.code(action.value)})`;
  }
}
