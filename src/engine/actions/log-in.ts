import type { Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import type { Miss } from '../../browser/stop.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { isAtRest, isCalm, settle } from '../../browser/waiting.ts';
import type { Role } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { locate } from '../locate/resolve.ts';
import type { Field } from './fill.ts';
import { fill } from './fill.ts';
import type { PageHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect } from './read-back.ts';

type LoginFields = Partial<Record<'user' | 'password' | 'submit', Field>>;

export const logInAction: PageHandler<'log-in'> = async (driver, { user, password }) => {
  let form = await findLoginForm(driver, (fields) => fields.user, true);
  if (!form) {
    const target = { phrase: 'a sign-in form, or a link to one,', readings: [{ name: 'sign in' }] };
    await clickOn(driver, await locate(driver, { type: 'visit', target }, 'visit'));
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
  await settle(driver, 'presence', true);
  await awaitEffect(driver, () => refusalOf(driver));
};

/** The form is still there, or there again, with an error. */
async function refusalOf(driver: Driver): Promise<Miss | undefined> {
  const page = driver.tabs.current;
  const error = await unlessGone(page, ask(page.mainFrame(), 'loginError'));
  return error ? { expected: 'the sign-in to be accepted', observed: `the form shows ${quote(error)}` } : undefined;
}

async function findLoginForm(
  driver: Driver,
  needed: (fields: LoginFields) => unknown,
  mayBeAbsent: boolean,
): Promise<LoginFields | undefined> {
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const scan = await scanPage(driver.tabs.current, [], mayBeAbsent);
    if (!scan || !isCalm(driver, scan.state, 'action')) continue;
    const forms = await Promise.all(scan.frames.map((frame) => unlessGone(frame.page(), loginFields(frame))));
    const [form, ...others] = forms.filter((fields) => fields && needed(fields));
    if (form && others.length === 0) return form;
    if (mayBeAbsent && isAtRest(driver, scan.state, 'presence')) break;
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
