import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { playPages } from './pages.ts';

export const button = (name, event = name.toLowerCase()) =>
  `<button type="button" onclick="did('${event}')">${name}</button>`;
export const row = (id, state) =>
  `<tr><td>${id}<td>${state}<td>${button('Edit', `edit ${id}`)} ${button('Delete', `delete ${id}`)}`;

export const page = `<title>Examples</title><style>#account ul, [hidden] { display: none } #account:hover ul { display: block }</style>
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
<section ondragover="return false" ondrop="did('archived'); this.append('1 file archived')"><h2>Archive</h2><p>Drop files here</section>
<section><h2>Shipping</h2>${button('Update', 'shipping')}</section><section><h2>Billing</h2>${button('Update', 'billing')}</section>
<table><tr><th>Invoice<th>State<th></tr>${row('INV-12', 'Open')}${row('INV-7', 'Paid')}</table><dl><dt>Total<dd>42.00</dl>
<p id="end" style="margin-top: 2000px">The end</p><script>new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && !location.hash && did('the end')).observe(end)</script>
<footer style="position: fixed; top: 0; right: 0"><a href="#foot" onclick="did('foot contact')">Contact</a></footer>`;

export const examplesIn = (file) =>
  [...fs.readFileSync(file, 'utf8').matchAll(/`([A-Z][^`]* [^`]+)`/g)].map(([, example]) => example);

/** Runs each example of a page of the docs, and compares what the web page saw with `eventsOf`. */
export function testExamples(file, html, eventsOf) {
  const sentences = Object.keys(eventsOf);
  let played = [];
  beforeAll(async () => {
    played = await playPages(
      sentences.map((sentence) => ({ page: html, steps: [sentence] })),
      {
        routes: { '/help': '<h1>Help</h1>' },
        files: { 'cv.txt': 'CV' },
        fixtures: { email: 'a@example.com', password: 'tea' },
      },
    );
  });

  test(`${file} and this test have the same examples`, () => {
    expect(examplesIn(file)).toEqual(sentences);
  });

  test.each(Object.entries(eventsOf))('%s', (sentence, events) => {
    const { status, failure, events: seen } = played[sentences.indexOf(sentence)];
    // The last character of a text is typed as a key of its own.
    const settled = seen.filter((event, index) => seen[index + 1]?.slice(0, -1) !== event);
    expect({ status, failure, events: settled }).toEqual({ status: 'passed', events });
  });
}
