import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';
import { FAILING, runSuite } from '../support/suite.ts';

const button = (name, event = name.toLowerCase()) => `<button type="button" onclick="did('${event}')">${name}</button>`;
const row = (id, state) =>
  `<tr><td>${id}<td>${state}<td>${button('Edit', `edit ${id}`)} ${button('Delete', `delete ${id}`)}`;

const page = `<title>Examples</title><style>#account ul, [hidden] { display: none } #account:hover ul { display: block }</style>
<script>
  addEventListener('input', ({ target: t }) => did(t.name + '=' + (t.type === 'checkbox' ? t.checked : t.multiple ? [...t.selectedOptions].map((o) => o.value) : (t.files?.[0].name ?? t.value))));
  addEventListener('keydown', (event) => /Escape|Enter/.test(event.key) || (event.ctrlKey && event.key === 'k') ? did('key ' + event.key) : 0, { once: false });
  if (performance.getEntriesByType('navigation')[0].type === 'reload') did('reloaded');
  if (performance.getEntriesByType('navigation')[0].type === 'back_forward') did('came back');
</script>
<nav><a href="/help" onclick="did('help')">Help</a> <a href="/help" target="_blank">Guide</a> <a href="#top" onclick="did('top contact')">Contact</a>
  <button onclick="exporter.hidden = false">File</button> <span id="exporter" hidden>${button('Export')}</span> ${button('Sign out')}
  <button class="icon-gear" onclick="did('settings')">⚙</button> <div id="account">Account <ul><li>${button('Profile')}</ul></div></nav>
<h1>Welcome</h1><p id="state">Starting</p><script>after(200).then(() => { state.textContent = 'Ready'; })</script>
<form><input type="search" name="q" placeholder="Find a product"></form>
<form><label>Email <input name="email" type="email"></label> <label>Password <input name="pw" type="password"></label> <button>Log in</button></form>
<form><label>Name <input name="name"></label> <label>Town <input name="town" value="York"></label> <button>Send</button></form>
<label>Start date <input type="date" name="start"></label> <label>Attachment <input type="file" name="file"></label>
<label>Country <select name="country"><option>France<option>Ghana</select></label>
<label>Colours <select name="colours" multiple><option>Red<option>Green<option>Blue</select></label>
<label><input type="checkbox" name="wrap"> Gift wrap</label> <label><input type="checkbox" name="news" checked> Send me the newsletter</label>
<label><input type="radio" name="delivery" value="express"> Express</label> <label><input type="checkbox" role="switch" name="dark"> Dark mode</label>
${button('Save')} ${button('Save draft')} <button disabled>Pay</button>
<button onclick="did('reset ' + confirm('Sure?'))">Reset</button> <button onclick="did('named ' + prompt('Name?'))">Rename</button>
<p draggable="true" ondblclick="did('opened')" oncontextmenu="did('menu'); return false">notes.txt</p>
<section ondragover="return false" ondrop="did('archived')"><h2>Archive</h2><p>Drop files here</section>
<section><h2>Shipping</h2>${button('Update', 'shipping')}</section><section><h2>Billing</h2>${button('Update', 'billing')}</section>
<table><tr><th>Invoice<th>State<th></tr>${row('INV-12', 'Open')}${row('INV-7', 'Paid')}</table><dl><dt>Total<dd>42.00</dl>
<p id="end" style="margin-top: 2000px">The end</p><script>new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && !location.hash && did('the end')).observe(end)</script>
<footer style="position: fixed; top: 0; right: 0"><a href="#foot" onclick="did('foot contact')">Contact</a></footer>`;

const ACTIONS = {
  'Open /help': [],
  'Go to the Help page': ['help'],
  'Open /help, then go back': ['came back'],
  'Reload the page': ['reloaded'],
  'Press F5': ['reloaded'],
  'Click Save': ['save'],
  "Press the 'Save' button": ['save'],
  'Click the settings icon': ['settings'],
  "Click 'Save' twice": ['save', 'save'],
  "Double-click 'notes.txt'": ['opened'],
  "Right-click 'notes.txt'": ['menu'],
  'Hover over Account and click Profile': ['profile'],
  'Click File > Export': ['export'],
  "Drag 'notes.txt' to the Archive section": ['archived'],
  'Type Ada into Name': ['name=Ada'],
  "Fill Name with 'Ada'": ['name=Ada'],
  'Set the start date to 2031-03-09': ['start=2031-03-09'],
  'Enter ${email} and ${password}': ['email=a@example.com', 'pw=tea'],
  'Clear the Town field': ['town='],
  'Press Escape': ['key Escape'],
  'Press Ctrl+K': ['key k'],
  'Press Enter in the Name field': ['key Enter', 'town=York'],
  'Select Ghana from Country': ['country=Ghana'],
  "Select 'Red' and 'Blue' from Colours": ['colours=Red,Blue'],
  'Choose Ghana': ['country=Ghana'],
  'Check Gift wrap': ['wrap=true'],
  'Untick the newsletter checkbox': ['news=false'],
  'Choose Express': ['delivery=express'],
  'Turn on Dark mode': ['dark=true'],
  'Upload cv.txt to Attachment': ['file=cv.txt'],
  'Scroll to the bottom': ['the end'],
  "Scroll down to 'The end'": ['the end'],
  'Click Reset and dismiss the dialog': ['reset false'],
  "Click Rename and answer the prompt with 'Q3'": ['named Q3'],
  'Click Guide, then close the tab and click Save': ['save'],
  "Log in as ada@example.com with password 'green tea'": [
    'email=ada@example.com',
    'pw=green tea',
    'email=ada@example.com pw=green tea',
  ],
  'Search for desk lamp': ['q=desk lamp', 'key Enter', 'q=desk lamp'],
  'Type Ada into Name and submit the form': ['name=Ada', 'name=Ada town=York'],
  'Sign out': ['sign out'],
  "Click 'Accept cookies' if shown": [],
  "If 'Welcome' is shown, click Save": ['save'],
  'Type Ada into Name and Leeds into Town, then click Save': ['name=Ada', 'town=Leeds', 'save'],
  'Click Delete in the row for INV-12': ['delete INV-12'],
  "Click the Edit button next to 'INV-7'": ['edit INV-7'],
  'Click Update in the Billing section': ['billing'],
  'In the Shipping section, click Update': ['shipping'],
  'Click Contact in the footer': ['foot contact'],
  'Click the second Delete button': ['delete INV-7'],
  'Click Edit in the last row': ['edit INV-7'],
  "Click 'css=footer a'": ['foot contact'],
  "Click 'xpath=//footer//a'": ['foot contact'],
};

const reference = fs.readFileSync('docs/sentences.md', 'utf8');
const examplesIn = (text) => [...text.matchAll(/`([A-Z][^`]* [^`]+)`/g)].map(([, example]) => example);
const [actionPart, checkPart] = reference.split('## Checks');
const CHECKS = examplesIn(checkPart);
// On this page every check in the reference is false.
const opposite = `<title>Other</title><p>Error</p><p>Starting</p><dialog open>Hi</dialog><button>Pay</button> <label><input type="checkbox" checked> Gift wrap</label>
  <label>Town <input></label><table>${row('INV-7', 'Open')}</table><dl><dt>Total<dd>142.00</dl>
  <script>history.replaceState(null, '', '/other'); console.error('boom'); fetch('/missing')</script>`;

const results = {};
beforeAll(async () => {
  const options = {
    routes: { '/help': '<h1>Help</h1>' },
    files: { 'cv.txt': 'CV' },
    fixtures: { email: 'a@example.com', password: 'tea' },
  };
  const sentences = [...Object.keys(ACTIONS), ...CHECKS];
  const [played, refuted] = await Promise.all([
    playPages(
      sentences.map((sentence) => ({ page, steps: [sentence] })),
      options,
    ),
    // As assertions of one case, they share one wait.
    runSuite({ '/': opposite }, { cases: [{ id: 'a', expect: CHECKS }] }, { args: FAILING }),
  ]);
  for (const [index, sentence] of sentences.entries())
    results[sentence] = { ...played[index], refuted: refuted.cases.a.assertions[CHECKS.indexOf(sentence)] };
});

test('the reference and this test have the same examples', () => {
  expect(examplesIn(actionPart)).toEqual(Object.keys(ACTIONS));
  expect(CHECKS.length).toBeGreaterThan(10);
});

test.each(Object.entries(ACTIONS))('%s', (sentence, events) => {
  const { status, failure, events: seen } = results[sentence];
  // The last character of a text is typed as a key of its own.
  const settled = seen.filter((event, index) => seen[index + 1]?.slice(0, -1) !== event);
  expect({ status, failure, events: settled }).toEqual({ status: 'passed', events });
});

test.each(CHECKS)('%s holds as a step on one page, and fails as an assertion on another', (sentence) => {
  expect(results[sentence].failure).toBeUndefined();
  expect([results[sentence].status, results[sentence].refuted.status]).toEqual(['passed', 'failed']);
});
