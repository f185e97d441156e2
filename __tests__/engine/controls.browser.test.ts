import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';
import { testExamples } from '../support/reference.ts';

const ICON = '<svg width="12" height="12"><path d="M2 1l8 5-8 5z"/></svg>';

/** A click on a name selects the item, and one on the picture before it opens or closes it. */
const branch = (name, isOpen, inner) => `<li role="treeitem" aria-expanded="${isOpen}"><span onclick="
    const item = parentNode; item.ariaExpanded = item.ariaExpanded !== 'true'; did('${name} ' + item.ariaExpanded)">${ICON}</span>
  <span onclick="did('${name}')">${name}</span><ul role="group">${inner.map((leaf) => `<li role="treeitem" onclick="did('${leaf}')">${leaf}`).join('')}</ul>`;
const TREE = `<style>[aria-expanded=false] > ul { display: none }</style>
  <ul role="tree">${branch('Documents', false, ['Letters'])}${branch('Pictures', true, ['Cats', 'Dogs', 'Birds'])}</ul>`;

/** It shows two numbers on each side of the current one. `turn` is what a click does. */
const pager = (turn = 'draw(to); did(to)') => `<div id="pages"></div><script>
  function draw(at) {
    const link = (text, to) => to === at ? '<b>' + text + '</b>' : '<button value="' + to + '">' + text + '</button>';
    pages.innerHTML = [link('‹', at - 1), ...[-2, -1, 0, 1, 2].map((n) => at + n).filter((n) => n > 0).map((n) => link(n, n)), link('›', at + 1)].join(' ');
  }
  pages.onclick = ({ target }) => { const to = Number(target.value); ${turn} };
  draw(1)</script>`;

const VIRTUAL = `<h2>Parcels</h2><div id="box" style="height: 120px; overflow: auto"><div style="height: 30000px; position: relative"></div></div><script>
  function drawParcels() {
    const first = Math.floor(box.scrollTop / 30);
    box.firstChild.innerHTML = [0, 1, 2, 3, 4].map((n) => first + n).map((n) =>
      '<button onclick="did(innerText)" style="position: absolute; top: ' + n * 30 + 'px">Parcel ' + (n + 1) + '</button>').join('');
  }
  box.onscroll = drawParcels;
  drawParcels()</script>`;

/** It undoes every second scroll, as a list does that corrects its position late. It is too long to be read through. */
const SELF_CORRECTING = `${VIRTUAL.replace('30000px', '3000000px')}<script>let [kept, scrolls] = [0, 0];
  box.onscroll = () => {
    if (box.scrollTop === kept) return;
    if (++scrolls % 2 === 0) box.scrollTop = kept;
    kept = box.scrollTop;
    drawParcels();
  }</script>`;

/** Rows are taken by their grip after a long press. `drop` puts `held` beside `over`. */
const sortable = (
  drop = 'event.clientY < over.getBoundingClientRect().top + 15 ? over.before(held) : over.after(held)',
) =>
  `<ul id="trees" style="user-select: none">${['Oak', 'Elm', 'Ash', 'Yew'].map((name) => `<li style="height: 30px"><i style="cursor: grab">☰</i> <span>${name}</span>`).join('')}</ul><script>
  let held, press;
  trees.onpointerdown = ({ target }) => { if (target.matches('i')) press = setTimeout(() => { held = target.parentNode; }, 200); };
  trees.onpointermove = () => clearTimeout(press);
  trees.onpointerup = (event) => {
    const over = event.target.closest('li');
    if (held) { ${drop}; did([...trees.querySelectorAll('span')].map((name) => name.textContent).join(' ')); }
  }</script>`;

/** It closes each bracket that is typed. `paste` is what it does with pasted text. */
const codeEditor = (
  paste = 'text',
) => `<div id="code" contenteditable aria-label="Script" style="font-family: monospace; white-space: pre">old</div><script>
  code.oninput = ({ data }) => { if (data?.includes('(')) code.append(')'); };
  code.onpaste = (event) => { const text = event.clipboardData.getData('text/plain'); event.preventDefault(); code.textContent = ${paste}; };
  </script><button onclick="did(code.textContent)">Run</button>`;

const CLIPBOARD = `<button onclick="navigator.clipboard.writeText('PLUM')">Copy code</button>
  <label>Voucher <input id="voucher" oninput="did(value)"></label>`;
const ZONE = `<div ondragover="return false" ondrop="did(innerText = event.dataTransfer.files[0].name); return false">Drop files here</div>`;
const HELP = `<button onclick="help.showModal()">Help</button><dialog id="help" onclose="did('closed')">Ask us.</dialog>`;

testExamples(
  'docs/controls.md',
  `<label><input type="checkbox" role="switch" style="opacity: 0; position: absolute" onchange="did('dark')"><b>◐</b> Dark mode</label>
  <table><thead><tr><th><input type="checkbox" onchange="did('all')"><th>Order<th></thead>
    ${['A-1', 'A-2'].map((id) => `<tr><td><input type="checkbox" onchange="did('${id}')"><td>${id}<td><button onclick="did('menu ${id}')">⋮</button>`).join('')}</table>
  ${pager()}${TREE}<section>${VIRTUAL}</section>${sortable()}${CLIPBOARD}${ZONE}${HELP}
  <h3>Notes</h3><div contenteditable aria-label="Notes" onkeyup="event.key.length > 1 || event.ctrlKey || did(innerHTML)"><b>Paid</b></div>
  <script>onbeforeunload = () => true; if (performance.navigation.type === 1) did('reloaded')</script>`,
  {
    'Turn on Dark mode': ['dark'],
    'Select the row for A-2': ['A-2'],
    'Select all rows': ['all'],
    'Expand Documents': ['Documents true'],
    'Collapse Pictures': ['Pictures false'],
    'Click Pictures': ['Pictures'],
    'Open the menu of the row A-1': ['menu A-1'],
    'Go to the next page': ['2'],
    'Go to page 5': ['3', '5'],
    "Scroll to 'Parcel 900'": [],
    "Click 'Parcel 700'": ['Parcel 700'],
    'Scroll down in the Parcels list': [],
    'Drag Oak onto Elm': ['Elm Oak Ash Yew'],
    'Drag Oak below Ash': ['Elm Ash Oak Yew'],
    "Fill Notes with 'Call back'": ['<b>Call back</b>'],
    "Append ' today' to Notes": ['<b>Paid today</b>'],
    "Click 'Copy code', then paste into Voucher": ['PLUM'],
    "Upload cv.txt to 'Drop files here'": ['cv.txt'],
    'Click Help, then close the dialog': ['closed'],
    'Reload the page and choose to stay': [],
  },
);

const FIELD =
  '<label>Name <input id="field" value="Ada King"></label> <button onclick="did(field.value)">Save</button>';
const section = (state) => `<div style="cursor: pointer" onclick="rules.hidden = !rules.hidden">Returns</div>
  <p id="rules" ${state}>Within a week.</p><button onclick="did(rules.hidden ? 'closed' : 'open')">Save</button>`;
const chart = (shape) => `<svg width="200" height="60"><g><text x="20" y="35">Import</text>${shape}</g></svg>`;
const halfTicked = (click) => `<label><input id="all" type="checkbox" onclick="${click}"> All</label>
  <script>document.getElementById('all').indeterminate = true</script>`;

/** A drop moves nothing. `answer` is what the page does besides sending a request. */
const archive = (answer) => `<p draggable="true">Plan</p><p id="said"></p>
  <section ondragover="return false" ondrop="fetch('/after?0', { method: 'POST' }); ${answer}"><h2>Archive</h2></section>`;
const WEEKS = Array.from(
  { length: 40 },
  (_, at) => `<span role="columnheader" style="flex: 0 0 100px">Week ${at + 1}</span>`,
);
const PHOTO = `<div><button>Add</button><input type="file" hidden onchange="did('photo')"></div>`;

const WORKS = [
  [
    'a switch whose label only says its state',
    ['Wifi', 'Sound']
      .map(
        (name) => `<div style="display: flex"><p>${name}</p><label><input type="checkbox" role="switch"
          onchange="did('${name}')"><span>OFF</span></label></div>`,
      )
      .join(''),
    ['Turn on Sound'],
    ['Sound'],
  ],
  [
    'a switch that cancels the click from its label',
    `<label for="wifi">Wifi</label> <span onclick="did(wifi.checked = !window.on); on = wifi.checked; return false"><input id="wifi"
      type="checkbox" role="switch" style="position: absolute; width: 0; height: 0; opacity: 0">◐</span>`,
    ['Turn on Wifi'],
    ['true'],
  ],
  [
    'an uploader under a caption',
    `<main><div>Photo</div>${PHOTO}</main>`,
    ['Upload app.tripwire.yaml to Photo'],
    ['photo'],
  ],
  [
    "a column beyond a grid's edge",
    `<div role="table" style="width: 300px; overflow: hidden" onclick="did(event.target.innerText)"><div role="row" style="display: flex">${WEEKS.join('')}</div></div>`,
    ["Scroll right to 'Week 38'", "Click 'Week 38'", "Click 'Week 2'"],
    ['Week 38', 'Week 2'],
  ],
  ['a drop that the page confirms', archive("said.textContent = 'Filed'"), ['Drag Plan to the Archive section'], []],
  [
    'a switch whose input has no size',
    `<span>Wifi</span> <span style="cursor: pointer" onclick="did(firstChild.checked = true)"><input type="checkbox" role="switch"
      style="position: absolute; width: 0; height: 0">◐</span>`,
    ['Turn on Wifi'],
    ['true'],
  ],
  [
    'a word that is selected in an editor',
    '<p id="note" contenteditable>A cruel world</p><button onclick="did(note.innerText)">Save</button>',
    ['Double-click cruel', "Type 'kind'", 'Click Save'],
    ['A kind world'],
  ],
  [
    'a click outside a menu',
    `<ul role="menu" onclick="did('in')"><li>Cut</ul><script>onclick = () => did('click')</script>`,
    ['Click outside the menu'],
    ['click'],
  ],
  ['a half-ticked box', halfTicked('did(checked)'), ['Uncheck All'], ['true', 'false']],
  ['a closed section with no markup', section('hidden'), ['Expand Returns', 'Click Save'], ['open']],
  ['an open section with no markup', section(''), ['Expand Returns', 'Click Save'], ['open']],
  [
    'a text under a clear shape',
    chart('<rect width="150" height="50" fill="transparent" onclick="did(1)"/>'),
    ['Click Import'],
    ['1'],
  ],
  [
    'an item above in a virtual list',
    VIRTUAL,
    ['Scroll to the bottom of the Parcels list', "Expect 'Parcel 1000'", "Click 'Parcel 14'"],
    ['Parcel 14'],
  ],
  ['a virtual list that undoes a scroll', SELF_CORRECTING, ["Click 'Parcel 40000'"], ['Parcel 40000']],
  [
    'a drag in a list whose items slide aside',
    `${sortable('')}<script>trees.addEventListener('pointermove', ({ target }) => {
      if (document.getAnimations().length > 0) return did('moved while they slid');
      const over = target.closest('li');
      if (!held || over !== held.nextElementSibling) return;
      over.after(held);
      over.animate({ translate: ['0 30px', '0 0'] }, 400);
    })</script>`,
    ['Drag Oak onto Ash'],
    ['Elm Ash Oak Yew'],
  ],
  ['a drop before an item', sortable(), ['Drag Yew above Elm'], ['Oak Yew Elm Ash']],
  ['an editor that closes brackets', codeEditor(), ["Fill Script with 'run('", 'Click Run'], ['run(']],
  ['typing over a selection', FIELD, ['Click Name', 'Press Ctrl+A', "Type 'Bo'", 'Click Save'], ['Bo']],
  [
    'typing at the caret',
    FIELD,
    ['Click Name', 'Press Home', "Type 'Dr'", "Type '. '", 'Click Save'],
    ['Dr. Ada King'],
  ],
  [
    'cutting and pasting by keys',
    `${FIELD}${CLIPBOARD}`,
    ['Press Ctrl+A in Name', 'Press Ctrl+X', 'Paste into Voucher', 'Click Save'],
    ['Ada King', ''],
  ],
  [
    "a page's own Paste button",
    `${CLIPBOARD}<button onclick="navigator.clipboard.readText().then(did)">Paste</button>`,
    ['Click Copy code', 'Click Paste', 'Wait for the page to load'],
    ['PLUM'],
  ],
  [
    'staying when a link is followed',
    `${FIELD} <a href="/">Home</a><script>onbeforeunload = () => true</script>`,
    ['Click Home', 'Stay on the page', 'Click Save'],
    ['Ada King'],
  ],
];

const STOPS = [
  ['a drop that only sends a request', archive(''), ['Drag Plan to the Archive section'], 'moved nothing'],
  [
    "another caption's uploader",
    `<main><div>Contract</div><div>Photo</div>${PHOTO}</main>`,
    ['Upload app.tripwire.yaml to Contract'],
    'no file chooser',
  ],
  [
    'a drop in the wrong column',
    `${['Todo', 'Doing', 'Done']
      .map(
        (name) =>
          `<section id="${name}" ondragover="return false" ondrop="Doing.append(card)"><h2>${name}</h2></section>`,
      )
      .join('')}<p id="card" draggable="true">Plan</p><script>Todo.append(card)</script>`,
    ['Drag Plan to the Done column'],
    'another place',
  ],
  [
    "another section's file field",
    `<div><h3>Contract</h3><p>Closed.</p><h3>Photo</h3><input type="file" onchange="did('photo')"></div>`,
    ['Upload app.tripwire.yaml to Contract'],
    'it is not there',
  ],
  ['a leaf', TREE, ['Expand Cats'], 'it has nothing in it'],
  ['a pager that does not turn', pager(''), ['Go to page 7'], 'did not turn the page'],
  [
    'a text under a solid shape',
    chart('<rect width="150" height="50" onclick="did(1)"/>'),
    ['Click Import'],
    'covered',
  ],
  ['an item that a virtual list lacks', VIRTUAL, ["Click 'Parcel 2000'"], 'it is not there'],
  ['a drop in the wrong place', sortable('trees.append(held); return'), ['Drag Oak below Elm'], 'another place'],
  ['an editor that spoils the text', codeEditor("text + ')'"), ["Fill Script with 'run('"], "it holds 'run()'"],
  ['a copy with nothing selected', FIELD, ['Press Ctrl+C'], 'nothing is selected'],
  // The first of these two copies, and the other runs beside it.
  [
    'a field that refuses a paste',
    `${CLIPBOARD}<script>voucher.onpaste = () => false</script>`,
    ['Click Copy code', 'Paste into Voucher'],
    'did not take it',
  ],
  ["another case's clipboard", CLIPBOARD, ['Wait 1 second', 'Paste into Voucher'], 'nothing has been copied'],
];

let results = [];
beforeAll(async () => {
  const casesOf = (table) => table.map(([, page, steps]) => ({ page, steps }));
  results = (await Promise.all([playPages(casesOf(STOPS), { failing: true }), playPages(casesOf(WORKS))])).flat();
});

test.each(STOPS.map(([name, , , words], index) => [name, words, index]))('a case stops at %s', (_, words, index) => {
  expect(results[index]).toMatchObject({
    status: 'broken',
    events: [],
    failure: { observed: expect.stringContaining(words) },
  });
});

test.each(WORKS.map(([name, , , events], index) => [name, events, STOPS.length + index]))(
  'a case passes with %s',
  (_, events, index) => {
    expect(results[index]).toEqual({ status: 'passed', events });
  },
);
