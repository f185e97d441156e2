// Each part of a sentence must combine with all the others, so the sentences here are generated.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSentence } from '../../src/language/parse.ts';
import { unfilled } from '../../src/language/variables.ts';
import { restated } from '../support/restated.ts';

const SEEDED = { seed: 20_311_221, numRuns: Number(process.env.SENTENCES ?? 100) };
const oneOf = (...choices) => fc.constantFrom(...choices);

const PLACES = [
  ['', ''],
  ['in the Billing section', " in the section 'Billing'"],
  ['inside the dialog', ' in the dialog'],
  ["in the row for 'INV-7'", " in the row 'INV-7'"],
];

const element = (noun) =>
  fc
    .tuple(oneOf('Zed', 'Send to Ann'), oneOf(["'", "'"], ['"', '"'], ['**', '**'], ['`', '`']))
    .chain(([name, [open, close]]) => {
      const quoted = `${open}${name}${close}`;
      const meaning = `the ${noun} '${name}'`;
      return oneOf(
        [`the ${quoted} ${noun}`, meaning],
        [`${quoted} ${noun}`, meaning],
        [`the ${noun} ${quoted}`, meaning],
        [`the ${noun} labelled ${quoted}`, meaning],
        [`the second ${quoted} ${noun}`, `the second ${noun} '${name}'`],
      );
    });

/** The verb's base, present, past and -ing forms; its words around the element; and the restatement. */
const frame = (forms, noun, words, meaning) =>
  element(noun).map(([phrase, restatement]) => ({
    forms: forms.split(' '),
    words: (place) => words(`${phrase} ${place}`.trim()),
    meaning: (place) => meaning(restatement + place),
  }));

const clause = fc.oneof(
  frame(
    'click clicks clicked clicking',
    'button',
    (it) => `on ${it}`,
    (it) => `click ${it}`,
  ),
  frame(
    'hover hovers hovered hovering',
    'link',
    (it) => `over ${it}`,
    (it) => `hover over ${it}`,
  ),
  frame(
    'enter enters entered entering',
    'field',
    (it) => `'Ada' into ${it}`,
    (it) => `type 'Ada' into ${it}`,
  ),
  frame(
    'fill fills filled filling',
    'field',
    (it) => `in ${it} with 'Ada'`,
    (it) => `type 'Ada' into ${it}`,
  ),
  frame(
    'select selects selected selecting',
    'dropdown',
    (it) => `'Red' from ${it}`,
    (it) => `select 'Red' from ${it}`,
  ),
  frame(
    'untick unticks unticked unticking',
    'checkbox',
    (it) => it,
    (it) => `uncheck ${it}`,
  ),
);

/** What stands before the verb, and which of its forms follows. */
const opening = oneOf(
  ['', 0],
  ['Please', 0],
  ['When I', 0],
  ['3. Next,', 0],
  ['Now try to', 0],
  ['He should be able to', 0],
  ['And the user', 1],
  ['user "Alice"', 1],
  ['Then I', 2],
  ['Given the admin has', 2],
  ['Show the summary by', 3],
);
const remark = oneOf(
  '',
  'on the web UI',
  'again',
  'to open the summary',
  'so that the summary opens',
  '(this opens the summary)',
);

const parts = fc.record({
  opening,
  clause,
  place: oneOf(...PLACES),
  isLeading: fc.boolean(),
  remark,
  stop: oneOf('', '.'),
});

function sentenceOf({ opening: [lead, form], clause, place: [place], isLeading, remark, stop }) {
  const isFirst = isLeading && place && !/^\d/.test(lead);
  const words = [isFirst && `${place},`, lead, clause.forms[form], clause.words(isFirst ? '' : place), remark];
  return words.filter(Boolean).join(' ') + stop;
}

const meaningOf = ({ clause, place }) => clause.meaning(place[1]);

test('a subject, a tense, a place and a remark leave the action as it is', () => {
  fc.assert(
    fc.property(parts, (one) => {
      expect(restated(sentenceOf(one)), sentenceOf(one)).toBe(meaningOf(one));
    }),
    SEEDED,
  );
});

test('clauses keep their meanings when they are joined', () => {
  const plain = parts
    .map((one) => ({ ...one, isLeading: false, stop: '' }))
    .filter(({ opening }) => !/^\d/.test(opening[0]));
  fc.assert(
    fc.property(plain, oneOf(', then ', '. ', ' and ', '; '), plain, (first, joint, second) => {
      const sentence = sentenceOf(first) + joint + sentenceOf(second);
      expect(restated(sentence), sentence).toBe(`${meaningOf(first)}; then ${meaningOf(second)}`);
    }),
    SEEDED,
  );
});

/** Whether any option would act on the element that the plain clause names. */
function actsOnElement(sentence) {
  const options = (parseSentence(sentence, unfilled) ?? []).flatMap(({ options }) => options);
  const isExplained = ({ name = '', scope }) =>
    !/\p{Ll} \p{Ll}+ \p{Ll}|[()]/u.test(name) && (!scope || isExplained(scope));
  return options.some(({ target }) =>
    target?.readings.some((reading) => /^(Zed|Send to Ann)$/.test(reading.name) && isExplained(reading)),
  );
}

test('a denied action is never carried out', () => {
  const denial = oneOf(
    ['Do not', 0],
    ["Don't", 0],
    ['I never', 0],
    ['The user cannot', 0],
    ['He should not be able to', 0],
    ['Avoid', 3],
    ['No user', 1],
    ['Do not leave by', 3],
  );
  fc.assert(
    fc.property(parts, denial, (one, opening) => {
      const sentence = sentenceOf({ ...one, opening });
      expect(actsOnElement(sentence), sentence).toBe(false);
    }),
    SEEDED,
  );
});

test('a remark that may change the meaning is never dropped', () => {
  const risky = oneOf(
    'unless the cart is empty',
    'only when the cart is empty',
    'but do not wait for it',
    'to open the form and tidy it up',
    "to change the town to 'York'",
    '(then close the summary)',
    '(not the one on the left)',
  );
  fc.assert(
    fc.property(parts, risky, (one, remark) => {
      const sentence = sentenceOf({ ...one, place: PLACES[0], remark });
      expect(actsOnElement(sentence), sentence).toBe(false);
    }),
    SEEDED,
  );
});

test('a quoted value is typed as it is, whatever words it has', () => {
  const words = fc.array(
    oneOf('and', 'then click', 'to save it', '(top right)', '**bold**', 'again', 'if shown', ',', 'on the web UI'),
    { minLength: 1, maxLength: 5 },
  );
  fc.assert(
    fc.property(opening, words, remark, ([lead, form], value, last) => {
      const verb = ['type', 'types', 'typed', 'typing'][form];
      const sentence = `${lead} ${verb} "${value.join(' ')}" into the Note field ${last}`;
      expect(restated(sentence), sentence).toBe(`type '${value.join(' ')}' into the field 'Note'`);
    }),
    SEEDED,
  );
});
