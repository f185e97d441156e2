// The helpers that act on the page. See index.ts for the form that helpers take.
export const ACTING = String.raw`
function addressOf(address: string, base = baseUrl()): string {
  if (!base && !/^https?:/i.test(address) && !page.url().startsWith('http')) throw new Error('Set BASE_URL');
  const url = new URL(address, base && !(/^[?#]/.test(address) && page.url().startsWith('http')) ? base : page.url());
  if (!/^https?:$/.test(url.protocol)) throw new Error(address + ' is not an http or https address');
  return url.href;
}

async function open(address: string, base?: string): Promise<void> {
  await page.goto(addressOf(address, base), { waitUntil: 'domcontentloaded' }).catch((error: Error) => {
    if (!/download is starting|interrupted by another navigation|HTTP_RESPONSE_CODE/i.test(error.message)) throw error;
  });
}

async function travel(move: 'goBack' | 'goForward'): Promise<void> {
  const before = page.url();
  const response = await page[move]({ waitUntil: 'domcontentloaded' });
  if (page.url() === 'about:blank' || (!response && page.url() === before)) throw new Error('The history has no such page');
}

/** The words can be read in several ways, and the first whose element is on the page is meant. */
async function either(readings: [Ways, (target: Locator) => Promise<unknown>][], answers: Answer[] = []): Promise<void> {
  if (!(await shown(...(readings[0]?.[0] ?? [])))) await rest();
  await expectShown(...readings.flatMap(([ways]) => ways));
  for (const [ways, action] of readings) {
    if (!(await shown(...ways))) continue;
    const target = await find(...ways);
    return act(() => action(target), answers);
  }
  throw new Error('The element that the step names has gone again');
}

function isOnPage(names: string[]): boolean {
  const last = new URL(page.url()).pathname.replace(/(\/|\.\w+)$/, '').split('/').pop() ?? '';
  return names.includes(last.toLowerCase().replace(/[-_]/g, ''));
}

/** Plain text may be what is left of a button, so a click on it has to change something. */
async function click(target: Locator): Promise<void> {
  // A click on "the first result" is meant for its link.
  const isItem = await target.evaluate((element) => element.matches('li, article') && element.querySelectorAll('a[href]').length === 1);
  if (isItem) return target.locator('a[href]').click();
  const isControl = await target.evaluate(
    (element) =>
      getComputedStyle(element).cursor === 'pointer' ||
      element.closest('a, button, input, select, textarea, label, summary, [onclick], [role=button], [role=tab]') !== null,
  );
  const state = async () => [page.url(), sent.size, await page.content().catch(() => '')].join();
  const before = isControl ? undefined : await state();
  await target.click();
  if (before) await expect.poll(async () => (await state()) !== before, 'the click changes the page').toBe(true);
}

/** A short text is typed key by key, since masks and code boxes listen only for keys. */
async function enter(target: Locator, text: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) return select(target, [text]);
  if (!/^(text|search|tel|textarea)$/.test(kind) || !/^[^\n\t]{1,60}$/.test(text)) return target.fill(text);
  await target.clear();
  await target.pressSequentially(text);
}

/** Picks from a native list, a group of radio buttons, or a list that the page draws. */
async function select(target: Locator, names: string[]): Promise<void> {
  if (await target.evaluate((element) => element instanceof HTMLSelectElement)) {
    const indexes: { index: number }[] = [];
    await expect(async () => {
      const options = await target.evaluate((list: HTMLSelectElement) => Array.from(list.options, (o) => [o.label, o.value]));
      indexes.length = 0;
      for (const name of names) {
        const exact = options.findIndex(([label]) => label === name);
        const index = exact < 0 ? options.findIndex((texts) => texts.some((text) => whole(name).test(text))) : exact;
        if (index < 0) throw new Error('The list has no option ' + name);
        indexes.push({ index });
      }
    }).toPass({ timeout: TIMEOUT });
    await target.selectOption(indexes);
    return;
  }
  for (const name of names) {
    const option = page.locator('[role=option], [role=menuitem], [role=menuitemradio]').filter({ hasText: whole(name) });
    const ways = [checkbox(target, name), option];
    if (!(await shown(...ways))) {
      const canType = await target.evaluate((element) => element.matches('input:read-write'));
      await (canType ? enter(target, name) : target.click());
    }
    await choose(await find(...ways), name);
  }
}

async function choose(target: Locator, name: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) await select(target, [name]);
  else if (/radio|checkbox/.test(kind)) await target.check();
  else await click(target);
}

async function deselect(target: Locator, names: string[]): Promise<void> {
  const chosen = await target.locator('option:checked').allTextContents();
  const kept = chosen.filter((label) => !names.some((name) => whole(name).test(label)));
  await target.selectOption(kept.map((label) => ({ label: label.trim() })));
}

/** The paths start at this file's folder. */
async function upload(target: Locator, files: string[]): Promise<void> {
  const paths = files.map((file) => path.resolve(test.info().file, '..', file));
  if (await target.evaluate((element) => element.matches('input, label'))) return target.setInputFiles(paths);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles(paths);
}

/** Many apps scroll a panel and not the document. */
async function scroll(to: 'top' | 'bottom' | 'up' | 'down'): Promise<void> {
  await page.evaluate((way) => {
    const root = document.scrollingElement ?? document.documentElement;
    const panels = Array.from(document.querySelectorAll('*'))
      .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY))
      .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
    const scroller = [root, ...panels].find((element) => element.scrollHeight > element.clientHeight + 4) ?? root;
    const distance = /top|bottom/.test(way) ? scroller.scrollHeight : scroller.clientHeight * 0.9;
    scroller.scrollBy({ top: /top|up/.test(way) ? -distance : distance, behavior: 'instant' });
  }, to);
}

async function switchTab(move: 'newest' | 'first' | 'previous' | 'close'): Promise<void> {
  const tabs = () => page.context().pages();
  if (move === 'newest' || move === 'close') await expect.poll(() => tabs().length, 'open tabs').toBeGreaterThan(1);
  if (move === 'close') return page.close();
  const tab = move === 'previous' ? previousTab : tabs().at(move === 'first' ? 0 : -1);
  if (tab && tab !== page && !tab.isClosed()) [previousTab, page] = [page, tab];
  await page.bringToFront();
}

async function hasDialog(): Promise<boolean> {
  return (await isShown(page.locator(DIALOG))) || nativeDialogs.given.length > 0;
}

/** A native dialog has been answered by now. The page's own is answered with one of these buttons. */
async function answerDialog({ accept, text }: Answer, buttons: string[]): Promise<void> {
  await expect.poll(hasDialog, 'a dialog opens').toBe(true);
  if (nativeDialogs.given.length > 0) {
    expect(nativeDialogs.given.shift() ?? accept, 'whether the dialog was accepted').toBe(accept);
    return;
  }
  const dialog = page.locator(DIALOG);
  const ways = buttons.map((name) => dialog.getByRole('button', { name: whole(name) }));
  // Beside "Cancel", the one other button accepts.
  const other = dialog.filter({ has: page.getByRole('button', { name: /^(cancel|no)$/i }) });
  if (accept) ways.push(other.getByRole('button', { name: /^(?!(cancel|no|close|.)$)/i }));
  if (text !== undefined) await enter(await find(dialog.locator(FIELDS)), text);
  const button = await find(ways);
  await act(() => button.click());
}

async function logIn(user: string, password: string): Promise<void> {
  const secret = page.locator('input[type=password]');
  if (!(await isShown(secret))) {
    const link = await find(control(page, 'Sign in'), control(page, 'Log in'));
    await act(() => link.click());
  }
  const form = (await find(secret)).locator('xpath=ancestor::*[.//input[not(@type) or @type="text" or @type="email"]][1]');
  await enter(await find(form.locator('input:is(:not([type]), [type=text], [type=email])')), user);
  await (await find(secret)).fill(password);
  const button = await shown(control(form, 'Sign in'), control(form, 'Log in'));
  await (button ? (await find(button)).click() : page.keyboard.press('Enter'));
}

async function searchFor(target: Locator, text: string): Promise<void> {
  await enter(target, text);
  const button = await shown(target.locator('xpath=..').getByRole('button', { name: /^(search|go|find)$/i }));
  await (button ? button.click() : target.press('Enter'));
}
`;
