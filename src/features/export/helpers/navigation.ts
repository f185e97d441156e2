// Moves between pages.

import { baseUrl } from './settings.ts';
import { page } from './tabs.ts';

export function addressOf(address: string, base = baseUrl()): string {
  if (!base && !/^https?:/i.test(address) && !page.url().startsWith('http')) throw new Error('Set BASE_URL');
  const url = new URL(address, base && !(/^[?#]/.test(address) && page.url().startsWith('http')) ? base : page.url());
  if (!/^https?:$/.test(url.protocol)) throw new Error(`${address} is not an http or https address`);
  return url.href;
}

export async function open(address: string, base?: string): Promise<void> {
  await page.goto(addressOf(address, base), { waitUntil: 'domcontentloaded' }).catch((error: Error) => {
    if (!/download is starting|interrupted by another navigation|HTTP_RESPONSE_CODE/i.test(error.message)) throw error;
  });
}

export async function moveInHistory(move: 'goBack' | 'goForward'): Promise<void> {
  const before = page.url();
  const response = await page[move]({ waitUntil: 'domcontentloaded' });
  if (page.url() === 'about:blank' || (!response && page.url() === before))
    throw new Error('The history has no such page');
}

export function isOnPage(names: string[]): boolean {
  const last =
    new URL(page.url()).pathname
      .replace(/(\/|\.\w+)$/, '')
      .split('/')
      .pop() ?? '';
  return names.includes(last.toLowerCase().replace(/[-_]/g, ''));
}
