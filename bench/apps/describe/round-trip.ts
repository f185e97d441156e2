// Describes each control of a screen, and resolves each sentence afresh, as a run would.
import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../../src/browser/driver.ts';
import type { Traits } from '../../../src/browser/in-page/traits.ts';
import { Stop } from '../../../src/browser/stop.ts';
import { ask } from '../../../src/browser/toolkit.ts';
import { purposeOf } from '../../../src/engine/actions/perform.ts';
import { describe } from '../../../src/engine/describe/describe.ts';
import { templateFor } from '../../../src/engine/describe/template.ts';
import { resolve } from '../../../src/engine/locate/resolve.ts';
import { parseSentence } from '../../../src/language/parse.ts';
import { named } from '../../../src/language/target.ts';
import { type ElementAction, isElementAction } from '../../../src/language/types.ts';
import { unfilled } from '../../../src/language/variables.ts';
import type { Control } from './results.ts';

export interface Seen {
  handle: ElementHandle<Element>;
  traits: Traits;
}

export async function roundTrips(driver: Driver, seen: Seen[]): Promise<{ controls: Control[]; describeMs: number }> {
  const page = driver.tabs.current;
  const startedAt = Date.now();
  const subjects = seen.map(({ traits }) => ({
    element: { frame: page.mainFrame(), identity: { key: traits.keys[0] as string, role: traits.role, name: '' } },
    template: templateFor(actionFor(traits), purposeOf),
  }));
  const described = await describe(page, subjects);
  const describeMs = Date.now() - startedAt;
  const controls: Control[] = [];
  for (const [index, { handle }] of seen.entries()) {
    const sentence = described[index]?.sentence;
    const isFound = sentence !== undefined && (await finds(driver, sentence, handle));
    const markup = await handle.evaluate((element) => element.isConnected && element.outerHTML.slice(0, 200));
    // One that the page has removed meanwhile, such as a toast's button, says nothing about its sentence.
    if (markup) controls.push({ markup, sentence, isFound });
  }
  return { controls, describeMs };
}

function actionFor({ role }: Traits): ElementAction {
  const target = named('');
  if (role === 'textbox') return { type: 'fill', value: 'x', target };
  if (role === 'select' || role === 'combobox') return { type: 'select', values: ['x'], target };
  if (role === 'checkbox') return { type: 'toggle', on: true, target };
  return role === 'file' ? { type: 'upload', files: ['x.txt'], target } : { type: 'click', target };
}

/** A part that shows all of the control's text will do, since a click on it is a click on the control. */
async function finds(driver: Driver, sentence: string, control: ElementHandle<Element>): Promise<boolean> {
  const actions = parseSentence(sentence, unfilled)?.[0]?.options.filter(isElementAction) ?? [];
  const found = await resolve(driver, actions, { purposeOf, timeoutMs: 0, mayBeAbsent: true }).catch(
    (error: unknown) => {
      if (!(error instanceof Stop)) throw error;
    },
  );
  if (found?.frame !== driver.tabs.current.mainFrame()) return false;
  return control.evaluate(
    (meant, taken) => meant.contains(taken) && meant.textContent?.trim() === taken.textContent?.trim(),
    found.handle,
  );
}

export function withTraits(driver: Driver, handles: ElementHandle<Element>[]): Promise<Seen[]> {
  const frame = driver.tabs.current.mainFrame();
  return Promise.all(handles.map(async (handle) => ({ handle, traits: await ask(frame, 'traitsOfElement', handle) })));
}
