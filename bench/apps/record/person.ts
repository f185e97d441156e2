import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

const POINTER = { steps: 8, delay: 50 };
const KEYS = { delay: 40 };
const PAUSE_MS = 400;

/** Uses a page with the mouse and the keyboard alone. Each public method is one intention, unless it says otherwise. */
export class Person {
  intentions = 0;
  checks = 0;
  readonly #page: Page;
  readonly #upload: string;

  constructor(page: Page, upload: string) {
    this.#page = page;
    this.#upload = upload;
  }

  click(target: Locator): Promise<void> {
    return this.#intend(() => target.click(POINTER));
  }

  press(key: string): Promise<void> {
    return this.#intend(() => this.#page.keyboard.press(key));
  }

  type(field: Locator, text: string): Promise<void> {
    return this.#intend(async () => {
      await field.click(POINTER);
      await this.#typeWithSlip(text);
    });
  }

  /** Goes to the next field with the Tab key, and types there. */
  typeInNext(text: string): Promise<void> {
    return this.#intend(async () => {
      await this.#page.keyboard.press('Tab');
      await this.#typeWithSlip(text);
    });
  }

  overwrite(field: Locator, text: string): Promise<void> {
    return this.#intend(async () => {
      await field.click(POINTER);
      await this.#page.keyboard.press('ControlOrMeta+a');
      await this.#typeWithSlip(text);
    });
  }

  /** Types the month, the day and the year into the browser's own date field. */
  setDate(field: Locator, digits: string): Promise<void> {
    return this.#intend(async () => {
      const height = (await field.boundingBox())?.height ?? 0;
      const indent = await field.evaluate((input) => Number.parseFloat(getComputedStyle(input).paddingLeft));
      await field.click({ ...POINTER, position: { x: indent + 6, y: height / 2 } });
      await this.#page.keyboard.type(digits, KEYS);
    });
  }

  /** The browser draws this list outside the page, where only keys reach it. */
  select(list: Locator, label: string): Promise<void> {
    return this.#intend(async () => {
      await list.click(POINTER);
      await sleep(PAUSE_MS);
      await this.#page.keyboard.type(label.split(' ')[0] ?? label, KEYS);
      await this.#page.keyboard.press('Enter');
    });
  }

  /** Opens a list that the page draws, and clicks options. One that takes several stays open, and is closed with Escape. */
  choose(list: Locator, ...options: Locator[]): Promise<void> {
    return this.#intend(async () => {
      for (const target of [list, ...options]) {
        await target.click(POINTER);
        await sleep(PAUSE_MS);
      }
      if (options.length > 1) await this.#page.keyboard.press('Escape');
    });
  }

  pickSuggestion(field: Locator, start: string, suggestion: Locator): Promise<void> {
    return this.#intend(async () => {
      await field.click(POINTER);
      await this.#page.keyboard.type(start, KEYS);
      await sleep(2 * PAUSE_MS);
      await suggestion.click(POINTER);
    });
  }

  upload(button: Locator): Promise<void> {
    return this.#intend(async () => {
      const [chooser] = await Promise.all([this.#page.waitForEvent('filechooser'), button.click(POINTER)]);
      await chooser.setFiles(this.#upload);
    });
  }

  /** Two intentions: the click, and OK in the browser's dialog. */
  async clickAndConfirm(target: Locator): Promise<void> {
    const answered = this.#page.waitForEvent('dialog').then((dialog) => this.#intend(() => dialog.accept()));
    await Promise.all([answered, this.click(target)]);
  }

  /** Adds a check with the recorder's toolbar. */
  check(target: Locator): Promise<void> {
    return this.#intend(async () => {
      this.checks += 1;
      await target.waitFor();
      await this.#clickInToolbar('Check');
      await target.click(POINTER);
    });
  }

  async #intend(act: () => Promise<void>): Promise<void> {
    this.intentions += 1;
    await act();
    await sleep(PAUSE_MS);
  }

  /** The toolbar's shadow root is closed to locators, so its buttons are found as a screen reader finds them. */
  async #clickInToolbar(accessibleName: string): Promise<void> {
    const devtools = await this.#page.context().newCDPSession(this.#page);
    const { root } = await devtools.send('DOM.getDocument', { depth: 0 });
    const { nodes } = await devtools.send('Accessibility.queryAXTree', {
      nodeId: root.nodeId,
      role: 'button',
      accessibleName,
    });
    if (!nodes[0]) throw new Error(`The toolbar shows no button "${accessibleName}"`);
    const { model } = await devtools.send('DOM.getBoxModel', { backendNodeId: nodes[0].backendDOMNodeId });
    await devtools.detach();
    const [left = 0, top = 0] = model.border;
    const [x, y] = [left + model.width / 2, top + model.height / 2];
    await this.#page.mouse.move(x, y, POINTER);
    await this.#page.mouse.click(x, y, POINTER);
  }

  async #typeWithSlip(text: string): Promise<void> {
    const { keyboard } = this.#page;
    const half = Math.ceil(text.length / 2);
    await keyboard.type(`${text.slice(0, half)}7`, KEYS);
    await keyboard.press('Backspace', KEYS);
    await keyboard.type(text.slice(half), KEYS);
  }
}
