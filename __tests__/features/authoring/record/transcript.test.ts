import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkDestination } from '../../../../src/features/authoring/record/destination.ts';
import { TabMoves } from '../../../../src/features/authoring/record/tab-moves.ts';
import { Transcript } from '../../../../src/features/authoring/record/transcript.ts';
import { isVolatile, lastingFileName, lastingPart } from '../../../../src/features/authoring/record/volatile.ts';
import { workspace } from '../../../support/cli.ts';

const SIGN_IN = `base_url: http://localhost
env:
  PASSWORD: \${SHOP}
cases:
  - id: in
    steps:
      - Type 'ada' into 'User'
      - Type \${PASSWORD} into 'P'
`;

const el = (name, words = `'${name}'`) => ({ key: name, use: 'click', wordings: words ? [words] : [], label: '<div>' });
const click = (name, more) => ({ type: 'click', id: name, target: el(name), pointed: el(name), ...more });
const fill = (name, value, more) => ({ type: 'fill', target: el(name), before: '', value, kind: 'line', ...more });
const password = (name, value) => fill(name, value, { kind: 'password' });
const select = (name, value, how) => ({ type: 'select', target: el(name), values: [value], how });
const set = (name, value) => ({ type: 'set', target: el(name), value });
const press = (keys, more) => ({ type: 'press', keys, ...more });
const tentative = { isTentative: true };

function transcriptOf(events, isFree = () => true) {
  const transcript = new Transcript(isFree);
  for (const event of events) {
    if (event === 'undo') transcript.intentions.undo();
    else if (/^(confirm|retract|double)$/.test(event.type)) transcript.intentions.amend(event);
    else transcript.add(event);
  }
  return transcript;
}
const sentencesOf = (...args) => transcriptOf(...args).written.map((one) => one.sentence ?? `! ${one.problem}`);

describe('events become intentions', () => {
  test.each([
    [
      'a typed field, without the click in it or the Tab out of it',
      [click('Name', tentative), fill('Name', 'A'), fill('Name', 'Ada'), press('Tab', tentative), fill('Town', 'York')],
      ["Type 'Ada' into 'Name'", "Type 'York' into 'Town'"],
    ],
    [
      'a correction of an earlier field',
      [fill('Name', 'Ad'), fill('Town', 'York'), fill('Name', 'Ada', { before: 'Ad' })],
      ["Type 'Ada' into 'Name'", "Type 'York' into 'Town'"],
    ],
    [
      'a field that is used again after Enter',
      [fill('Task', 'Milk'), press('Enter'), fill('Task', 'Tea')],
      ["Type 'Milk' into 'Task'", 'Press Enter', "Type 'Tea' into 'Task'"],
    ],
    ['typing that is deleted again', [fill('Name', 'A'), fill('Name', '')], []],
    ['an emptied field', [fill('Name', '', { before: 'Ada' })], ["Clear 'Name'"]],
    ['an addition to a text', [fill('Note', 'Hi all', { before: 'Hi', kind: 'text' })], ["Append ' all' to 'Note'"]],
    [
      'a list that is opened, searched and chosen from',
      [
        click('City', { partOf: 'City' }),
        fill('Search', 'lo', { partOf: 'City' }),
        press('ArrowDown', { partOf: 'City' }),
        select('City', 'London', 'choose'),
      ],
      ["Select 'London' from 'City'"],
    ],
    [
      'a list of several choices that is closed, and then its dialog',
      [select('Tags', 'Red', 'add'), press('Escape'), press('Escape')],
      ["Select 'Red' from 'Tags'", 'Press Escape'],
    ],
    ['a list that is only opened', [click('City', { partOf: 'City' })], ["Click 'City'"]],
    [
      'a native list that is stepped through',
      [select('Size', 'M', 'replace'), select('Size', 'L', 'replace')],
      ["Select 'L' from 'Size'"],
    ],
    [
      'several choices, of which one is taken back',
      [...['Red', 'Tan', 'Blue'].map((one) => select('Colours', one, 'add')), select('Colours', 'Tan', 'remove')],
      ["Select 'Red' and 'Blue' from 'Colours'"],
    ],
    [
      'a date that is paged to, picked twice and confirmed',
      [
        ...['Start', 'Next month', '9'].map((name) => click(name, { partOf: 'Start' })),
        set('Start', '2031-03-09'),
        click('10', { partOf: 'Start' }),
        set('Start', '2031-03-10'),
        click('OK', { partOf: 'Start' }),
      ],
      ["Set 'Start' to '2031-03-10'"],
    ],
    [
      'two clicks that were a double click',
      [click('File', { id: '1' }), click('File', { id: '2' }), { type: 'double', first: '1', second: '2' }],
      ["Double-click 'File'"],
    ],
    [
      'a press that became a drag',
      [click('Oak'), { type: 'drag', replaces: 'Oak', target: el('Oak'), onto: el('Elm'), side: 'after' }],
      ["Drag 'Oak' after 'Elm'"],
    ],
    [
      'clicks on plain text, of which one had an effect',
      [
        click('Idle', tentative),
        click('Row', tentative),
        { type: 'confirm', id: 'Row' },
        { type: 'confirm', id: 'Idle' },
      ],
      ["Click 'Row'"],
    ],
    [
      'a key that opened a dialog',
      [press('Delete', tentative), { type: 'dialog', accept: false }],
      ['Press the Delete key', 'Dismiss the dialog'],
    ],
    ['a click that is undone', [click('Save'), click('Oops'), 'undo'], ["Click 'Save'"]],
  ])('%s', (_, events, sentences) => expect(sentencesOf(events)).toEqual(sentences));
});

describe('text stays text', () => {
  test.each([
    ["it's", `Type "it's" into 'A'`],
    [`it's "so", then click Pay`, "Type `it's \"so\", then click Pay` into 'A'"],
    ['${HOME}', "Type '$${HOME}' into 'A'"],
  ])('%s', (value, sentence) => expect(sentencesOf([fill('A', value)])).toEqual([sentence]));

  test.each([
    ['has no words', ''],
    ['is named by a variable', "'${TOKEN}'"],
    ['is named by a second action', "'A' and click 'Pay'"],
  ])('nothing is written for an element that %s', (_, words) => {
    expect(sentencesOf([click('A', { target: el('A', words) })])).toEqual([expect.stringMatching(/^! .*not recorded/)]);
  });
});

describe('passwords', () => {
  test('each different one gets a variable that is free', () => {
    const events = [password('Old', 'first-1'), password('New', 'second-2'), password('Again', 'second-2')];
    expect(sentencesOf(events, (name) => name !== 'PASSWORD')).toEqual([
      "Type ${PASSWORD_2} into 'Old'",
      "Type ${PASSWORD_3} into 'New'",
      "Type ${PASSWORD_3} into 'Again'",
    ]);
  });

  test('one is taken out of earlier steps, names, checks and addresses, but not out of longer words', () => {
    const check = { type: 'check', claim: { about: 'text', text: 'Yours is admin' } };
    const events = [fill('User', 'admin'), password('P', 'admin'), click('administration'), click('admin'), check];
    expect(sentencesOf([...events, { type: 'open', address: '/?p=admin' }])).toEqual([
      "Type ${PASSWORD} into 'User'",
      "Type ${PASSWORD} into 'P'",
      "Click 'administration'",
      "Click '${PASSWORD}'",
      "Expect 'Yours is ${PASSWORD}'",
      "Open '/?p=${PASSWORD}'",
    ]);
  });

  test('a short one is not left in an address in another spelling', () => {
    const events = [password('P', 'p@s w'), { type: 'open', address: '/?p=p%40s+w' }];
    expect(sentencesOf(events)[1]).toContain('would show a password');
  });

  test("a suite's variable is used again only for the same password or, if it is unset, the same user", async () => {
    const file = path.join(workspace({ 'a.yaml': SIGN_IN }), 'a.yaml');
    const variableFor = async (user, env) => {
      const isFree = await checkDestination(file, { env });
      return transcriptOf([fill('User', user), password('P', 'tea-time')], isFree).written[1].env[0];
    };
    expect(await variableFor('ada', {})).toBe('PASSWORD');
    expect(await variableFor('bob', {})).toBe('PASSWORD_2');
    expect(await variableFor('bob', { SHOP: 'tea-time' })).toBe('PASSWORD');
    expect(await variableFor('ada', { SHOP: 'other' })).toBe('PASSWORD_2');
  });

  test('one that was undone is still kept out', () => {
    const check = { type: 'check', claim: { about: 'text', text: 'Yours is tea' } };
    expect(sentencesOf([password('P', 'tea'), 'undo', check])).toEqual([
      expect.stringContaining('would show a password'),
    ]);
  });
});

test('a sentence is told once it is finished, and again if it is taken back', () => {
  const transcript = transcriptOf([click('Edit'), fill('Name', 'A')]);
  expect(transcript.news(true)).toEqual([{ kind: 'added', text: "Click 'Edit'" }]);
  transcript.add(fill('Name', 'Ada'));
  transcript.add(click('City', { partOf: 'City' }));
  expect(transcript.news(false)).toEqual([{ kind: 'added', text: "Type 'Ada' into 'Name'" }]);
  transcript.intentions.undo();
  transcript.intentions.undo();
  expect(transcript.news(false)).toEqual([{ kind: 'removed', text: "Type 'Ada' into 'Name'" }]);
});

test('tabs are switched to and closed only when a step needs it', () => {
  const tabs = new TabMoves(['app'], 'app');
  const movesTo = (tab) => tabs.to(tab).steps.map(({ move }) => move);
  tabs.opened('help');
  expect([movesTo('help'), movesTo('app'), movesTo('help')]).toEqual([[], ['first'], ['newest']]);
  tabs.closed('help', true);
  expect(movesTo('app')).toEqual(['close']);
  tabs.opened('sign-in');
  tabs.closed('sign-in', false);
  expect(movesTo('app')).toEqual([]);
  expect(tabs.to('own')).toEqual({ steps: [], isReplaced: true });
});

test('times, ages and generated ids are left out where something else remains', () => {
  expect(['10:12', 'Mar 9, 2031', '3 minutes ago', '#12', 'a3f9c21e'].filter(isVolatile)).toHaveLength(5);
  expect(['Kettle', '$42.00', 'Q3 plan', 'Market 2', 'INV-12', '30 days'].filter(isVolatile)).toEqual([]);
  expect(['Order #4711 was placed', '10:12'].map(lastingPart)).toEqual(['was placed', '10:12']);
  expect(lastingFileName('orders-2031-03-09.csv')).toBe('orders-*.csv');
});
