import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { BrowserHost } from '../../../src/browser/launch.ts';
import { purposeOf } from '../../../src/engine/actions/perform.ts';
import { Trials } from '../../../src/engine/describe/trials.ts';
import { StepHealer } from '../../../src/engine/healing/step-healer.ts';
import { resolve } from '../../../src/engine/locate/resolve.ts';
import { parseSentence } from '../../../src/language/parse.ts';
import { isElementAction } from '../../../src/language/types.ts';
import { describeControls, driverOf, elementFor, goesByPosition, roundTrip } from '../../support/round-trip.ts';

vi.mock('in-page:toolkit', async () => (await import('../../support/in-page.ts')).inPageModule('toolkit'));
vi.mock('in-page:clipboard', async () => (await import('../../support/in-page.ts')).inPageModule('clipboard'));

const host = new BrowserHost({ env: process.env, headed: false });
let page = {};
beforeAll(async () => {
  page = await (await host.get()).newPage();
});
afterAll(() => host.close());

const button = (name, attributes = '') => `<button ${attributes}>${name}</button>`;
const rows = (cells, ...names) => `<table>${names.map((name) => `<tr><td>${name}<td>${cells}`).join('')}</table>`;
const frame = (content, attributes = '') => `<iframe ${attributes} srcdoc="${content}"></iframe>`;
const shadow = (content, id) =>
  `<div id="${id}"></div><script>${id}.attachShadow({ mode: 'open' }).innerHTML = '${content}'</script>`;

// A name, a page, and the sentences of its controls.
const PAGES = [
  [
    'a name or a place',
    `<nav><a href="#a">Save</a><a href="#b">Help</a></nav><footer><a href="#c">Help</a></footer><form>${button('Save')}</form>
    <h2>Billing</h2><label>City <input></label><h2>Delivery</h2><label>City <input></label>
    <label>Size <select><option>S</select></label><label>Photo <input type="file"></label>`,
    [
      "Click 'Save' in the menu",
      "Click 'Save' in the form",
      "Click 'Help' in the menu",
      "Click 'Help' in the footer",
      "Type 'x' into 'City' in the 'Billing' section",
      "Type 'x' into 'City' in the 'Delivery' section",
      "Select 'x' from 'Size'",
      "Upload 'x.txt' to 'Photo'",
    ],
  ],
  [
    'a label without its marks, hints or tabs',
    `<label>Title * <input></label><label>Find: <input></label>
    <p><label>Files</label><span><input type="file"> (5 MB at most)</span></p>
    <fieldset><legend>Notes</legend><div><div>Write</div><textarea></textarea></div></fieldset>`,
    ["Type 'x' into 'Title'", "Type 'x' into 'Find'", "Upload 'x.txt' to 'Files'", "Type 'x' into 'Notes'"],
  ],
  [
    'a later column of rows that start alike',
    rows(button('Undo'), 'Ann<td>Park<td>Pruning<td>Elm', 'Ann<td>Park<td>Pruning<td>Oak'),
    ["Click 'Undo' in the row for 'Elm'", "Click 'Undo' in the row for 'Oak'"],
  ],
  ['a kind', `${button('Find')}<input aria-label="Find">`, ["Click the 'Find' button", "Type 'x' into 'Find'"]],
  [
    'a row, a position or markup',
    `${rows(button('Edit') + button('<i class="fa fa-trash"></i>'), 'Elm', 'Oak')}<ul><li>${button('Up')}<li>${button('Up')}</ul>`,
    [
      "Click 'Edit' in the row for 'Elm'",
      "Click 'Edit' in the row for 'Oak'",
      "Click the bin icon in the row for 'Elm'",
      "Click the bin icon in the row for 'Oak'",
      "Click the first 'Up' button",
      "Click the second 'Up' button",
    ],
  ],
  [
    'the first field of an editable row',
    `<table>${['Elm', 'Oak'].map((name) => `<tr><td><input aria-label="${name} tree" value="${name}"><td>${button('Fell')}`).join('')}</table>`,
    [
      "Type 'x' into 'Elm tree'",
      "Type 'x' into 'Oak tree'",
      "Click 'Fell' in the row for 'Elm'",
      "Click 'Fell' in the row for 'Oak'",
    ],
  ],
  [
    'a landmark before a count, and by a drawn icon',
    `<table><tr><td><a href="#a">Elm</a><td>4</table><footer><a href="#b">Elm</a></footer>
    ${button('<svg width="16" height="16"><circle cx="8" cy="2" r="2"/><circle cx="8" cy="8" r="2"/><circle cx="8" cy="14" r="2"/></svg>')}`,
    ["Click 'Elm' in the table", "Click 'Elm' in the footer", 'Click the three dots icon'],
  ],
  [
    'a text that looks like more than text',
    ['css=b', '${HOME}', "Bo's", `Say "hi", it's free`, 'Save and go back'].map((name) => button(name)).join(''),
    ["Click 'CSS=b'", "Click '$${HOME}'", `Click "Bo's"`, 'Click `Say "hi", it\'s free`', "Click 'Save and go back'"],
  ],
  [
    'a frame or a shadow root',
    frame(button('Pay'), 'title=Card') + frame(button('Pay'), 'title=Gift') + shadow(button('Send'), 'chat'),
    ["Click 'Pay' in the 'Card' frame", "Click 'Pay' in the 'Gift' frame", "Click 'Send'"],
  ],
];

describe('each control gets a sentence that finds it and nothing else', () => {
  test.each(PAGES)('by %s', async (_, html, sentences) => {
    await page.setContent(html);
    const controls = await describeControls(page);
    expect(controls.map(({ sentence }) => sentence).sort()).toEqual(sentences.sort());
    for (const control of controls) {
      const findsAnother = goesByPosition(control.sentence) ? expect.any(Boolean) : false;
      expect(await roundTrip(page, control), control.sentence).toEqual({ isFound: true, findsAnother });
    }
  });

  test('by markup, when nothing else tells it apart', async () => {
    await page.setContent(button('').repeat(10) + button('', 'data-testid="zoom"') + button('', 'id="pan"'));
    const last = (await describeControls(page)).map(({ sentence }) => sentence).filter((text) => text.includes('='));
    expect(last.sort()).toEqual(["Click 'css=#pan'", "Click 'testid=zoom'"]);
  });
});

test.each([
  ['equal rows', () => 'Crate', "Click the first 'Edit' button"],
  ['rows with names', (_, index) => `Crate ${index}`, "Click 'Edit' in the row for 'Crate 0'"],
])('the advice for a long table of %s takes one scan', async (_, nameOf, sentence) => {
  await page.setContent(`<main><h1>Stock</h1>${rows(button('Edit'), ...Array.from({ length: 200 }, nameOf))}</main>`);
  const run = vi.spyOn(Trials.prototype, 'run');
  const { miss } = await missOf('Click Edit');
  const scans = run.mock.calls.filter(([drafts]) => drafts.length > 0).length;
  run.mockRestore();
  expect({ hint: miss.hint, scans }).toEqual({ hint: `Say which one, for example: ${sentence}`, scans: 1 });
});

describe('a selector', () => {
  beforeAll(() =>
    page.setContent(`<form data-testid="form">${button('One', 'class="go"')}<input class="go" aria-label="Two"></form>
      <a class="doc" href="/d">A</a><a class="doc" href="/d">B</a>${frame(button('Three', 'id=in'))}${shadow(button('Four', 'data-cy=deep'), 'box')}`),
  );
  test.each([
    ["Click 'xpath=//form/button'", 'One'],
    ["Click the second 'css=.go'", 'Two'],
    ["Type x into the field in 'testid=form'", 'Two'],
    ["Click 'css=#in'", 'Three'],
    ["Click Three in 'css=iframe'", 'Three'],
    ["Click 'testid=deep'", 'Four'],
    ["Click 'css=button' in 'css=#box'", 'Four'],
    ["Click 'css=.go'", undefined],
    ["Click 'css=.doc'", undefined],
  ])('in %s finds %s', async (sentence, name) => {
    expect((await elementFor(page, sentence))?.name).toBe(name);
  });
});

const SAVE_TWICE = `<h2>Basic</h2>${button('Save')}<h2>Team</h2>${button('Save')}`;

// A page, a step, what is observed, and the sentence in the hint.
const ADVICE = [
  [SAVE_TWICE, 'Shift-click Save', "button 'Save' in the 'Team' section", "Shift-click 'Save' in the 'Basic' section"],
  [
    '<label>Notes <input></label>',
    'Append ${who} to Note and press Tab',
    "field 'Notes'",
    "Append ${who} to 'Notes' and press Tab",
  ],
  [
    rows(button('Edit'), 'Elm', 'Oak'),
    'Click Edits in the row for Oak',
    "Nearest: button 'Edit' in the row for 'Oak'",
    "Click 'Edit' in the row for Oak",
  ],
  [
    rows(button('Edit'), 'Elm', 'Ada Byron'),
    'Click Edit in the row for Ada Biron',
    'not in that place',
    "Click 'Edit' in the row for '${who}'",
  ],
  [rows(button('Edit'), 'Elm'), 'Click Edit in the row for Oak', 'not in that place', undefined],
  [
    `<header>Shop</header><footer>${button('Help')}</footer>`,
    'Click Help in the header',
    'not in that place',
    "Click 'Help' in the footer",
  ],
  [
    `${button('Plant')}<a href="#p">Plans</a>`,
    'Click the Plan link',
    "Nearest: link 'Plans', button 'Plant'",
    "Click the 'Plans' link",
  ],
  [
    `<dialog open><h2 onclick="" style="cursor: pointer">Delete file</h2>${button('OK')}</dialog>`,
    'Click Delete files',
    "Nearest: button 'OK'",
    undefined,
  ],
  [rows(button('Edit'), 'INV-8', 'INV-9'), "Click Edit in the row for 'INV-9999'", 'not in that place', undefined],
  [button('Invoice 1041'), "Click 'Invoice 1042'", "button 'Invoice 1041'", undefined],
  [
    rows(button('Edit this one entry'), 'Elm', 'Oak'),
    "Click 'Edit' in the row for Oak",
    "button 'Edit this one entry'",
    "Click 'Edit this one entry' in the row for Oak",
  ],
  [button('Sent', 'disabled'), 'Click Send', "button 'Sent'", undefined],
];

test.each(ADVICE.map(([html, ...rest]) => [...rest, html]))(
  'the advice for %s',
  async (text, observed, sentence, html) => {
    await page.setContent(html);
    const { miss } = await missOf(text);
    expect(miss.observed).toContain(observed);
    expect(miss.hint?.replace(/^.*?: /, '')).toBe(sentence);
  },
);

function missOf(text) {
  const driver = driverOf(page);
  driver.step = { text, lookup: () => 'Ada Byron', generalise: (words) => words.replace('Ada Byron', '${who}') };
  const actions = parseSentence(text, driver.step.lookup)[0].options.filter(isElementAction);
  const healer = new StepHealer({ mayHeal: false, generalise: (data) => data });
  return resolve(driver, actions, { purposeOf, timeoutMs: 0, healer }).catch((stop) => stop);
}
