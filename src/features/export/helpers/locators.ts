// Locators for the words of a sentence.

import type { Frame, Locator, Page } from '@playwright/test';
import { TEST_IDS } from '../../../browser/in-page/markup.ts';
import { escapeText, includesWords, NOT_A_CONFIRMATION, wholeName } from './patterns.ts';
import { FIELDS, ITEMS } from './selectors.ts';
import { page } from './tabs.ts';

/** Alternative locators for one element, the best first. */
export type Locators = (Locator | Locator[])[];

type Root = Page | Frame | Locator;

/** If the root is the page, its frames are searched too. */
function inFrames(root: Root, locators: (root: Root) => Locator[]): Locator[] {
  return root === page ? page.frames().flatMap(locators) : locators(root);
}

export function css(selector: string): Locator[] {
  return page.frames().map((frame) => frame.locator(selector));
}

export function byTestId(root: Root, id: string): Locator {
  return root.locator(TEST_IDS.map((key) => `[${key}=${JSON.stringify(id)}]`).join(', '));
}

export function withRole(root: Root, roles: Parameters<Page['getByRole']>[0][], name: string | RegExp): Locator {
  return roles.map((role) => root.getByRole(role, { name: wholeName(name) })).reduce((all, next) => all.or(next));
}

export function control(within: Root, name: string): Locator[] {
  return inFrames(within, (root) => [
    root.getByRole('button', { name, exact: true }).or(root.getByRole('link', { name, exact: true })),
    withRole(root, ['button', 'link', 'tab', 'menuitem'], name),
    withRole(root, ['checkbox', 'radio', 'switch', 'option', 'treeitem', 'combobox', 'textbox'], name),
    root.locator('a, button, summary, [role=button], [onclick]').filter({ hasText: wholeName(name) }),
    root.getByTitle(wholeName(name)).or(root.getByAltText(wholeName(name))),
  ]);
}

/** A tab is often a link, with a count after its name. */
export function tabNamed(root: Root, name: string): Locator[] {
  const counted = new RegExp(`^${escapeText(name)}\\s*\\(?\\d*\\)?$`, 'i');
  return [withRole(root, ['tab'], counted), withRole(root, ['link', 'button'], counted)];
}

/** Those of the elements that also match the CSS selector. */
export function only(selector: string, ...locators: Locators): Locator[] {
  return locators.flat().map((locator) => locator.locator(`:scope:is(${selector})`));
}

/** Those of the elements that have each word in their markup, their row, a heading above them or the page's title. */
export function describedAs(words: string[], ...locators: Locators): Locator[] {
  const around = [
    'ancestor-or-self::*/@*[name() = "id" or name() = "class" or name() = "aria-label" or name() = "data-testid"]',
    '(. | ancestor::*[self::tr or self::li or self::article][1] | ancestor::table[1]/descendant::tr[1])//text()',
    '(preceding::*[self::h2 or self::h3 or self::h4 or self::legend or self::caption][1] | //h1 | //title)//text()',
  ].join(' | ');
  const spaced = 'concat(" ", translate(., "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_:,.", "abcdefghijklmnopqrstuvwxyz     "), " ")';
  const tests = words.map((word) => {
    const stem = word.replace(/\P{L}|s$/gu, '');
    return `[(${around})[contains(${spaced}, " ${stem} ") or contains(${spaced}, " ${stem}s ")]]`;
  });
  return locators.flat().map((locator) => locator.locator(`xpath=self::*${tests.join('')}`));
}

/** Elements that a loose description may mean: one of the words is in their text, label, id or class. */
export function resembling(root: Root, selector: string, words: string[]): Locator[] {
  const all = root.locator(selector);
  // "logout" is also "Log out".
  const spellings = words.map((word) => [...word].map(escapeText).join('[\\s-]?'));
  const pattern = new RegExp(`\\b(${spellings.join('|')})s?\\b`, 'i');
  const inMarkup = words.flatMap((word) => ['id', 'class'].map((key) => `[${key}*=${JSON.stringify(word)} i]`));
  return [all.filter({ hasText: pattern }), all.and(root.getByLabel(pattern)), ...only(inMarkup.join(', '), all)];
}

export function controlOrText(root: Root, name: string): Locator[] {
  return [
    ...control(root, name),
    ...inFrames(root, (frame) => [frame.getByText(wholeName(name)), ownText(frame, name)]),
  ];
}

/** An element with these words directly in it, whatever its children say. */
function ownText(root: Root, name: string): Locator {
  return root.locator(`text=${JSON.stringify(name)}`);
}

export function icon(root: Root, words: string[]): Locator[] {
  const classes = words.filter((word) => /^[a-z]{3,}$/.test(word)).map((word) => `[class$="-${word}"]`);
  const drawn = `:is(${classes.join(', ')})`;
  // A button that only says the word is no icon.
  const named = words
    .flatMap((word) => control(root, word))
    .map((all) => all.filter({ hasNotText: /\p{L}{2}/u }).or(all.locator(':scope:has(svg, img, i, [class*=icon i])')));
  return [...named, root.locator(`:is(a, button):is(${drawn}, :has(${drawn}))`)];
}

export function linkTo(root: Root, paths: string[]): Locator {
  return root.locator(paths.map((last) => `a[href$="/${last}"]`).join(', '));
}

export function field(within: Root, name: string | RegExp): Locator[] {
  return inFrames(within, (root) => {
    const byLabel = root.getByLabel(wholeName(name)).and(root.locator(FIELDS));
    const beside = root.getByText(wholeName(name)).locator('xpath=following-sibling::*[1]/descendant-or-self::*');
    return [
      byLabel.or(withRole(root, ['textbox', 'searchbox', 'combobox', 'listbox', 'spinbutton', 'slider'], name)),
      root.getByPlaceholder(wholeName(name)),
      beside.and(root.locator(FIELDS)),
      // A label whose own field is hidden names the editor or list that the page draws in its place.
      root
        .locator('label', { hasText: wholeName(name) })
        .locator('xpath=parent::*[count(.//label) = 1]')
        .locator(FIELDS),
    ];
  });
}

export function fieldOfType(root: Root, type: string): Locator {
  return root
    .locator(`input[type=${type}]`)
    .and(withRole(root, ['textbox', 'searchbox', 'combobox'], NOT_A_CONFIRMATION));
}

export function checkbox(within: Root, name: string | RegExp): Locator[] {
  return inFrames(within, (root) => [
    withRole(root, ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'], name),
    // A styled checkbox hides its input, so its label is used.
    root.locator('label[for], label:has([type=checkbox], [type=radio])').filter({ hasText: wholeName(name) }),
    root.getByText(wholeName(name)).locator('xpath=preceding-sibling::*[1][@type="checkbox"]'),
  ]);
}

/** An <option> is never visible itself, so its <select> is matched instead. */
export function choice(root: Root, name: string): Locator[] {
  return [
    withRole(root, ['radio', 'checkbox', 'option', 'menuitemradio'], name),
    root.locator('select').filter({ has: page.locator('option', { hasText: wholeName(name) }) }),
    ...controlOrText(root, name),
  ];
}

/** An identifier such as INV-12 may be part of a longer text. Any other name must be the whole text. */
function textMentioning(name: string): Locator {
  return page.getByText(/[\d@]/.test(name) ? includesWords(name) : wholeName(name)).or(ownText(page, name));
}

/** The innermost rows, list items or cards that mention the name. */
export function row(root: Root, name: string): Locator {
  const holders = page.locator(ITEMS).filter({ has: textMentioning(name) });
  return root.locator(ITEMS).filter({ has: textMentioning(name), hasNot: holders });
}

/** The part of the page that has this label, legend or heading. */
export function section(root: Root, name: string): Locator {
  const byLabel = withRole(
    root,
    ['region', 'group', 'radiogroup', 'form', 'table', 'list', 'navigation', 'dialog', 'tabpanel'],
    name,
  );
  const headed = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'].map((tag) =>
    root
      .locator(tag, { hasText: wholeName(name) })
      .locator(`xpath=ancestor::*[count(*) > 1 or self::section][not(self::header)][1][count(.//${tag}) = 1]`),
  );
  return headed.reduce((all, next) => all.or(next), byLabel);
}

/** For example, "order summary" matches id="order-summary". */
export function byIdOrClass(root: Root, name: string): Locator {
  const codes = new Set(['-', '_', ''].map((joint) => JSON.stringify(name.trim().replace(/\s+/g, joint))));
  return root.locator(
    [...codes].flatMap((code) => ['id', 'data-testid', 'class~'].map((key) => `[${key}=${code} i]`)).join(', '),
  );
}

/** The targets that are closest to the name, without leaving its row or card. */
export function near(root: Root, name: string, ...locators: Locators): Locator[] {
  const leavesItem = page.locator(ITEMS).filter({ has: textMentioning(name) });
  return locators.flat().map((target) => {
    const holders = page
      .locator('*')
      .filter({ has: textMentioning(name) })
      .filter({ has: target });
    const around = root
      .locator('*')
      .and(textMentioning(name))
      .locator('xpath=ancestor-or-self::*')
      .filter({ has: target });
    return around.filter({ hasNot: holders }).filter({ hasNot: leavesItem }).locator(target);
  });
}

export function nth(index: number, ...locators: Locators): Locator[] {
  return locators.flat().map((locator) => locator.filter({ visible: true }).nth(index));
}

export function submitButton(root: Root): Locator[] {
  const button = ':is([type=submit], button:not([type]))';
  return [root.locator(`form:focus-within ${button}`), root.locator(`form ${button}`), root.locator(button)];
}
