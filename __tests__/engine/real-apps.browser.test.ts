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

const button = (name, event = name) => `<button onclick="did('${event}')">${name}</button>`;
const link = (name, href = '#') => `<a href="${href}" onclick="did('${name} ${href}'); return false">${name}</a>`;
const ISSUE = `<script>history.replaceState(null, '', '/issues/3')</script>
  <main><h2 style="display: inline">Slow search</h2> ${button('⋮', 'issue menu')} ${button('Edit', 'top')}
  <p style="height: 400px"></p><h3 style="display: inline">Notes</h3> ${button('⋮', 'notes menu')} ${button('Edit', 'bottom')}</main>`;
const JOBS = `<div style="width: 400px"><table width="400"><tr><th>Job name<th>Owner<th>
  <tr><td>${link('nightly')}<td>Ann<td>${button('⋮', 'nightly menu')}
  <tr><td>${link('db-backup')}<td>Bob<td>${button('⋮', 'backup menu')}
  <tr><td>weekly<td>Cy<td></table><div>3 jobs</div></div>`;
const PINNED = (other) => `<table><tr><td><input type="checkbox" aria-label="Select row" onclick="did('row')">
  <td>${other}<td>Tea</table>`;
const TREE = (
  style,
) => `<style>.tree-checkbox > span { display: inline-block; width: 14px; height: 14px; border: solid } ${style}</style>
  <div><span class="tree-checkbox" onclick="did(this.classList.toggle('tree-checkbox-checked'))"><span></span></span> <span>loss</span></div>`;

const node = (name, indent, event = name) =>
  `<div class="node" style="padding-left: ${indent}px"><input type="checkbox" onclick="did('${event}')"><span>${name}</span></div>`;
const FLAT_TREE = `<div>${node('Inputs', 0)}${node('size', 20, 'input')}${node('Outputs', 0)}${node('size', 20, 'output')}${node('loss', 20)}</div>`;

const LOOSE = [
  {
    page: `<fieldset><legend>Notes</legend><div>${button('B')}</div><p style="height: 99px"></p>
      <div><textarea oninput="did(this.value)"></textarea></div><label><input type="checkbox"> Private</label></fieldset>`,
    steps: ["Type 'n' into Notes"],
    events: ['n'],
  },
  { page: FLAT_TREE, steps: ['Check size under Outputs'], events: ['output'] },
  {
    page: '<label>New job name <input value="a" oninput="did(this.value)"></label>',
    steps: ["Replace the job name with 'b'"],
    events: ['b'],
  },
  {
    page: '<input aria-label="Subject"><textarea oninput="did(this.value)"></textarea>',
    steps: ["Type 'y' in the message body"],
    events: ['y'],
  },
  {
    page: ISSUE,
    steps: ['Click Edit at the top of the issue', "Click the three dots to the right of the issue's title"],
    events: ['top', 'issue menu'],
  },
  {
    page: `<nav>${link('Wiki', '/help')} ${link('Home', '/')}</nav>
      <nav>${link('Wiki', '/projects/a/wiki')} ${link('Files', '/projects/a/files')}</nav>`,
    steps: ['Click Wiki in the project menu'],
    events: ['Wiki /projects/a/wiki'],
  },
  {
    page: `${link('Bills')}<div class="popupmenu" style="position: absolute; top: 90px"><ul><li>${link('Bills', '#move')}</ul></div>`,
    steps: ['Choose Bills in the submenu'],
    events: ['Bills #move'],
  },
  {
    page: `<div style="position: fixed; inset: 0 auto 0 0; width: 90px">${button('People')}</div>
      <aside style="margin-left: 100px; width: 200px">${button('Inbox')}</aside>`,
    steps: ['Click People in the left sidebar'],
    events: ['People'],
  },
  {
    page: '<iframe title="Letter preview" srcdoc="Dear Ann"></iframe>',
    steps: ["The preview shows 'Dear Ann'"],
    events: [],
  },
  {
    page: JOBS,
    steps: [
      'Click the job nightly',
      'Click the db-backup job',
      'Click the three dots at the end of the nightly row',
      "The bottom of the list should read '3 jobs'",
      "The Owner column shows 'Bob' for db-backup",
      'log-rotate is not listed',
    ],
    events: ['nightly #', 'db-backup #', 'nightly menu'],
  },
  {
    page: `<table><tr onclick="did('Ann')"><td>Ann Lee<td>Hello<tr onclick="did('Bob')"><td>Bob Ray<td>Lunch</table>`,
    steps: ['Click the email from Bob Ray'],
    events: ['Bob'],
  },
  {
    page: '<h2>Limits</h2><table><tr><td>max_size<td>5<tr><td>max_age<td>7</table>',
    steps: ['In the Limits table, the value of max_age should be 7'],
    events: [],
  },
  {
    page: `<div role="dialog">News <button onclick="did('closed'); this.parentNode.remove()">×</button></div>`,
    steps: ['Close the popup with the X in its corner'],
    events: ['closed'],
  },
  {
    page: `<ul role="listbox"><li role="option" onclick="did('Ann'); this.parentNode.remove()">Ann Lee &lt;ann@example.com&gt;</ul>`,
    steps: ['Pick Ann Lee from the suggestions'],
    events: ['Ann'],
  },
  {
    page: `<style>a::before { content: '\\f1f8' }</style>${link('Delete')}`,
    steps: ['Click the Delete icon'],
    events: ['Delete #'],
  },
  {
    page: PINNED(
      `<label><input type="checkbox" aria-label="Pin" style="opacity: 0; position: absolute">${PLUS}</label>`,
    ),
    steps: ['Tick the checkbox in the Tea row'],
    events: ['row'],
  },
  {
    page: TREE('.tree-checkbox-checked { color: blue }'),
    steps: ['Check loss', 'Check loss', 'Uncheck loss'],
    events: ['true', 'false'],
  },
];

const UNTRUE = [
  [ISSUE, 'Click Edit at the top of the invoice', 'broken'],
  [JOBS, 'Click the nightly report', 'broken'],
  [JOBS, "The bottom of the list should read 'nightly'", 'failed'],
  [JOBS, "The Owner column shows 'Bob' for nightly", 'failed'],
  [JOBS, 'db-backup should no longer be in the table', 'failed'],
  [JOBS, 'error-message is not listed', 'broken'],
  [PINNED('<input type="checkbox" aria-label="Active">'), 'Tick the checkbox in the Tea row', 'broken'],
  [
    '<iframe title="Letter preview" srcdoc="Dear Ann"></iframe>',
    "'Ann' is not shown in the Letter preview frame",
    'failed',
  ],
  [FLAT_TREE, 'Check loss under Inputs', 'broken'],
  [TREE(''), 'Uncheck loss', 'broken'],
];

test('follows loose places, and names that stand beside a noun without quotes', async () => {
  expect(await playPages(LOOSE)).toEqual(LOOSE.map(({ events }) => ({ status: 'passed', failure: undefined, events })));
});

test('does nothing, and does not pass, where the page does not bear those words out', async () => {
  const results = await playPages(
    UNTRUE.map(([page, step]) => ({ page, steps: [step] })),
    { failing: true },
  );
  expect(results).toMatchObject(UNTRUE.map(([, , status]) => ({ status, events: [] })));
});

test('sets a slider that keeps its value when a key is released, and tells a menu from a link with its icon', async () => {
  expect(await playPages(CASES)).toEqual(CASES.map(({ events }) => ({ status: 'passed', failure: undefined, events })));
});
