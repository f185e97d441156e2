// Sentences that name an aim and leave the elements to the page, when it has one obvious way.
import type { Frame } from 'playwright-core';
import { squash } from '../../ground/match.ts';
import { type Resolved, resolve } from '../../ground/resolve.ts';
import { pageWords } from '../../ground/synonyms.ts';
import type { Role } from '../../ground/types.ts';
import type { ElementAction, PageAction, Reading, Target } from '../../steps/types.ts';
import { quote } from '../../text.ts';
import { look, type Sight, unlessGone } from '../look.ts';
import type { Stage } from '../stage.ts';
import { broken } from '../stop.ts';
import { polls } from '../time.ts';
import { ask, askHandle } from '../toolkit.ts';
import { clickOn } from './pointer.ts';
import { type Field, fill } from './typing.ts';

type Goal<Type> = Extract<PageAction, { type: Type }>;
type LoginFields = Partial<Record<'user' | 'password' | 'submit', Field>>;

export async function logIn(stage: Stage, { user, password }: Goal<'log-in'>): Promise<void> {
  let form = await findLoginForm(stage, (fields) => fields.user, true);
  if (!form) {
    const link = await resolve(stage, [
      { type: 'visit', target: { phrase: 'a sign-in form, or a link to one,', readings: [{ name: 'sign in' }] } },
    ]);
    await clickOn(stage, link as Resolved);
    form = await findLoginForm(stage, (fields) => fields.user, false);
  }
  if (form?.user) await fill(stage, form.user, user);
  if (form?.submit && !form.password) await clickOn(stage, form.submit);
  // Looked for again, since typing may have redrawn the form.
  form &&= await findLoginForm(stage, (fields) => fields.password, false);
  if (!form?.password)
    throw broken('one sign-in form', 'the page has none, or several', 'Name the fields: Type ${user} into Email');
  await fill(stage, form.password, password);
  const { submit, password: field } = form;
  await (submit ? clickOn(stage, submit) : stage.act(() => field.handle.press('Enter')));
}

async function findLoginForm(
  stage: Stage,
  needed: (fields: LoginFields) => unknown,
  mayBeAbsent: boolean,
): Promise<LoginFields | undefined> {
  for await (const _ of polls(stage.settings.timeoutMs)) {
    const sight = await look(stage.tabs.current, [], mayBeAbsent);
    if (!sight || !stage.isCalm(sight.state, 'action')) continue;
    const forms = await Promise.all(sight.frames.map((frame) => unlessGone(frame.page(), loginFields(frame))));
    const [form, ...others] = forms.filter((fields) => fields && needed(fields));
    if (form && others.length === 0) return form;
    if (mayBeAbsent && stage.isAtRest(sight.state, 'presence')) break;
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

export async function search(stage: Stage, { value, target }: Goal<'search'>): Promise<void> {
  const field = (await resolve(stage, [{ type: 'fill', target, value }])) as Resolved;
  await fill(stage, field, value);
  const button = (await askHandle(field.frame, 'buttonBeside', field.handle)).asElement();
  await (button
    ? clickOn(stage, { handle: button, frame: field.frame, role: 'button' })
    : stage.act(() => field.frame.page().keyboard.press('Enter')));
}

/** The page that "Open the X page" names may be the one that is open, with no link to itself. */
export async function isOnPage(stage: Stage, { readings }: Target, sight: Sight): Promise<boolean> {
  const page = stage.tabs.current;
  const segment = squash(
    new URL(page.url()).pathname
      .replace(/(\/|\.\w+)$/, '')
      .split('/')
      .pop() ?? '',
  );
  return (
    segment !== '' &&
    stage.isAtRest(sight.state, 'action') &&
    readings.some(({ name = '' }) => pageWords(name).includes(segment))
  );
}

const ACCEPTING = ['OK', 'Yes', 'Confirm', 'Accept', 'Agree', 'Got it', 'Continue'];
const DISMISSING = ['Cancel', 'No', 'Dismiss', 'Close', 'Not now', 'No thanks', 'Decline'];

/** Answers a native dialog, which has in fact been answered by now, or else the page's own. */
export async function answerDialog(
  stage: Stage,
  { accept, text, button, close }: Goal<'dialog'>,
  optional: boolean,
): Promise<void> {
  const since = stage.traffic.actionStartedAt;
  const names = button ? [button] : accept ? ACCEPTING : close ? ['Close', ...DISMISSING] : DISMISSING;
  const scope = { relation: 'in', kind: 'dialog' } as const;
  const readings = names.map((name): Reading => ({ name, scope }));
  const action: ElementAction = {
    type: 'click',
    target: { phrase: `a dialog to ${accept ? 'accept' : 'dismiss'}`, readings },
  };
  let native = stage.dialogs.claim(since);
  let only: string | undefined;
  const whenMissing = async (sight: Sight): Promise<boolean> => {
    native = stage.dialogs.claim(since);
    if (!native && accept && !button) only = await onlyWayOn(stage, sight);
    return Boolean(native ?? only);
  };
  let found = native ? undefined : await resolve(stage, [action], { whenMissing, mayBeAbsent: optional });
  if (native?.accepted === !accept) {
    throw broken(
      `the dialog to be ${accept ? 'accepted' : 'dismissed'}`,
      `${quote(native.message)} was already answered the other way`,
      'Say so straight after the step that opens it',
    );
  }
  if ((found || only) && text !== undefined) {
    const field = await resolve(stage, [
      { type: 'fill', value: text, target: { phrase: "the dialog's field", readings: [{ kind: 'field', scope }] } },
    ]);
    await fill(stage, field as Resolved, text);
  }
  if (only)
    found = await resolve(stage, [{ ...action, target: { phrase: quote(only), readings: [{ name: only, scope }] } }]);
  if (found) await clickOn(stage, found);
}

/** In a dialog with "Cancel" and one other button, that other one accepts. */
async function onlyWayOn(stage: Stage, sight: Sight): Promise<string | undefined> {
  if (!stage.isAtRest(sight.state, 'action')) return undefined;
  const buttons = await look(stage.tabs.current, [
    { purpose: 'click', reading: { kind: 'button', scope: { relation: 'in', kind: 'dialog' } } },
  ]);
  const names = (buttons?.candidates ?? []).map(({ name }) => name);
  const others = names.filter(
    (name) => squash(name).length > 1 && !DISMISSING.some((word) => squash(word) === squash(name)),
  );
  return others.length === 1 && names.some((name) => /^(cancel|no)$/i.test(name)) ? others[0] : undefined;
}

/** Types where the focus is, or into the page's only field. */
export async function typeUnnamed(stage: Stage, value: string): Promise<void> {
  const sight = await look(stage.tabs.current, []);
  for (const frame of sight?.frames ?? []) {
    const handle = (await askHandle(frame, 'focusedField')).asElement();
    if (handle)
      return fill(stage, { handle, frame, role: 'textbox', name: '' }, value, await ask(frame, 'wasTypedLast', handle));
  }
  const target: Target = { phrase: 'a field to type in', readings: [{ kind: 'field' }] };
  await fill(stage, (await resolve(stage, [{ type: 'fill', target, value }])) as Resolved, value);
}
