// Kinds of markup that went wrong on the apps of bench:apps.
import { expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';

const PLUS =
  '<svg width="20" height="20" viewBox="0 0 24 24" stroke="black" stroke-width="2"><path d="M12 5v14M5 12h14"/></svg>';
const SLIDER = `<label for="limit">Limit</label>
  <div style="position: relative; height: 20px; background: silver"><span style="position: absolute; clip: rect(0 0 0 0)">
    <input id="limit" type="range" max="200" step="10" value="50" onkeyup="window.kept = this.value"></span></div>
  <button onclick="did('saved ' + (window.kept ?? 50))">Save</button>`;

const CASES = [
  {
    page: SLIDER,
    steps: ['Set Limit to 120', 'Click Save', 'Set Limit to 0', 'Click Save'],
    events: ['saved 120', 'saved 0'],
  },
  {
    page: `<button aria-label="Create" onclick="did('menu')">${PLUS}</button> <a href="/new" aria-label="New list">${PLUS}</a>`,
    steps: ['Open the + menu'],
    events: ['menu'],
  },
];

test('sets a slider that keeps its value when a key is released, and tells a menu from a link with its icon', async () => {
  expect(await playPages(CASES)).toEqual(CASES.map(({ events }) => ({ status: 'passed', failure: undefined, events })));
});
