// Asks the healers of plug-ins for an element. The caller applies its vetoes to each pick.
import type { ElementHandle, Locator } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Description } from '../../matching/description.ts';
import type { LoadedPlugin, RememberedElement } from '../../shared/plugin-types.ts';
import type { ListedControl } from '../locate/controls.ts';
import { callPlugin, wrongReturn } from './call.ts';

interface Request<E> {
  sentence: string;
  remembered: Description | undefined;
  /** The controls that may stand in. */
  list: () => Promise<E[]>;
}

export type PluginPick<E> = { plugin: string } & ({ element: E; elements: E[] } | { problem: string });

/** The answer of each healer that has one, in order. A healer is asked only when the caller wants another answer. */
export async function* picksOfHealers<E extends ListedControl>(
  driver: Driver,
  plugins: LoadedPlugin[],
  { sentence, remembered, list }: Request<E>,
): AsyncGenerator<PluginPick<E>> {
  for (const { name: plugin, healers } of plugins) {
    for (const healer of healers) {
      const page = driver.tabs.current;
      const purpose = { plugin, expected: 'a healer to give a locator or nothing' };
      const call = { page, sentence, remembered: remembered && publicPartOf(remembered) };
      const locator: unknown = await callPlugin(driver, purpose, async () => healer(call));
      if (locator === undefined || locator === null) continue;
      if (!isLocator(locator)) throw wrongReturn(plugin, purpose.expected, locator);
      const visible = locator.locator('visible=true');
      // A selector that Playwright cannot read throws only now.
      const count = await callPlugin(driver, purpose, () => unlessGone(page, visible.count()));
      const [handle] = (count === 1 && (await unlessGone(page, visible.elementHandles()))) || [];
      if (!handle) {
        yield { plugin, problem: `The plug-in ${plugin} gave a locator that matches ${count ?? 0} visible elements` };
        continue;
      }
      const elements = await list();
      const element = await unlessGone(page, controlAt(handle as ElementHandle, elements));
      const problem = `The plug-in ${plugin} picked an element that is not of the kind, or in the place, that is wanted`;
      yield element ? { plugin, element, elements } : { plugin, problem };
    }
  }
}

/** Stored descriptions may gain and lose fields. These stay. */
function publicPartOf({ role = '', name = '', tag, id, testId, href, row }: Description): RememberedElement {
  return { role, name, tag, id, testId, href, row };
}

/** The library's caller has a Playwright of their own, so there is no class to compare with. */
function isLocator(value: unknown): value is Locator {
  return typeof (value as Partial<Locator>).elementHandles === 'function';
}

/** A locator often ends on a control's label, icon or inner text. */
async function controlAt<E extends ListedControl>(handle: ElementHandle, elements: E[]): Promise<E | undefined> {
  const frame = await handle.ownerFrame();
  const ids = frame ? await ask(frame, 'foundAround', handle) : [];
  await handle.dispose();
  const around = ids.flatMap((id) => elements.find((one) => one.frame === frame && one.id === id) ?? []);
  return around.find(({ inert }) => !inert) ?? around[0];
}
