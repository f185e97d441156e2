import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { scanPage } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { isAtRest } from '../../browser/waiting.ts';
import type { ElementAction, Reading, Target } from '../../language/types.ts';
import { DISMISSING, dialogButtons } from '../../language/vocabulary.ts';
import { labelOf } from '../../matching/element-label.ts';
import { squash } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import type { Resolved } from '../locate/resolve.ts';
import { locate, resolve } from '../locate/resolve.ts';
import { fill } from './fill.ts';
import type { PageHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect, expectOutcome, expectReaction } from './read-back.ts';
/**
 * Answers a dialog that the page draws itself. A native one was answered as it opened, so its answer is only checked.
 */
export const dialogAction: PageHandler<'dialog'> = async (driver, answer, optional) => {
  const { accept, text, button } = answer;
  const since = driver.traffic.actionStartedAt;
  const names = dialogButtons(answer);
  const scope = { relation: 'in', kind: 'dialog' } as const;
  const readings = names.flatMap((name): Reading[] => [
    // A tag in the dialog may have an x of its own.
    ...(name === 'Close' ? [{ name, scope, position: { vertical: 'top', horizontal: 'right' } } as const] : []),
    { name, scope },
  ]);
  const action: ElementAction = {
    type: 'click',
    target: { phrase: `a dialog to ${accept ? 'accept' : 'dismiss'}`, readings },
  };
  let native = driver.dialogs.claim(since);
  let only: string | undefined;
  let isEscaped = false;
  const whenMissing = async (scan: PageScan): Promise<boolean> => {
    native = driver.dialogs.claim(since);
    if (!native && accept && !button) only = await acceptingButton(driver, scan);
    const mayEscape = !native && !accept && !button && !optional && isAtRest(driver, scan.state, 'presence');
    if (mayEscape) isEscaped = await escapeFrom(driver);
    return Boolean(native ?? only) || isEscaped;
  };
  let found: Resolved | undefined = native
    ? undefined
    : await resolve(driver, [action], { purposeOf: () => 'click', whenMissing, mayBeAbsent: optional });
  if (native?.accepted === !accept) {
    throw broken(
      `the dialog to be ${accept ? 'accepted' : 'dismissed'}`,
      `${quote(native.message)} was already answered the other way`,
      'Say so straight after the step that opens it',
    );
  }
  if ((found || only) && text !== undefined) {
    const target: Target = { phrase: "the dialog's field", readings: [{ kind: 'field', scope }] };
    await fill(driver, await locate(driver, { type: 'fill', value: text, target }, 'field'), text);
  }
  if (only)
    found = await locate(
      driver,
      { ...action, target: { phrase: quote(only), readings: [{ name: only, scope }] } },
      'click',
    );
  if (!found) return;
  if (!accept && !button && !(await ask(found.frame, 'isAtTopOfDialog', found.handle)) && (await escapeFrom(driver)))
    return;
  const address = driver.tabs.current.url();
  await clickOn(driver, found);
  const miss = {
    expected: `the dialog to be ${accept ? 'accepted' : 'dismissed'}`,
    observed: `a click on the ${labelOf(found)} did not do that`,
  };
  // A dialog that is accepted may stay, to show its result or its next page.
  await (accept ? expectReaction(driver, found, address, miss) : expectOutcome(driver, found, 'closed', miss));
};

/** In a dialog with "Cancel" and one other button, that other one accepts. */
async function acceptingButton(driver: Driver, scan: PageScan): Promise<string | undefined> {
  if (!isAtRest(driver, scan.state, 'action')) return undefined;
  const buttons = await scanPage(driver.tabs.current, [
    { purpose: 'click', reading: { kind: 'button', scope: { relation: 'in', kind: 'dialog' } } },
  ]);
  const names = (buttons?.candidates ?? []).map(({ name }) => name);
  const others = names.filter(
    (name) => squash(name).length > 1 && !DISMISSING.some((word) => squash(word) === squash(name)),
  );
  return others.length === 1 && names.some((name) => /^(cancel|no)$/i.test(name)) ? others[0] : undefined;
}

/** A dialog with no button to dismiss it is closed by the Escape key. False if no dialog is open. */
async function escapeFrom(driver: Driver): Promise<boolean> {
  const page = driver.tabs.current;
  const countDialogs = async (): Promise<number> =>
    (await scanPage(page, [{ purpose: 'area', reading: { kind: 'dialog' } }]))?.candidates.length ?? 0;
  const before = await countDialogs();
  if (before === 0) return false;
  await driver.act(() => page.keyboard.press('Escape'));
  await awaitEffect(driver, async () =>
    (await countDialogs()) < before
      ? undefined
      : { expected: 'the dialog to be dismissed', observed: 'it has no button for that, and Escape did not close it' },
  );
  driver.notes.push('closed the dialog with Escape');
  return true;
}
