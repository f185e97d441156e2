import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';

const form = (attributes, more = '') =>
  `<form><label>Seats <input name="s" ${attributes}></label>${more}<button>Book</button></form><p id="out"></p>`;
const book = (value) => [`Type '${value}' into Seats`, 'Click Book'];
const CLAMPS = 'onblur="this.value = Math.min(this.value, 9)"';
const rows = (onDrop) => `<ul ondragstart="held = event.target" ondragover="event.preventDefault()" ondrop="${onDrop}">
  <li draggable="true">Oak<li draggable="true">Elm</ul>`;

// A name, a page, the steps, and all that the page must see.
const WORKS = [
  ['a formatted value', form('onblur="this.value = Number(this.value).toFixed(2)"'), book('5'), ['s=5.00']],
  ['a value that became a tag', form(`onblur="out.append(this.value); this.value = ''"`), book('A1'), ['']],
  ['refused input with a check next', form(CLAMPS), ['Type 50 into Seats', 'Press Tab', "Expect 'Seats'"], []],
  ["a date in the page's order", `<div lang="en-GB">${form('type="date"')}`, book('5/6/2032'), ['s=2032-06-05']],
  [
    'a date that only a calendar sets',
    form(
      'readonly id="field" onclick="days.hidden = false"',
      `<div id="days" hidden onclick="field.value = event.target.title; this.hidden = true">
      ${Array.from({ length: 30 }, (_, day) => `<span title="June ${day + 1}, 2032">${day + 1}</span>`).join(' ')}</div>`,
    ),
    book('2032-06-17'),
    ['s=June 17, 2032'],
  ],
  [
    'one radio button chosen after another',
    form(
      '',
      '<label><input type="radio" name="c" value="1">Aisle</label><label><input type="radio" name="c" value="2">Window</label>',
    ),
    ['Choose Aisle', 'Choose Window', 'Click Book'],
    ['c=2'],
  ],
  ['a drag that moves', rows('event.target.after(held)'), ['Drag Oak onto Elm'], []],
  [
    'a bare Cancel for a dialog that opens late',
    `<button onclick="setTimeout(() => did(confirm('Sure?')), 200)">Erase</button><button onclick="did('page')">Cancel</button>`,
    ['Click Erase', 'Cancel'],
    ['false'],
  ],
];

// A name, a page, the steps, and what the failure says. The first step must stop, and the page must see nothing.
const STOPS = [
  ['a value that is clamped on blur', form(CLAMPS), book('50'), "it holds '9'"],
  ['a password that is cut short', form('type="password" maxlength="4"'), book('letmein'), 'it holds something else'],
  ['a date that could be two', form('type="date"'), book('5/6/2032'), 'either way round'],
  [
    'a box that does not stay checked',
    form('', '<label><input type="checkbox" onchange="after(100).then(() => { this.checked = false; })">Meal</label>'),
    ['Check Meal', 'Click Book'],
    'it is unchecked',
  ],
  [
    'an option that is not taken',
    `<div role="combobox" aria-label="Class" onclick="list.hidden = false">Economy</div>
    <div id="list" role="listbox" hidden onclick="this.hidden = true"><div role="option">First</div></div>`,
    ['Select First from Class'],
    'Economy',
  ],
  ['a drag that moves nothing', rows(''), ['Drag Oak onto Elm'], 'moved nothing'],
];

let results = [];
beforeAll(async () => {
  const casesOf = (table) => table.map(([, page, steps]) => ({ page, steps }));
  results = (await Promise.all([playPages(casesOf(STOPS), { failing: true }), playPages(casesOf(WORKS))])).flat();
});

test.each(STOPS.map(([name, , steps, words], index) => [name, steps[0], words, index]))(
  'a case stops at %s',
  (_, text, words, index) => {
    expect(results[index]).toMatchObject({
      status: 'broken',
      events: [],
      failure: { source: { text }, observed: expect.stringContaining(words) },
    });
  },
);

test.each(WORKS.map(([name, , , events], index) => [name, events, STOPS.length + index]))(
  'a case passes with %s',
  (_, events, index) => {
    expect(results[index]).toEqual({ status: 'passed', events });
  },
);
