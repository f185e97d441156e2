import { errors } from 'playwright-core';
import { expect, test } from 'vitest';
import { failure, rows, useLibrary } from '../../support/library.ts';

const { smartClick, page, redesign, acted, memory, proposals } = await useLibrary((on, selector) =>
  smartClick(on, selector),
);

const member = (name) =>
  `<div role="group" aria-label="${name}" data-user="${name}"><span>${name}</span><button>Remove</button></div>`;

test.each([
  [
    'a removed control',
    '#save',
    '<button id="save">Save</button><button>Print</button>',
    '<button>Print</button>',
    "button 'Print'",
  ],
  [
    'a replaced control',
    '.x1',
    '<button class="x1" id="primary-action">Send</button>',
    '<button id="primary-action">Donate</button>',
    "button 'Donate'",
  ],
  [
    'an opposite',
    '.x1',
    '<button class="x1" data-testid="save">Save</button>',
    '<button data-testid="save">Discard</button>',
    'it does something else',
  ],
  ['an opposite that bears the words', '#save', '', '<button id="save-btn">Discard</button>', 'it does something else'],
  [
    "another row's control",
    '#x-Bob',
    rows(['Al', 'Bob'], (name) => `<button id="x-${name}">Delete</button>`),
    rows(['Al'], () => '<button>Delete</button>'),
    'another row',
  ],
  [
    "a row's control for the toolbar's",
    '#delete',
    `<button id="delete">Delete</button>${rows(['Al'], () => '<button>Delete</button>')}`,
    rows(['Al'], () => '<button>Delete</button>'),
    'belongs to a row',
  ],
  ['a row that nothing names', '.delete', '', rows(['Al'], () => '<button>Delete</button>'), 'which row'],
  [
    'a row other than the one named',
    'tr:has-text("Bob") >> text=Delete',
    '',
    rows(['Al'], () => '<button>Delete</button>'),
    "'Delete' in 'Al'",
  ],
  [
    'a control that was there already',
    '#submit',
    '<button id="submit">Send</button><button>Submit</button>',
    '<button>Submit</button>',
    'already on the page',
  ],
  [
    'a namesake that was there already',
    '#save',
    '<button id="save">Save</button><button>Save</button>',
    '<button>Save</button>',
    'had that name too',
  ],
  [
    'a field for a button',
    '#search',
    '<button id="search">Search</button>',
    '<input aria-label="Search">',
    'another kind',
  ],
  [
    "another box's control",
    'p:has-text("Bob") button',
    '<p>Bob <button>Delete</button>',
    '<p>Al <button>Delete</button>',
    "button 'Delete'",
  ],
  ...['role=group[name="Bob"] >> role=button', '[data-user=Bob] button'].map((selector) => [
    `another item's control, by ${selector}`,
    selector,
    member('Bob'),
    member('Al'),
    "button 'Remove'",
  ]),
  ...['//div[span="Bob"]/button', 'span:text-is("Bob") + button'].map((selector) => [
    `another item's control, by ${selector}`,
    selector,
    member('Bob'),
    member('Al'),
    'a text or key',
  ]),
  [
    'a row that differs only in its time',
    'tr:has-text("10:00") >> text=Book',
    rows(['10:00'], () => '<button>Book</button>'),
    rows(['09:00'], () => '<button>Book</button>'),
    "button 'Book'",
  ],
  [
    'one of rows that read alike',
    '#c100000002',
    rows(['100000001', '100000002'], (number) => `<button id="c${number}">Cancel</button>`),
    rows(['100000001'], () => '<button>Cancel</button>'),
    'read the same as the next',
  ],
  [
    'a namesake in another spelling',
    '#go',
    '<a href="/in">Login</a><button id="go">Log in</button>',
    '<a href="/in">Login</a>',
    'had that name too',
  ],
  [
    "a dialog's opener",
    'dialog .yes',
    '<dialog open><h2>Sure?</h2><button class="yes">Delete</button></dialog>',
    '<button>Delete</button>',
    'not in the same dialog',
  ],
  ...['.alert-success button', '[class*="success"] button', '//p[contains(@class, "success")]/button'].map(
    (selector) => [
      `a box in another state than ${selector}`,
      selector,
      '<p class="alert-success"><button>OK</button>',
      '<p class="alert-danger"><button>OK</button>',
      'asks for a state',
    ],
  ),
  ['one of two', '#save', '', '<button>Save</button><button>Save</button>', '2 elements'],
  [
    'a disabled stand-in',
    '#save',
    '<button id="save">Save</button>',
    '<button disabled>Save</button>',
    'it is disabled',
  ],
  [
    'an element that lacks the state asked for',
    '#go.ready',
    '<button id="go" class="ready">Go</button>',
    '<button id="go">Go</button>',
    'asks for a state',
  ],
])('refuses %s', async (_, selector, before, after, cause) => {
  await redesign(selector, before, after);
  const kept = memory();
  const error = await failure(smartClick(page, selector, { timeout: 300 }));
  expect(error).toBeInstanceOf(errors.TimeoutError);
  expect(error.message).toContain('Candidates for review');
  expect(error.message).toContain(cause);
  expect([await acted(), proposals(), memory()]).toEqual([[], [], kept]);
});

test('refuses a selector that has meant several rows', async () => {
  for (const name of ['Al', 'Bob'])
    await redesign(
      '.x1',
      rows([name], () => '<button class="x1">Delete</button>'),
      rows(['Al'], () => '<button>Delete</button>'),
    );
  await expect(smartClick(page, '.x1', { timeout: 300 })).rejects.toThrow('several rows');
});
