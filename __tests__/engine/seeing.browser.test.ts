import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';

const button = (event, content, attributes = '') =>
  `<button type="button" ${attributes} onclick="did('${event}')">${content}</button>`;
const drawn = (path) =>
  `<svg width="20" height="20" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><path d="${path}"/></svg>`;
const [PLUS, DOTS, RIGHT] = ['M12 5v14M5 12h14', 'M12 5v.1M12 12v.1M12 19v.1', 'M9 6l6 6-6 6'].map(drawn);
const row = (name, owner) =>
  `<tr style="cursor: pointer"><td><input type="checkbox" onclick="did('tick ${name}')"><td onclick="did('open ${name}')">${name}<td>${owner}<td>${button(`menu ${name}`, DOTS)}`;
const entry = (name, hasButton = true) =>
  `<div style="display: flex"><div><input placeholder="${name}"></div><div>${hasButton ? button(name, 'Look up') : ''}</div></div>`;

const icons = `<style>.caret::after { content: ''; display: inline-block; border: 5px solid transparent; border-top-color: black }</style>
  <p>${button('new', PLUS, 'aria-label="New recipe"')} ${button('up', `<span style="display: inline-block; rotate: -90deg">${RIGHT}</span>`)}
  ${button('bin', '<span style="font-family: Material Symbols Rounded">delete</span>')}
  ${button('gear', '<svg width="16" height="16"><use href="#icon-cog"/></svg>', 'title="Options"')}
  <p>${button('publish', 'Publish')}${button('caret', '', 'class="caret" aria-label="Other ways"')}`;
const places = `<p>${button('top', 'Help', 'style="float: right"')}${button('left', 'Help')}</p>
  <form>${entry('Town')}${entry('Road')}${entry('Postcode', false)}</form>
  <p>${['Cut', 'Copy', 'Paste'].map((name) => button(name, name)).join('')}</p>`;
const tables = `<h1>Ada</h1><table><caption>Recipes</caption>${row('Soup', 'Ben')}${row('Stew', 'Ada')}</table>
  <div class="pager">${button('next recipes', 'Next')}</div>
  <table><caption>Menus</caption>${row('Lunch', 'Cy')}</table>
  <div class="card"><h3>Teapot Brush</h3><p>€3</p>${button('brush', 'Buy')}</div>`;
const editors = `<form><label for="a">Method</label><input type="hidden" id="a">
  <div contenteditable oninput="did('method')" style="min-height: 2em"></div>
  <label for="b">Story</label><textarea id="b" hidden></textarea>
  <div><iframe srcdoc="<body contenteditable oninput=&quot;parent.did('story')&quot;>"></iframe></div>
  <label for="c">Voucher</label><input id="c" hidden><input name="gift" placeholder="Gift note" oninput="did('gift')"></form>`;
const site = `<header><b>Larder</b> <a href="/stock" onclick="did('stock link')">Stock</a></header>
  <main>${button('stock', 'Stock (3)')} ${button('terms', 'Terms')} ${button('icon', PLUS, 'aria-label="Add dish"')} ${button('text', 'Add Dish')}</main>
  <footer><a href="/terms" onclick="did('terms link')">Terms</a></footer>`;
const long = `<table>${Array.from({ length: 1500 }, (_, at) => `<tr><td>Dish ${at}<td>${at % 13}<td>${button(at, 'Edit')}`).join('')}</table>`;

const WORKS = [
  [
    'icons',
    icons,
    {
      'Click the + button': 'new',
      'Click the up arrow': 'up',
      'Click the trash can': 'bin',
      'Click the gear': 'gear',
      'Click the arrow next to Publish': 'caret',
    },
  ],
  [
    'places',
    places,
    {
      'Click Help at the top right': 'top',
      "Click 'Look up' next to the Road field": 'Road',
      'Click the button to the left of Paste': 'Copy',
      'Click the button next to Cut': 'Copy',
    },
  ],
  [
    'tables',
    tables,
    {
      'Click the three dots in the row for Ada': 'menu Stew',
      'Click the menu in the row for Soup': 'menu Soup',
      "Click 'Soup'": 'open Soup',
      'Click Next in the Recipes table': 'next recipes',
      'Click the Teapot Brush Buy button': 'brush',
    },
  ],
  ['editors', editors, { "Type 'x' into Method": 'method', "Type 'x' into Story": 'story' }],
  ['ties', site, { 'Click Terms': 'terms', "Click 'Stock (3)' in Larder": 'stock', "Click 'Add Dish'": 'text' }],
  ['long tables', long, { "Click Edit in the row for 'Dish 1212'": '1212', 'Click the last Edit button': '1499' }],
];

const STOPS = [
  [icons, 'Click the right arrow'],
  [icons, 'Click Add'],
  [places, "Click 'Look up' next to the Postcode field"],
  [places, 'Click the button to the right of Paste'],
  [tables, 'Click Next in the Menus table'],
  [tables, 'Click Buy in the Teapot card'],
  [tables, 'Click the Teapot Buy button'],
  [editors, "Type 'x' into Voucher"],
  [site, 'Click Stock'],
  [long, 'Click Edit'],
];

let worked = [];
let stopped = [];
beforeAll(async () => {
  [worked, stopped] = await Promise.all([
    playPages(WORKS.map(([, page, steps]) => ({ page, steps: Object.keys(steps) }))),
    playPages(
      STOPS.map(([page, step]) => ({ page, steps: [step] })),
      { failing: true },
    ),
  ]);
});

test.each(WORKS.map(([name, , steps], at) => [name, steps, at]))('finds what a person sees: %s', (_, steps, at) => {
  expect(worked[at]).toEqual({ status: 'passed', failure: undefined, events: Object.values(steps) });
});

test.each(STOPS.map(([, step], at) => [step, at]))('stops at: %s', (_, at) => {
  expect(stopped[at]).toMatchObject({ status: 'broken', events: [] });
});

test('counts all the rows of a long table that tie', () => {
  expect(stopped.at(-1).failure.observed).toMatch(/^1500 match equally well/);
});
