// The site and the project that a release was run on, and that today's code is run on again.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findBrowser } from '../../../src/browser/find.ts';
import { serve } from '../site.ts';

const button = (name, result, attributes = '') =>
  `<button ${attributes} onclick="document.querySelector('output').value = '${result}'">${name}</button>`;

/** The cases `total` and `pay` always fail on it. `order` gives the id and the label of the order button. */
export function serveShop(order = { id: 'place', label: 'Place order' }) {
  const orderButton = button(order.label, 'Ordered', `id="${order.id}" data-testid="checkout-submit"`);
  return serve({
    '/order': `<a href="/items">Items</a> ${orderButton} <output></output>`,
    '/items': `<ul><li>Pot 30 ${button('Add', 'Added a pot')}<li>Mug 5 ${button('Add', 'Added a mug')}</ul><output></output>`,
    '/total': '<p>Total: 49 USD</p>',
    '/pay': `<button onclick="fetch('/api/pay', { method: 'POST' })">Pay</button>`,
    '/api/pay': (_, response) => response.writeHead(500).end('No rate'),
  });
}

/** Copies the project into `dir`, with the Tracewire package in the folder `tracewire` installed. */
export function copyProject(dir, tracewire) {
  fs.cpSync(new URL('project', import.meta.url), dir, { recursive: true });
  fs.mkdirSync(path.join(dir, 'node_modules'));
  fs.symlinkSync(path.resolve(tracewire), path.join(dir, 'node_modules/tracewire'));
  fs.symlinkSync(path.resolve('node_modules/playwright-core'), path.join(dir, 'node_modules/playwright-core'));
}

/** Runs the project's script, which clicks the order button through the library. */
export async function orderThroughLibrary(dir, site) {
  const env = {
    PATH: process.env.PATH,
    BASE_URL: site.url,
    TRACEWIRE_BROWSER_PATH: await findBrowser(process.env),
    TRACEWIRE_STATE: 'state',
    TRACEWIRE_HEAL_AFTER: '0',
  };
  return promisify(execFile)(process.execPath, ['order.mjs'], { cwd: dir, env });
}
