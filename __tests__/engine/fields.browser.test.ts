import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';

const POPUP = 'style="position: absolute; background: white" hidden';
const options = (names) => names.map((name) => `<div role="option">${name}</div>`).join('');

/** It keeps a date only in its own format, and only at that event. Leaving it shows what it kept. */
const strictDate = (event) => `<form><label>Due <input value="28/02/2032" onblur="this.value = kept"
  ${event === 'Enter' ? `onkeydown="if (event.key === 'Enter') take(this)"` : 'onchange="take(this)"'}></label><button>Send</button></form>
  <script>let kept = '28/02/2032';
  function take({ value }) { if (/^\\d\\d\\/\\d\\d\\/2032$/.test(value) && value !== kept) did(kept = value); }</script>`;

/** Its days have no labels, its arrows no names, and the 13th is closed. */
const CALENDAR = `<label>Visit <input id="field" readonly onclick="popup.hidden = false"></label>
  <div id="popup" ${POPUP}><button onclick="turn(-1)">‹</button><b id="title"></b><button onclick="turn(1)">›</button>
  <div id="days" style="display: grid; grid-template-columns: repeat(7, 30px)"></div></div>
  <script>const shown = new Date(2032, 0, 1);
  function turn(by) {
    shown.setMonth(shown.getMonth() + by);
    title.textContent = shown.toLocaleDateString('en-US', { month: 'long', year: 'numeric' });
    const { length } = Array(new Date(shown.getFullYear(), shown.getMonth() + 1, 0).getDate());
    days.innerHTML = [30, 31, ...Array.from({ length }, (_, at) => at + 1), 1, 2]
      .map((day) => '<span class="' + (day === 13 ? 'is-disabled' : '') + '">' + day + '</span>').join('');
  }
  turn(0);
  days.onclick = ({ target }) => { did(field.value = target.textContent + ' ' + title.textContent); popup.hidden = true; };</script>`;

/** Its heading changes at once, while the days of the old month stay until they have slid away. */
const SLIDING_CALENDAR = `${CALENDAR}<script>const draw = turn;
  const label = () => { for (const day of days.children) day.title = day.textContent + ' ' + title.textContent; };
  label();
  turn = (by) => {
    const old = days.innerHTML;
    draw(by);
    label();
    const next = days.innerHTML;
    days.innerHTML = old;
    days.animate({ opacity: [1, 0.5] }, 400).finished.then(() => { days.innerHTML = next; });
  };</script>`;

/** Only its calendar shows that the day comes first. The 4th is closed. */
const DAY_FIRST = `${CALENDAR.replace('readonly', 'value="02/01/2032" aria-haspopup="dialog"').replace('=== 13', '=== 4')}<script>
  field.onchange = () => { did(field.value); shown.setMonth(field.value.split('/')[1] - 1); turn(0); };
  onmousedown = ({ target }) => { if (!popup.contains(target)) popup.hidden = true; };</script>`;

const SEGMENTS = `<span id="name">Born</span><div role="group" aria-labelledby="name" onfocusout="event.relatedTarget || did(this.innerText)">${[
  'Day',
  'Month',
  'Year',
]
  .map(
    (unit) =>
      `<span role="spinbutton" tabindex="0" aria-label="${unit}" onfocus="typed = ''" onkeydown="this.textContent = typed += event.key">--</span>`,
  )
  .join('.')}</div>`;

/** Its label is tied to its first part, and only their ranges tell the parts apart. */
const timeParts = (hours, half = '') => `<label for="hh">Alarm</label>
  <div onfocusout="event.relatedTarget || did([...this.children].map((part) => part.value).join(' '))">
  <input id="hh" role="spinbutton" aria-valuemax="${hours}" value="09">:<input role="spinbutton" aria-valuemax="59" value="00">${half}</div>`;

/** It stays open, over a backdrop that blocks the page. */
const MULTI_SELECT = `<div role="combobox" id="field" aria-label="Toppings" aria-controls="list" onclick="list.hidden = backdrop.hidden = false">Ham</div>
  <div id="backdrop" hidden style="position: fixed; inset: 0" onclick="list.hidden = this.hidden = true"></div>
  <div ${POPUP.replace(' hidden', '')}><div id="list" role="listbox" aria-multiselectable="true" hidden>${options(['Ham', 'Egg', 'Corn'])}</div></div>
  <button onclick="did(field.textContent)">Order</button>
  <script>list.firstChild.ariaSelected = true;
  list.onclick = ({ target }) => {
    target.ariaSelected = target.ariaSelected !== 'true';
    field.textContent = [...list.querySelectorAll('[aria-selected=true]')].map((one) => one.textContent).join(', ');
  };</script>`;

/** It drops a text that was not chosen. */
const AUTOCOMPLETE = `<label>Port <input id="field" role="combobox" oninput="offers.hidden = false" onclick="offers.hidden = false"
  onblur="offers.hidden = true; this.value = window.chosen ?? ''"></label><button onclick="did('sail')">Sail</button>
  <div id="offers" role="listbox" ${POPUP} onmousedown="return false"
  onclick="did(field.value = chosen = event.target.textContent); this.hidden = true">${options(['Oslo', 'Oslo Fjord'])}</div>`;

/** It searches only the names, and shows more than those. */
const BY_NAME = AUTOCOMPLETE.replace(
  'oninput="offers.hidden = false"',
  `oninput="offers.hidden = this.value !== 'Oslo'"`,
).replace('Oslo Fjord', 'Oslo (Norway)');

const chip = (text) =>
  `<span>${text} <button type="button" onclick="did('-${text}'); this.parentNode.remove()">×</button></span>`;
const TAGS = `<form><label for="field">Skills</label><div>${chip('Go')}${chip('Rust')}<input id="field" onkeydown="if (event.key === 'Enter') {
  this.previousSibling.after(Object.assign(this.previousSibling.cloneNode(true), { innerHTML: this.value + ' <button>×</button>' }));
  did('+' + this.value); this.value = ''; }"></div><button>Send</button></form>`;

const stars = (onClick) =>
  `<p>Comfort</p><div style="cursor: pointer">${[1, 2, 3, 4, 5]
    .map((count) => `<span onclick="${onClick(count)}">${count < 3 ? '★' : '☆'}</span>`)
    .join('')}</div><label>Remarks <input></label>`;
const STARS = stars(
  (count) =>
    `did(${count}); [...this.parentNode.children].forEach((star, at) => { star.textContent = at < ${count} ? '★' : '☆'; })`,
);

const SLIDER = `<p>Heat</p><div><div role="slider" tabindex="0" aria-valuenow="2" aria-valuemax="9" style="width: 20px; height: 20px"
  onkeydown="did(this.ariaValueNow = Number(this.ariaValueNow) + (event.key === 'ArrowRight' ? 1 : -1))"></div></div>`;

const radios = (group) =>
  `<fieldset><legend>${group}</legend>${['Yes', 'No']
    .map((name) => `<label><input type="radio" name="${group}" onchange="did('${group} ${name}')">${name}</label>`)
    .join('')}</fieldset>`;

const NUMBER = `<label>Crates <input inputmode="numeric" value="1" onblur="did(this.value = Math.min(this.value, 9))"
  onkeydown="if (event.key === 'Escape') did('cancelled')"></label>`;

const LIMITED = `<label>Crates <input type="number" max="9"></label><button onclick="did('sent')">Send</button>`;
const MARKED = `<label>Crates <input value="1" onblur="this.ariaInvalid = this.value > 9"></label>`;

/** It has no roles, and draws its chips anew when it opens. A click on a chip removes it. */
const plainChips = (offered) => `<label>Paints</label><div class="select" style="width: 400px; cursor: pointer"
  onclick="chips.innerHTML += ''; list.hidden = false"><span id="chips"><b onclick="did('removed')">Teal</b></span></div>
  <div id="list" ${POPUP} onclick="did(event.target.textContent); chips.append(' ' + event.target.textContent); this.hidden = true"><div>${offered}</div></div>`;

// A name, a page, the steps, and all that the page must see.
const WORKS = [
  ['a suggestion that is searched by its first part', BY_NAME, ["Select 'Oslo (Norway)' from Port"], ['Oslo (Norway)']],
  ["a date in the field's own format", strictDate('change'), ['Set Due to 2032-06-05'], ['05/06/2032']],
  [
    'a date that is taken at Enter, which sends no form',
    strictDate('Enter'),
    ['Set Due to 5 June 2032'],
    ['05/06/2032'],
  ],
  ['a day of an earlier month', CALENDAR, ['Set Visit to 2031-11-30'], ['30 November 2031']],
  ['a calendar whose months slide', SLIDING_CALENDAR, ['Set Visit to 2032-02-20'], ['20 February 2032']],
  ['a date in segments', SEGMENTS, ['Set Born to June 5, 1990'], ['05.06.1990']],
  ['a time whose label names its first part', timeParts(23), ['Set Alarm to 2:30 PM'], ['14 30']],
  [
    'a time with a list for the half of the day',
    timeParts(12, '<select><option>AM<option>PM</select>'),
    ['Select 18:05 in Alarm'],
    ['06 05 PM'],
  ],
  [
    'a multi-select that is closed afterwards',
    MULTI_SELECT,
    ['Select Ham and Egg from Toppings', 'Click Order'],
    ['Ham, Egg'],
  ],
  [
    'a multi-select that the next step uses',
    MULTI_SELECT,
    ['Deselect Ham from Toppings', 'Click Corn', 'Click Egg'],
    [],
  ],
  ['a suggestion that must be chosen', AUTOCOMPLETE, ['Enter Oslo as the port', 'Click Sail'], ['Oslo', 'sail']],
  ['suggestions that the next step uses', AUTOCOMPLETE, ['Type Oslo into Port', "Click 'Oslo Fjord'"], ['Oslo Fjord']],
  ['tags', TAGS, ["Add 'Zig' to Skills", "Remove 'Go' from Skills"], ['+Zig', '-Go']],
  ['unnamed stars', STARS, ['Set Comfort to 2', 'Give 4 stars'], ['4']],
  ['a slider', SLIDER, ['Set Heat to 4'], ['3', '4']],
  ['one of two like groups', radios('Pets') + radios('Smoking'), ['Set Smoking to No'], ['Smoking No']],
  ['a number that is taken when it is left', NUMBER, ['Type 4 into Crates'], ['4']],
  ['a number that a key follows', NUMBER, ['Type 4 into Crates', 'Press Escape'], ['cancelled']],
  ['a number that is left for the form to refuse', LIMITED, ['Set Crates to 40', 'Click Send'], ['sent']],
  ['a list with no roles', plainChips('Plum'), ['Select Plum from Paints'], ['Plum']],
];

// A name, a page, the step, all that the page must see, and what the failure says.
const STOPS = [
  ['a date that the field gives back', strictDate('change'), 'Set Due to 2033-06-05', [], "it holds '28/02/2032'"],
  ['a closed day', CALENDAR, 'Set Visit to 2032-01-13', [], 'does not offer'],
  [
    'a closed day that was typed the wrong way round',
    DAY_FIRST,
    'Set Visit to 2032-03-04',
    ['03/04/2032', '02/01/2032'],
    'does not offer',
  ],
  ['a number that is cut down', NUMBER, 'Type 40 into Crates', ['9'], "it holds '9'"],
  [
    'a number that a timer takes back',
    `<label>Crates <input value="1" oninput="setTimeout(() => { this.value = 1; }, 300)"></label><button onclick="did('sent')">Send</button>`,
    'Set Crates to 4 and click Send',
    [],
    "it holds '1'",
  ],
  ["a number beyond the field's limit", LIMITED, 'Set Crates to 40', [], 'marked as invalid'],
  ['a number that the page marks', MARKED, 'Set Crates to 40', [], 'marked as invalid'],
  ['a chip that is no option', plainChips('Plum'), 'Select Teal from Paints', [], 'it is not there'],
  ['a text that no suggestion has', AUTOCOMPLETE, 'Enter Bergen as the port', [], 'it is empty'],
  ['stars that do not react', stars(() => ''), 'Set Comfort to 5', [], 'it shows 2 stars'],
  ["a value beyond a slider's end", SLIDER, 'Set Heat to 12', [], 'from 0 to 9'],
  [
    'an option that only sends a request',
    `<div role="combobox" aria-label="Deck" onclick="list.hidden = false">Lower</div>
    <div id="list" role="listbox" hidden onclick="did('log'); this.hidden = true">${options(['Upper'])}</div>`,
    'Select Upper from Deck',
    ['log'],
    'Lower',
  ],
];

let [stopped, worked] = [[], []];
beforeAll(async () => {
  [stopped, worked] = await Promise.all([
    playPages(
      STOPS.map(([, page, step]) => ({ page, steps: [step] })),
      { failing: true },
    ),
    playPages(WORKS.map(([, page, steps]) => ({ page, steps }))),
  ]);
});

test.each(WORKS.map(([name, , , events], index) => [name, events, index]))(
  'a case passes with %s',
  (_, events, index) => {
    expect(worked[index]).toEqual({ status: 'passed', events });
  },
);

test.each(STOPS.map(([name, , , events, words], index) => [name, events, words, index]))(
  'a case stops at %s',
  (_, events, words, index) => {
    expect(stopped[index]).toMatchObject({
      status: 'broken',
      events,
      failure: { observed: expect.stringContaining(words) },
    });
  },
);
