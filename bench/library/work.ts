import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator, Page } from 'playwright-core';

export interface Driver {
  smartClick: (page: Page, selector: string) => Promise<void>;
  smartFill: (page: Page, selector: string, value: string) => Promise<void>;
  heal: (page: Page, selector: string) => Promise<Locator>;
}

export interface Workload {
  name: string;
  run: (driver: Driver, page: Page) => Promise<void>;
  /** What the page must show afterwards: its clicks and inputs. */
  result: string;
}

const FIELDS = ['name', 'email', 'city', 'street'];

export const plain: Driver = {
  smartClick: (page, selector) => page.locator(selector).click(),
  smartFill: (page, selector, value) => page.locator(selector).fill(value),
  heal: async (page, selector) => page.locator(selector),
};

function repeated(times: number, work: (driver: Driver, page: Page, round: number) => Promise<void>): Workload['run'] {
  return async (driver, page) => {
    for (let round = 0; round < times; round++) await work(driver, page, round);
  };
}

async function fillForm(driver: Driver, page: Page, round: number): Promise<void> {
  for (const field of FIELDS) await driver.smartFill(page, `#${field}`, `${field} of customer ${round}`);
}

export const WORKLOADS: Workload[] = [
  {
    name: '3 pages, each loaded, with 4 fills and a click',
    run: repeated(3, async (driver, page, round) => {
      await page.reload();
      await fillForm(driver, page, round);
      await driver.smartClick(page, '#save');
    }),
    result: '1 4',
  },
  {
    name: '5 forms of 4 fills and a click',
    run: repeated(5, async (driver, page, round) => {
      await fillForm(driver, page, round);
      await driver.smartClick(page, '#save');
    }),
    result: '5 20',
  },
  { name: '20 fills', run: repeated(5, fillForm), result: '0 20' },
  { name: '10 clicks by CSS', run: repeated(10, (driver, page) => driver.smartClick(page, '#save')), result: '10 0' },
  {
    name: '10 clicks by text',
    run: repeated(10, (driver, page) => driver.smartClick(page, 'text=Save')),
    result: '10 0',
  },
  {
    name: '10 heals, each clicked',
    run: repeated(10, async (driver, page) => (await driver.heal(page, '#save')).click()),
    result: '10 0',
  },
];

export async function startSite(rows: number): Promise<{ url: string; close: () => void }> {
  const row = (index: number): string =>
    `<tr><td>Customer ${index}</td><td><a href="/customers/${index}">Open</a></td><td><button>Remove</button></td></tr>`;
  const html = `<!doctype html><h1>Customers</h1>
    <form>${FIELDS.map((field) => `<label>${field} <input id="${field}"></label>`).join('')}
    <button type="button" id="save">Save</button></form><output></output>
    <table>${Array.from({ length: rows }, (_, index) => row(index)).join('')}</table>
    <script>
      const counts = { click: 0, input: 0 };
      for (const type in counts) document.forms[0].addEventListener(type, () => {
        counts[type]++;
        document.querySelector('output').textContent = counts.click + ' ' + counts.input;
      });
    </script>`;
  const server = http.createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
