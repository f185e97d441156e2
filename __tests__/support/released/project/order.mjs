import { chromium } from 'playwright-core';
import { smartClick } from 'tracewire';

const browser = await chromium.launch({ executablePath: process.env.TRACEWIRE_BROWSER_PATH });
const page = await browser.newPage();
await page.goto(`${process.env.BASE_URL}/order`);
await smartClick(page, '#place');
console.log(await page.textContent('output'));
await browser.close();
