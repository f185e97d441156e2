import { describe, expect, test } from 'vitest';
import { parseAssertion, parseSentence, parseTarget } from '../../src/language/parse.ts';

const VALUES = { email: 'ada@example.com', password: 'tea', order: 'Delete, then click OK' };
const lookup = (name) => VALUES[name];

/** With each target shortened to its words. */
const brief = (parsed) => JSON.parse(JSON.stringify(parsed, (_, value) => value?.phrase ?? value));
const optionsOf = (sentence) => brief(parseSentence(sentence, lookup).map(({ options }) => options));

const click = (target, more) => ({ type: 'click', target, ...more });
const fill = (target, value) => ({ type: 'fill', target, value });
const toggle = (target, on) => ({ type: 'toggle', target, on });
const shown = (contains) => ({ kind: 'visible_text', contains, whole: true });
const check = (what) => ({ type: 'check', check: what });

describe('a step', () => {
  test.each([
    ['Open /help', { type: 'open', address: '/help' }],
    ['Navigate to https://example.com/a?b=1', { type: 'open', address: 'https://example.com/a?b=1' }],
    ['Go to the Help page', { type: 'visit', target: 'Help' }],
    ['Go forward', { type: 'history', move: 'forward' }],
    ['Refresh the page', { type: 'history', move: 'reload' }],
    ['Press F5', { type: 'history', move: 'reload' }],
    ['Press the F5 key', { type: 'press', keys: 'F5' }],
    ['Press Ctrl+K', { type: 'press', keys: 'Control+k' }],
    ['Press Enter in the Name field', { type: 'press-in', target: 'the Name field', keys: 'Enter' }],
    ['Tap Save', click('Save')],
    ["Press the 'Save' button", click("the 'Save' button")],
    ["Double-click 'notes.txt'", click("'notes.txt'", { count: 2 })],
    ["Right-click 'notes.txt'", click("'notes.txt'", { button: 'right' })],
    ['Shift-click Inbox', click('Inbox', { modifier: 'Shift' })],
    ['Hover over Account', { type: 'hover', target: 'Account' }],
    ['Drag Rent to the Done column', { type: 'drag', target: 'Rent', onto: 'the Done column' }],
    ['Type Ada into Name', fill('Name', 'Ada')],
    ["Fill Name with 'Ada'", fill('Name', 'Ada')],
    ['Set the start date to 2031-03-09', { ...fill('the start date', '2031-03-09'), commits: true }],
    ['Clear the Town field', fill('the Town field', '')],
    ["Append '!' to Name", { ...fill('Name', '!'), append: true }],
    ["Select 'Red' and 'Blue' from Colours", { type: 'select', target: 'Colours', values: ['Red', 'Blue'] }],
    ['Choose Express', { type: 'choose', target: 'Express' }],
    ['Check Gift wrap', toggle('Gift wrap', true)],
    ['Untick the newsletter checkbox', toggle('the newsletter checkbox', false)],
    ['Turn off Dark mode', toggle('Dark mode', false)],
    ['Upload cv.txt to Attachment', { type: 'upload', target: 'Attachment', files: ['cv.txt'] }],
    ['Scroll to the top', { type: 'scroll', to: 'top' }],
    ["Scroll down to 'The end'", { type: 'reveal', target: "'The end'" }],
    ['Dismiss the dialog', { type: 'dialog', accept: false }],
    ["Answer the prompt with 'Q3'", { type: 'dialog', accept: true, text: 'Q3' }],
    ['Switch to the previous tab', { type: 'tab', move: 'previous' }],
    ["Log in as ada with password 'green tea'", { type: 'log-in', user: 'ada', password: 'green tea' }],
    ['Search for desk lamp', { type: 'search', value: 'desk lamp', target: 'the search field' }],
    ['Wait 2 seconds', { type: 'pause', ms: 2000 }],
  ])('%s is one action', (sentence, action) => {
    expect(optionsOf(sentence).map(([first]) => first)).toEqual([action]);
  });

  test.each(['click Save', 'CLICK Save.', '1. Please click Save', 'When I click Save', 'The user clicks Save'])(
    '%s is the same as Click Save',
    (sentence) => {
      expect(optionsOf(sentence).map(([first]) => first)).toEqual([click('Save')]);
    },
  );

  test.each([
    ['Click File > Export', [click('File'), click('Export')]],
    ["Click 'Save' twice", [click("'Save'"), click("'Save'")]],
    [
      'Type Ada into Name and Leeds into Town, then click Save',
      [fill('Name', 'Ada'), fill('Town', 'Leeds'), click('Save')],
    ],
    ["Type '9' in both From and Until", [fill('From', '9'), fill('Until', '9')]],
    ['Clear Name, then type Bo into it', [fill('Name', ''), fill('Name', 'Bo')]],
    ['In the Shipping section, click Update', [click('Update in the Shipping section')]],
    ['In the Name field, type Ada', [fill('the Name field', 'Ada')]],
    ["Type 'a, then click b' into Note", [fill('Note', 'a, then click b')]],
    ['Type ${order} into Note', [fill('Note', VALUES.order)]],
    [
      'Enter ${email} and ${password}',
      [fill('a field for ${email}', 'ada@example.com'), fill('a field for ${password}', 'tea')],
    ],
    ["Click Save and expect 'Saved'", [click('Save'), check(shown('Saved'))]],
    ["'One' and 'two' are shown", [check(shown('One')), check(shown('two'))]],
  ])('%s is split into its actions', (sentence, actions) => {
    expect(optionsOf(sentence).map((options) => options.find(({ joinsNext }) => !joinsNext))).toEqual(actions);
  });

  test.each([
    ['Press Delete', [click("'Delete'"), { type: 'press', keys: 'Delete' }]],
    ['Check availability', [toggle('availability', true), click("'Check availability'")]],
    ['Click Save and go back', [click('Save and go back', { joinsNext: true }), click('Save')]],
    [
      'Enter Made in Wales in the Origin field',
      [fill('Wales in the Origin field', 'Made'), fill('the Origin field', 'Made in Wales')],
    ],
  ])('%s leaves the page to decide between two meanings', (sentence, options) => {
    expect(optionsOf(sentence)[0]).toEqual(options);
  });

  test.each([
    ['Click Accept', [{ optional: false }]],
    ['Click Accept if shown', [{ optional: true }]],
    ['If shown, click Accept', [{ optional: true }]],
    [
      "If 'Welcome' is shown, click Accept",
      [{ options: [check(shown('Welcome'))], optional: true, isCondition: true }, { optional: false }],
    ],
  ])('%s says whether it may be left out', (sentence, clauses) => {
    expect(parseSentence(sentence, lookup)).toMatchObject(clauses);
  });

  test.each([
    ['a goal', 'Buy whatever is cheapest'],
    ['a judgement', 'Verify that the tone is friendly'],
    ['nothing', ''],
    ['a long text', `Click ${'word '.repeat(130)}`],
  ])('%s is beyond the grammar', (_, sentence) => {
    expect(parseSentence(sentence, lookup)).toBeUndefined();
  });
});

describe('a check', () => {
  test.each([
    ["Expect 'Welcome'", shown('Welcome')],
    ["Verify that 'Welcome' is shown", shown('Welcome')],
    ["Wait for 'Ready'", shown('Ready')],
    ["Expect the row for INV-7 to show 'Paid'", { ...shown('Paid'), target: 'the row for INV-7' }],
    ['The total is 42.00', { kind: 'visible_text', target: 'The total', equals: '42.00', whole: true }],
    ["Expect no 'Error'", { kind: 'absent_text', anyOf: ['Error'], eventually: false, whole: true }],
    ["Wait for 'Starting' to disappear", { kind: 'absent_text', anyOf: ['Starting'], eventually: true, whole: true }],
    ['Expect the Save button to be visible', { kind: 'element_visible', target: 'the Save button' }],
    ['The dialog is not shown', { kind: 'element_absent', target: 'The dialog', eventually: false }],
    ['Expect 2 rows in the table', { kind: 'count', target: 'rows in the table', equals: 2 }],
    ['The Pay button is disabled', { kind: 'element_state', target: 'The Pay button', is: 'disabled' }],
    ['Expect Gift wrap to be unchecked', { kind: 'element_state', target: 'Gift wrap', is: 'unchecked' }],
    [
      "The Town field has the value 'York'",
      { kind: 'field_value', target: 'The Town field', equals: 'York', whole: true },
    ],
    ['The URL contains examples', { kind: 'url', contains: 'examples' }],
    ["The page title is 'Examples'", { kind: 'title', equals: 'Examples' }],
    ['Expect no console errors', { kind: 'no_console_errors', ignore: [] }],
    ['Expect no failed requests', { kind: 'no_failed_requests', ignore: [] }],
  ])('%s means only that, as a step and as an assertion', (sentence, expected) => {
    expect(brief(parseAssertion(sentence, lookup))).toEqual({ checks: [expected] });
    for (const option of optionsOf(sentence).flat()) expect(option).toEqual(check(expected));
  });

  test('an assertion may be just a quotation, or join several checks', () => {
    expect(parseAssertion("'Thank you'", lookup)).toEqual({ checks: [shown('Thank you')] });
    expect(parseAssertion('the Pay button is disabled and the Back button is enabled', lookup).checks).toMatchObject([
      { target: { phrase: 'the Pay button' }, is: 'disabled' },
      { target: { phrase: 'the Back button' }, is: 'enabled' },
    ]);
  });

  test.each(['the greeting is friendly', 'No problems are shown', 'Click Save'])('%s is no assertion', (sentence) => {
    expect(parseAssertion(sentence, lookup)).toBeUndefined();
  });
});

describe('a target', () => {
  // The words, how they are read as they stand, and a further reading that the page may bear out.
  test.each([
    ['the Save button', 'Save button', { name: 'Save', kind: 'button' }],
    ['Copy link', 'Copy link', { name: 'Copy', kind: 'link', onlyKind: true }],
    ['the second Delete button', 'second Delete button', { name: 'Delete', kind: 'button', ordinal: 2 }],
    ['Contact in the footer', 'Contact in the footer', { name: 'Contact', scope: { relation: 'in', kind: 'footer' } }],
    ['Edit in the last row', 'Edit in the last row', { name: 'Edit', scope: { kind: 'row', ordinal: -1 } }],
    ['Edit in the row for Oak', 'Edit in the row for Oak', { name: 'Edit', scope: { kind: 'row', name: 'Oak' } }],
    ['Edit next to Oak', 'Edit next to Oak', { name: 'Edit', scope: { relation: 'near', name: 'Oak' } }],
  ])('%s is first a name, and then a description', (words, name, reading) => {
    const [first, ...others] = parseTarget(words, lookup).readings;
    expect(first).toEqual({ name });
    expect(others).toContainEqual(
      expect.objectContaining({ ...reading, ...(reading.scope && { scope: expect.objectContaining(reading.scope) }) }),
    );
  });

  test.each([
    ["'the second button in the footer'", 'the second button in the footer'],
    ['${order}', VALUES.order],
  ])('%s is only a name', (words, name) => {
    expect(parseTarget(words, lookup).readings).toEqual([{ name, literal: true }]);
  });
});
