import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestOf, piecesOf } from '../../src/language/own-calls.ts';
import { ownPatternOf } from '../../src/language/own-pattern.ts';

const SENTENCES = [
  'Create an invoice for {customer}',
  'Log in as an {role}',
  'Log out',
  'Save and close',
  'Open order #{number}',
  'Move "{card}" to {column}',
  '{item} is paid',
].map((text) => ({ text, pattern: ownPatternOf(text) }));

/** A call is its pattern's first word with its arguments. Words for the grammar stay as they are. */
const read = (step) =>
  piecesOf(step, SENTENCES).map(({ text, fits }) =>
    fits.length === 0
      ? text
      : fits
          .map(({ sentence, binding }) => `${sentence.text.split(' ')[0]}(${[...binding.values()].join('|')})`)
          .join(' or '),
  );

test.each([
  ['Create an invoice for Acme Heavy Industries', ['Create(Acme Heavy Industries)']],
  ['create an  invoice for Acme.', ['Create(Acme)']],
  ['Given I log in as a manager', ['Log(manager)']],
  ['Create an invoice for ${name}', ['Create(${name})']],
  ['Create an invoice for “Click and Collect”', ['Create(Click and Collect)']],
  ["Create an invoice for 'Acme and click Send'", ['Create(Acme and click Send)']],
  ["Create an invoice for ''", ['Create()']],
  ['Create an invoice for Smith and Sons, Ltd', ['Create(Smith and Sons, Ltd)']],
  ['Create an invoice for Acme and click Send', ['Create(Acme)', 'click Send']],
  ['Log in as an editor, then approve the draft', ['Log(editor)', 'approve the draft']],
  ['Type a into B and click C, and then log out', ['Type a into B and click C', 'Log()']],
  ['Log in as an editor and log out', ['Log(editor)', 'Log()']],
  ['Save and close', ['Save()']],
  ['Open order #12', ['Open(12)']],
  ['Expect that INV-7 is paid', ['{item}(INV-7)']],
  ["Move 'Intro to Java' to Done", ['Move(Intro to Java|Done)']],
  ['Move Intro to Java to Done', ['Move(Intro|Java to Done) or Move(Intro to Java|Done)']],
  ["Click 'Log out'", []],
  ['Click Log out', []],
  ['Open order 12', []],
  ['Create an invoice for', []],
])('%s', (step, pieces) => {
  expect(read(step)).toEqual(pieces);
});

test('a quoted argument arrives whole, whatever words it holds', () => {
  const word = fc.constantFrom('and', 'then', ',', 'click', 'Save', 'log', 'out', 'to', 'is', 'paid', '#1');
  const property = fc.property(fc.array(word, { minLength: 1 }), (words) => {
    const value = words.join(' ');
    expect(read(`Create an invoice for "${value}" and log out`)).toEqual([`Create(${value})`, 'Log()']);
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});

test.each([
  ['Creat an invoce for Acme Ltd', 'Create an invoice for {customer}'],
  ['Create invoice for Acme', 'Create an invoice for {customer}'],
  ['When I login as editor', 'Log in as an {role}'],
  ["Click 'New invoice'", undefined],
  ['Type Acme into Customer', undefined],
])('the nearest to %s is %s', (step, nearest) => {
  expect(nearestOf(step, SENTENCES)?.text).toBe(nearest);
});
