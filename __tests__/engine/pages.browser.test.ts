import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';
import { serve } from '../support/site.ts';

const button = (name, event = name, attributes = '') =>
  `<button type="button" ${attributes} onclick="did('${event}')">${name}</button>`;
const cards = (...items) =>
  items.map(([name, action]) => `<div class="tile"><div><b>${name}</b></div><div>${action}</div></div>`).join('');
const later = (ms, html) =>
  `<button onclick="out.textContent = ''; ${ms}(() => { out.innerHTML = '${html}'; })">Load</button><p id="out"></p>`;
const afterRequest = 'after(600).then';
const afterTimer = '((show) => setTimeout(show, 600))';

const otherOrigin = await serve({
  '/': `<label>Code <input oninput="parent.postMessage(location.search + this.value, '*')"></label>`,
});
afterAll(otherOrigin.close);

// A name, a page, the steps, and all that the page must see.
const WORKS = [
  [
    'a list whose roles are on a copy of no size',
    `<label>Zone <input role="combobox" readonly aria-controls="copy" onclick="drop.hidden = false"></label>
    <div id="drop" hidden><div id="copy" role="listbox" style="height: 0; width: 0; overflow: hidden"><div role="option">East</div></div>
    <div onclick="did('East')">East</div><div onclick="did('East End')">East End</div></div>`,
    ['Select East from Zone'],
    ['East'],
  ],
  [
    'a number in a pager, and one in a calendar',
    `${button('2', 'quantity')}<ul class="x-pagination"><li>${button('1')}<li>${button('2', 'page')}</ul>
    <dialog open style="top: 200px"><div role="grid">${button('2', 'day')}</div></dialog>`,
    ['Go to page 2', 'Click 2 in the calendar'],
    ['page', 'day'],
  ],
  [
    'an answer to a question, and one value for two fields',
    `<form><fieldset><legend>Any pets?</legend><label><input type="radio" name="pets" value="y"> Yes</label></fieldset>
    <fieldset><legend>Any plants?</legend><label><input type="radio" name="plants" value="y"> Yes</label></fieldset>
    <label>From <input name="a"></label><label>Until <input name="b"></label><button>Go</button></form>`,
    ["Answer Yes to 'Any plants?'", "Type '9' in both From and Until", 'Click Go'],
    ['plants=y a=9 b=9'],
  ],
  [
    'an icon that takes the focus, and a link with an icon font and a badge',
    `<span tabindex="0" role="img" aria-label="Hint" onmouseenter="tip.hidden = false">ⓘ</span><p id="tip" hidden>Once a year</p>
    <a href="#in" onclick="did('inbox')"><span class="material-icons" aria-hidden="true">mail</span> Inbox <span>4</span></a>`,
    ['Hover over the Hint icon', "A tooltip saying 'Once a year' appears", 'Click Inbox'],
    ['inbox'],
  ],
  [
    'a field that gets the focus in a timer',
    '<form><input name="a"><input name="b" id="b"><button type="button" onclick="setTimeout(() => b.focus(), 400)">Rename</button><button>Go</button></form>',
    ['Click Rename', "Type 'Q3' and press Enter"],
    ['b=Q3'],
  ],
  [
    'labels in a grid, above their fields',
    '<form style="display: grid; grid: auto / 1fr 1fr"><span>Width</span><span>Height</span><input name="w"><input name="h"><button>Go</button></form>',
    ['Set Width to 3 and Height to 4', 'Press Enter'],
    ['w=3 h=4'],
  ],
  [
    'labels that are only beside their fields',
    '<form><div><span>Host</span><div><input name="a"></div></div><div><input name="b"><label>Port</label></div><button>Go</button></form>',
    ['Set Host to db and Port to 5432', 'Click Go'],
    ['a=db b=5432'],
  ],
  [
    'a column header as the label',
    '<form><table><tr><th>Item<th>Amount<tr><td>Mug<td><input name="m"><tr><td>Pot<td><input name="p"></table><button>Go</button></form>',
    ['Type 2 into Amount in the row for Pot', 'Click Go'],
    ['p=2'],
  ],
  [
    'a value with a keyword in it',
    '<form><label>Origin <input name="o"></label><button>Go</button></form>',
    ['Enter Made in Wales in the Origin field and click Go'],
    ['o=Made in Wales'],
  ],
  [
    'a name that reads like two actions',
    `${button('Save')}${button('Save and go back')}`,
    ['Click Save and go back'],
    ['Save and go back'],
  ],
  [
    'a clickable div and an unnamed icon',
    `<div id="d">More</div><button class="btn" onclick="did('bin')"><i class="fa fa-trash"></i></button><script>d.addEventListener('click', () => did('more'))</script>`,
    ['Click More', 'Click the delete icon'],
    ['more', 'bin'],
  ],
  [
    'hovering over a plain link that is called a tab or a menu',
    `<nav style="margin-top: 4em">${['Reports', 'Tools'].map((name) => `<a href="#" onmouseenter="did('${name}'); onmouseenter = null">${name}</a>`).join(' ')}</nav>`,
    ['Hover over the Reports tab', 'Hover over the Tools menu'],
    ['Reports', 'Tools'],
  ],
  [
    'a button that shows only under the pointer',
    `<style>li button { display: none } li:hover button { display: inline }</style><ul><li>Milk ${button('Remove', 'milk')}<li>Eggs ${button('Remove', 'eggs')}</ul>`,
    ['Click Remove next to Eggs'],
    ['eggs'],
  ],
  [
    'cards',
    cards(['Mug', button('Add to cart', 'mug')], ['Pot', button('Add to cart', 'pot')]),
    ['Add Pot to the cart'],
    ['pot'],
  ],
  [
    'a hidden twin and a modal',
    `${button('OK', 'hidden', 'hidden')}${button('OK', 'behind')}<div style="position: fixed; inset: 0; background: #0008"><p>${button('OK', 'modal')}</div>`,
    ['Click OK'],
    ['modal'],
  ],
  [
    "the page's own confirmation",
    `<button onclick="d.showModal()">Delete</button><dialog id="d">${button('Cancel')}${button('Delete for good')}</dialog>`,
    ['Click Delete and confirm'],
    ['Delete for good'],
  ],
  [
    'a styled checkbox with a link in its label',
    `<label><input type="checkbox" hidden onchange="did('agreed')">I accept <a href="#t" onclick="did('link')">the terms and conditions of sale</a></label>`,
    ['Accept the terms and conditions'],
    ['agreed'],
  ],
  [
    'a list of plain elements',
    `<span id="l">Region</span><div role="combobox" aria-labelledby="l" onclick="m.hidden = false">Pick</div><p>Asia</p><div id="m" hidden onclick="did(event.target.textContent)"><div>South Asia</div><div>Asia</div></div>`,
    ['Select Asia from Region'],
    ['Asia'],
  ],
  [
    'suggestions with the typed part marked',
    `<label>City <input role="combobox" oninput="after(200).then(() => { s.hidden = false; })"></label><ul id="s" hidden><li onclick="did('portland')"><b>Por</b>tland<li onclick="did('porto')"><b>Por</b>to</ul>`,
    ["Type 'Por' into City and choose Porto"],
    ['porto'],
  ],
  [
    'a mask that follows keys',
    `<form><label>Pin <input name="p" oninput="this.value = window.kept ?? ''" onkeydown="if (/^\\d$/.test(event.key)) this.value = kept = this.value + event.key + '-'; if (event.key === 'Backspace') kept = ''; if (event.key !== 'End') event.preventDefault(); this.value = window.kept ?? ''"></label><button>Go</button></form>`,
    ['Type 123 into Pin', 'Click Go'],
    ['p=1-2-3-'],
  ],
  [
    'an editor and a shadow root',
    `<p>Note</p><div id="e" contenteditable style="min-height: 40px"></div><div id="h"></div><script>h.attachShadow({ mode: 'open' }).innerHTML = '<button onclick="did(e.innerText)">送信</button>'</script>`,
    ['Write Hello in the Note box', 'Click 送信'],
    ['Hello'],
  ],
  [
    'the link that led to a form, and its button',
    `<a href="/help" onclick="did('link')">Sign in</a><form><label>User <input name="u"></label><button>Sign in</button></form>`,
    ['Type ada into User', 'Click Sign in'],
    ['u=ada'],
  ],
  [
    'the first result of a slow search',
    `<input type="search" oninput="setTimeout(() => after(200).then(() => { results.innerHTML = '<li><a href=#n onclick=did(1)>New</a><li><a href=#m>More</a>'; }), 200)"><ul id="results"><li><a href="#o" onclick="did('stale')">Old</a></ul>`,
    ['Type new into the search box', 'Click the first result'],
    ['1'],
  ],
  [
    'a late element beside a lookalike',
    `${button('Report template')}${later(afterTimer, '<button onclick=did(1)>Report</button>')}`,
    ['Click Load', 'Click Report'],
    ['1'],
  ],
  [
    'a toast that has gone by the time it is checked',
    `<button onclick="t.textContent = 'Stored'; setTimeout(() => { t.textContent = ''; }, 900)">Save</button><div id="t" role="status"></div>`,
    ['Click Save', "Expect no 'Error'", "Expect 'Stored'"],
    [],
  ],
  [
    'a list with no role',
    `<label>Size</label><div class="ui dropdown" style="cursor: pointer" id="d"><div>Small</div><div id="m" hidden onclick="did(event.target.textContent)"><div>Large</div></div></div><script>d.onclick = () => { m.hidden = false; }</script>`,
    ['In the Size dropdown, select Large'],
    ['Large'],
  ],
  [
    'the voice of a test plan',
    `<form><label>Age <input name="a"></label><button>Check age</button></form><p>One, two</p>`,
    ['The user enters age 31', 'Check age', "'One' and 'two' are shown", "Expect 'Three' and 'four' to be hidden"],
    ['a=31'],
  ],
  [
    'text beside an unlabelled checkbox',
    `<ul><li><input type="checkbox" onclick="did('box')"><label ondblclick="did('edit')">Rent</label><li><input type="checkbox" onclick="did('box')"><a href="#r" onclick="did('link')">Milk</a></ul>`,
    ['Double-click Rent', 'Click Milk', 'Check Rent'],
    ['edit', 'link', 'box'],
  ],
  [
    'a tab that is a link with a count',
    `<nav><a href="#a" onclick="did('all')">Issues</a></nav><div><a href="#c" class="active">Code</a> <a href="#i" onclick="did('tab')">Issues <span>3</span></a></div>`,
    ['Click the Issues tab'],
    ['tab'],
  ],
  [
    'one value for two fields, in a form with a field called id',
    `<form class="edit"><input type="hidden" name="id"><label>Pin <input name="a"></label><label>Pin again <input name="b"></label><button>Go</button></form>`,
    ['Enter 42 in Pin and in Pin again', 'Click Go in the edit section'],
    ['a=42 b=42'],
  ],
  [
    'a native list that is opened first, and "it"',
    '<form><label>Size <select name="s"><option>S<option>L</select></label><label>Name <input name="n" value="x"></label><button>Go</button></form>',
    ['Open the Size dropdown and pick L', 'Clear Name, then type Bo into it', 'Press Enter to submit the form'],
    ['s=L n=Bo'],
  ],
  [
    'a page that never stops polling',
    `<script>setInterval(() => after(300), 100)</script>${button('Go')}`,
    ['Click Go', "Expect no 'Error'"],
    ['Go'],
  ],
  [
    'frames of any origin, one of them named',
    `<script>onmessage = ({ data }) => did(data)</script><iframe title="Gift" src="${otherOrigin.url}/?gift"></iframe>
    <iframe title="Card" src="${otherOrigin.url.replace('127.0.0.1', 'localhost')}/?card"></iframe><iframe hidden src="${otherOrigin.url}/?hidden"></iframe>`,
    ['Type 7 into Code in the Card frame', "Expect no 'Error'"],
    ['?card7'],
  ],
];

// A name, a page, the last step, the status, and what the failure says. The page must see nothing.
const STOPS = [
  [
    'two equal targets',
    `<h2>Basic</h2>${button('Buy')}<h2>Team</h2>${button('Buy')}`,
    'Click Buy',
    'broken',
    "Click 'Buy' in the 'Basic' section",
  ],
  ['a longer name', button('Save draft'), 'Click Save', 'broken', "write: Click 'Save draft'"],
  ['a shorter name', button('Copy'), 'Click Copy link', 'broken', "button 'Copy'"],
  [
    'a name that is also a noun',
    `<label><input type="checkbox" onclick="did('box')"> Dark</label>`,
    'Open Settings',
    'broken',
    'not there',
  ],
  ['only a heading', `<h1>Checkout</h1>${button('Back')}`, 'Click Checkout', 'broken', 'not there'],
  ['text that does nothing', '<div>Checkout</div>', 'Click Checkout', 'broken', 'a click on it does nothing'],
  [
    "the next card's button",
    cards(['Mug', 'Sold out'], ['Pot', button('Buy')]),
    'Click Buy next to Mug',
    'broken',
    'not in that place',
  ],
  [
    'a row that is only similar',
    `<table><tr><td>Apollo 2<td>${button('Delete')}</table>`,
    'Click Delete in the row for Apollo',
    'broken',
    'not in that place',
  ],
  [
    'a field that only repeats it',
    `<label>Confirm password <input oninput="did('typed')"></label>`,
    'Type x into the password field',
    'broken',
    'Confirm password',
  ],
  ['a disabled button', button('Pay', 'pay', 'aria-disabled="true"'), 'Click Pay', 'broken', 'stays disabled'],
  [
    'a missing option',
    `<label>Size <select onchange="did('size')"><option>S<option>XL</select></label>`,
    'Select L from Size',
    'broken',
    'no such option',
  ],
  ['text that comes with a request', later(afterRequest, '3 USD'), "Click Load and expect no 'USD'", 'failed', '3 USD'],
  ['text that comes with a timer', later(afterTimer, '3 USD'), "Click Load and expect no 'USD'", 'failed', '3 USD'],
  ['a page that never finishes loading', '<p>Loading…</p>', "Expect no 'USD'", 'failed', 'not finished loading'],
  [
    'an error that fades',
    `<button onclick="t.textContent = 'Error'; setTimeout(() => { t.textContent = ''; }, 900)">Save</button><div id="t" role="alert"></div>`,
    "Click Save and expect no 'Error'",
    'failed',
    'Error',
  ],
  [
    'text that is left from before the step',
    `<button onclick="after(400).then(() => { t.textContent = 'Total 9'; })">Add</button><p id="t">Total 5</p>`,
    "Click Add and expect 'Total 5'",
    'failed',
    'Total 9',
  ],
];

describe('sentences work on', () => {
  let results = [];
  beforeAll(async () => {
    results = await playPages(WORKS.map(([, page, steps]) => ({ page, steps })));
  });
  test.each(WORKS.map(([name, , , events], index) => [name, events, index]))('%s', (_, events, index) => {
    expect(results[index]).toEqual({ status: 'passed', events });
  });
});

describe('a case stops, with no action taken, at', () => {
  let results = [];
  beforeAll(async () => {
    results = await playPages(
      STOPS.map(([, page, step]) => ({ page, steps: [step] })),
      { failing: true },
    );
  });
  test.each(STOPS.map(([name, , , status, words], index) => [name, status, words, index]))(
    '%s',
    (_, status, words, index) => {
      const { failure, ...result } = results[index];
      expect(result).toEqual({ status, events: [] });
      expect(`${failure.observed} ${failure.hint}`).toContain(words);
    },
  );
});
