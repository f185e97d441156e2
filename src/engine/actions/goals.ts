// Sentences that name an aim and leave the elements to the page, when it has one obvious way.

import type { Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { type PageScan, scanPage, unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import type { ElementAction, PageAction, Reading, Target } from '../../language/types.ts';
import { DISMISSING, dialogButtons } from '../../language/vocabulary.ts';
import { squash } from '../../matching/match.ts';
import { pageWords } from '../../matching/synonyms.ts';
import type { Role } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { type Resolved, resolve } from '../locate/resolve.ts';
import { clickOn } from './pointer.ts';
import { type Field, fill } from './typing.ts';

type Goal<Type> = Extract<PageAction, { type: Type }>;
type LoginFields = Partial<Record<'user' | 'password' | 'submit', Field>>;

export async function logIn(driver: Driver, { user, password }: Goal<'log-in'>): Promise<void> {
  let form = await findLoginForm(driver, (fields) => fields.user, true);
  if (!form) {
    const link = await resolve(driver, [
      { type: 'visit', target: { phrase: 'a sign-in form, or a link to one,', readings: [{ name: 'sign in' }] } },
    ]);
    await clickOn(driver, link as Resolved);
    form = await findLoginForm(driver, (fields) => fields.user, false);
  }
  if (form?.user) await fill(driver, form.user, user);
  if (form?.submit && !form.password) await clickOn(driver, form.submit);
  // Looked for again, since typing may have redrawn the form.
  form &&= await findLoginForm(driver, (fields) => fields.password, false);
  if (!form?.password)
    throw broken('one sign-in form', 'the page has none, or several', 'Name the fields: Type ${user} into Email');
  await fill(driver, form.password, password);
  const { submit, password: field } = form;
  await (submit ? clickOn(driver, submit) : driver.act(() => field.handle.press('Enter')));
}

async function findLoginForm(
  driver: Driver,
  needed: (fields: LoginFields) => unknown,
  mayBeAbsent: boolean,
): Promise<LoginFields | undefined> {
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const scan = await scanPage(driver.tabs.current, [], mayBeAbsent);
    if (!scan || !driver.isCalm(scan.state, 'action')) continue;
    const forms = await Promise.all(scan.frames.map((frame) => unlessGone(frame.page(), loginFields(frame))));
    const [form, ...others] = forms.filter((fields) => fields && needed(fields));
    if (form && others.length === 0) return form;
    if (mayBeAbsent && driver.isAtRest(scan.state, 'presence')) break;
  }
  return undefined;
}

async function loginFields(frame: Frame): Promise<LoginFields> {
  const parts = [...(await (await askHandle(frame, 'login')).getProperties())];
  const role = (name: string): Role => (name === 'submit' ? 'button' : 'textbox');
  return Object.fromEntries(
    parts.flatMap(([name, part]) =>
      part.asElement() ? [[name, { handle: part.asElement(), frame, role: role(name), name }]] : [],
    ),
  );
}

export async function search(driver: Driver, { value, target }: Goal<'search'>): Promise<void> {
  const field = (await resolve(driver, [{ type: 'fill', target, value }])) as Resolved;
  await fill(driver, field, value);
  const button = (await askHandle(field.frame, 'buttonBeside', field.handle)).asElement();
  await (button
    ? clickOn(driver, { handle: button, frame: field.frame, role: 'button' })
    : driver.act(() => field.frame.page().keyboard.press('Enter')));
}

/** The page that "Open the X page" names may be the one that is open, with no link to itself. */
export async function isOnPage(driver: Driver, { readings }: Target, scan: PageScan): Promise<boolean> {
  const page = driver.tabs.current;
  const segment = squash(
    new URL(page.url()).pathname
      .replace(/(\/|\.\w+)$/, '')
      .split('/')
      .pop() ?? '',
  );
  return (
    segment !== '' &&
    driver.isAtRest(scan.state, 'action') &&
    readings.some(({ name = '' }) => pageWords(name).includes(segment))
  );
}

/** Answers a native dialog, which has in fact been answered by now, or else the page's own. */
export async function answerDialog(driver: Driver, answer: Goal<'dialog'>, optional: boolean): Promise<void> {
  const { accept, text, button } = answer;
  const since = driver.traffic.actionStartedAt;
  const names = dialogButtons(answer);
  const scope = { relation: 'in', kind: 'dialog' } as const;
  const readings = names.map((name): Reading => ({ name, scope }));
  const action: ElementAction = {
    type: 'click',
    target: { phrase: `a dialog to ${accept ? 'accept' : 'dismiss'}`, readings },
  };
  let native = driver.dialogs.claim(since);
  let only: string | undefined;
  const whenMissing = async (scan: PageScan): Promise<boolean> => {
    native = driver.dialogs.claim(since);
    if (!native && accept && !button) only = await onlyWayOn(driver, scan);
    return Boolean(native ?? only);
  };
  let found = native ? undefined : await resolve(driver, [action], { whenMissing, mayBeAbsent: optional });
  if (native?.accepted === !accept) {
    throw broken(
      `the dialog to be ${accept ? 'accepted' : 'dismissed'}`,
      `${quote(native.message)} was already answered the other way`,
      'Say so straight after the step that opens it',
    );
  }
  if ((found || only) && text !== undefined) {
    const field = await resolve(driver, [
      { type: 'fill', value: text, target: { phrase: "the dialog's field", readings: [{ kind: 'field', scope }] } },
    ]);
    await fill(driver, field as Resolved, text);
  }
  if (only)
    found = await resolve(driver, [{ ...action, target: { phrase: quote(only), readings: [{ name: only, scope }] } }]);
  if (found) await clickOn(driver, found);
}

/** In a dialog with "Cancel" and one other button, that other one accepts. */
async function onlyWayOn(driver: Driver, scan: PageScan): Promise<string | undefined> {
  if (!driver.isAtRest(scan.state, 'action')) return undefined;
  const buttons = await scanPage(driver.tabs.current, [
    { purpose: 'click', reading: { kind: 'button', scope: { relation: 'in', kind: 'dialog' } } },
  ]);
  const names = (buttons?.candidates ?? []).map(({ name }) => name);
  const others = names.filter(
    (name) => squash(name).length > 1 && !DISMISSING.some((word) => squash(word) === squash(name)),
  );
  return others.length === 1 && names.some((name) => /^(cancel|no)$/i.test(name)) ? others[0] : undefined;
}

/** Types where the focus is, or into the page's only field. */
export async function typeUnnamed(driver: Driver, value: string): Promise<void> {
  const scan = await scanPage(driver.tabs.current, []);
  for (const frame of scan?.frames ?? []) {
    const handle = (await askHandle(frame, 'focusedField')).asElement();
    if (handle)
      return fill(
        driver,
        { handle, frame, role: 'textbox', name: '' },
        value,
        await ask(frame, 'wasTypedLast', handle),
      );
  }
  const target: Target = { phrase: 'a field to type in', readings: [{ kind: 'field' }] };
  await fill(driver, (await resolve(driver, [{ type: 'fill', target, value }])) as Resolved, value);
}
