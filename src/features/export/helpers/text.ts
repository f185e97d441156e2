// Reads the text that a person sees.

import type { Locator } from '@playwright/test';
import { firstVisible } from './find.ts';
import type { Locators } from './locators.ts';
import type { WatchedWindow } from './page-watcher.ts';
import { escapeText, wholeName } from './patterns.ts';
import { page } from './tabs.ts';

/** What a person sees of each element, in shadow DOM too, with a line for each block. `except` is a selector. */
export function textsOf(elements: Locator, except?: string): Promise<string[]> {
  return elements.evaluateAll((all, skipped) => {
    const { isVisuallyHidden, isCutOff } = window as unknown as WatchedWindow;
    // A link within a sentence is a part of that sentence.
    const isInSentence = (element: Element): boolean =>
      element.matches('a') &&
      Array.from(element.parentNode?.childNodes ?? []).some((node) => node instanceof Text && /\p{L}/u.test(node.data));
    function read(node: Node): string {
      if (node instanceof Text) {
        const isVisible = !node.parentElement || getComputedStyle(node.parentElement).visibility === 'visible';
        return isVisible && !(node.data.trim() && isCutOff(node)) ? node.data.replace(/\s+/g, ' ') : '';
      }
      if (!(node instanceof Element) || node.matches('script, style, noscript, iframe, title, desc, canvas, video'))
        return '';
      if (skipped && node.matches(skipped) && !isInSentence(node)) return '';
      const { display, visibility, marginLeft, marginRight, paddingLeft, paddingRight } = getComputedStyle(node);
      if (display === 'none' || isVisuallyHidden(node)) return '';
      if (visibility !== 'visible' && node.matches('select, input')) return '';
      if (node instanceof HTMLSelectElement)
        return `\n${Array.from(node.selectedOptions, (o) => o.label).join(', ')}\n`;
      if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
        return /submit|button/.test(node.type) || all.includes(node) ? ` ${node.value} ` : '';
      }
      let children = Array.from<Node>((node.shadowRoot ?? node).childNodes);
      if (node instanceof HTMLSlotElement) children = node.assignedNodes({ flatten: true });
      if (node.matches('details:not([open])')) children = children.filter((child) => child.nodeName === 'SUMMARY');
      const text = children.map(read).join('');
      if (node.matches('br') || !/inline|contents/.test(display)) return `\n${text}\n`;
      const isSpaced = [marginLeft, marginRight, paddingLeft, paddingRight].some(
        (side) => Number.parseFloat(side) >= 4,
      );
      const gap = display !== 'contents' && (display !== 'inline' || isSpaced) ? ' ' : '';
      return gap + text + gap;
    }
    return all.map((element) =>
      read(element)
        .normalize()
        .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
        .replace(/\s*\n\s*/g, '\n')
        .trim(),
    );
  }, except);
}

export async function pageText(except?: string): Promise<string> {
  const texts = await textsOf(page.locator('body'), except);
  for (const frame of page.frames().slice(1)) {
    const isVisible = await frame.frameElement().then(
      (element) => element.isVisible(),
      () => false,
    );
    if (isVisible) texts.push(...(await textsOf(frame.locator('body'), except)));
  }
  return texts.join('\n');
}

/** Words before a label that leave it the same label. "Tax total" is not the total. */
const SAME_LABEL = 'your|the|my|our|its|current|new|and|order|invoice|account|cart|basket|grand|final|booking';

/** The values after a label, as in "Total: 5" and "Your total is 5", or in the cell beside it. */
export async function labelledValues(label: string): Promise<string[]> {
  const inLine = new RegExp(
    `(?:^|[^a-z\\s-]\\s*|:\\s\\S+\\s|\\b(?:${SAME_LABEL})\\s)${escapeText(label)}(?:\\s*:\\s*| is:? | #| (?=\\S*\\d))(.+?)(?:[.,;!](?: |$)|$)`,
    'i',
  );
  const isColumn = (await page.locator('tr:not(:has(td)) > th', { hasText: wholeName(label) }).count()) > 0;
  const lines = (await pageText()).split('\n');
  return lines.flatMap((line, at) =>
    wholeName(label).test(line) ? (isColumn ? [] : (lines[at + 1] ?? [])) : (inLine.exec(line)?.[1] ?? []),
  );
}

/** `isNumber` says that a number is looked for. */
export type TextReader = (isNumber?: boolean) => Promise<string[]>;

/** Reads the text of the elements, and the values that have one of these labels. */
export function textReader(locators: Locators, labels: string[] = []): TextReader {
  return async (isNumber) => {
    const elements = await firstVisible(...locators);
    const values = (await Promise.all(labels.map(labelledValues))).flat();
    // The box around "Total" holds other numbers too.
    if (isNumber && values.some((value) => /\d/.test(value))) return values;
    return [...(elements ? await textsOf(elements) : []), ...values];
  };
}
