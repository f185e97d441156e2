// Checks which page is open, where a link leads, and the order of a column.

import type { Locator } from '@playwright/test';
import type { AddressTest, Order, TextTest } from '../../../language/check-types.ts';
import { collapse } from '../../../matching/match.ts';
import { fitOfPage } from '../../../matching/page-name.ts';
import { isInOrder } from '../../../matching/sort-order.ts';
import { isAtAddress, passesTest } from '../../../matching/text-test.ts';
import { eventually } from './checks.ts';
import { wholeName } from './patterns.ts';
import { expect } from './settings.ts';
import { page } from './tabs.ts';
import { waitUntilIdle } from './waiting.ts';

/** What is denied may be so only for now, so a denial waits for the page first. */
async function expectVerdict(isSo: boolean, what: string, holds: () => Promise<boolean>): Promise<void> {
  if (!isSo) await waitUntilIdle();
  await eventually(async () => expect(await holds(), what).toBe(isSo));
}

export function expectUrl(wanted: AddressTest, isSo = true): Promise<void> {
  return expectVerdict(isSo, `the address fits ${JSON.stringify(wanted)}`, async () => isAtAddress(page.url(), wanted));
}

export function expectTitle(wanted: TextTest, isSo = true): Promise<void> {
  const holds = async () => passesTest(await page.title(), wanted);
  return expectVerdict(isSo, `the title fits ${JSON.stringify(wanted)}`, holds);
}

export function expectPlaceholder(field: Locator, wanted: TextTest, isSo = true): Promise<void> {
  const holds = async () => passesTest((await field.getAttribute('placeholder')) ?? '', wanted);
  return expectVerdict(isSo, `the placeholder fits ${JSON.stringify(wanted)}`, holds);
}

/** A path alone is one of the app's own. */
export function expectLinkAddress(link: Locator, wanted: AddressTest, isSo = true): Promise<void> {
  return expectVerdict(isSo, `the link's address fits ${JSON.stringify(wanted)}`, async () => {
    const address = new URL(await link.evaluate((element) => element.closest('a')?.href ?? ''));
    return (
      isAtAddress(address.href, wanted) &&
      (!wanted.pathIs?.startsWith('/') || address.host === new URL(page.url()).host)
    );
  });
}

/** Knows a page by its title, its main heading or its address. `fits` is a pattern for the verdicts that will do. */
export async function expectPage(name: string, fits = /same/): Promise<void> {
  await waitUntilIdle();
  await eventually(async () => {
    const shown = (selector: string) => page.locator(selector).filter({ visible: true });
    const headings: string[] = [];
    for (const within of ['main ', '']) {
      for (const tag of ['h1', 'h2', 'h3', 'h4']) {
        const selector = `${within}${tag}:not(nav *, aside *, footer *, dialog *, [role=dialog] *)`;
        if (headings.length === 0) headings.push(...(await shown(selector).allInnerTexts()).slice(0, 1));
      }
    }
    const links = await shown('a[href]').evaluateAll((all) =>
      all.map((link) => ({ text: link.textContent ?? '', address: (link as HTMLAnchorElement).href })),
    );
    const asksForPassword = (await shown('input[type=password]').count()) > 0;
    const signs = { title: await page.title(), headings, address: page.url(), links, asksForPassword };
    expect(fitOfPage(name, signs), `${signs.address} is the ${name} page`).toMatch(fits);
  });
}

export async function expectSorted(
  column: string,
  order?: Order,
  { isByValue = false, isSo = true } = {},
): Promise<void> {
  await waitUntilIdle();
  await eventually(async () => {
    const header = page.locator('th, [role=columnheader]', { hasText: wholeName(column) }).filter({ visible: true });
    const values = await header.evaluate((own) => {
      const { left, right } = own.getBoundingClientRect();
      const cells = own
        .closest('table, [role=table], [role=grid]')
        ?.querySelectorAll<HTMLElement>(':is(td, th[scope=row], [role=cell], [role=gridcell]):not(thead *, tfoot *)');
      return Array.from(cells ?? [], (cell) => ({ box: cell.getBoundingClientRect(), text: cell.innerText }))
        .filter(({ box }) => box.width > 0 && box.left + box.width / 2 > left && box.left + box.width / 2 < right)
        .sort((a, b) => a.box.top - b.box.top)
        .map(({ text }) => text);
    });
    expect(isInOrder(values.map(collapse), order, isByValue), `the order of: ${values.join(' · ')}`).toBe(isSo);
  });
}
