import { expect, test } from 'vitest';
import { choose } from '../../src/matching/choose.ts';
import { Fit } from '../../src/matching/match.ts';

const PLAIN_BUTTON = {
  query: 0,
  fit: Fit.exact,
  role: 'button',
  isKind: true,
  inert: false,
  behindOverlay: false,
  transparent: false,
  isNamedByNearbyText: false,
  submitsTypedForm: false,
};

/** Each candidate is given by how it differs from a button that fits exactly. Its id is its position. */
function choiceAmong(differences, reading = {}) {
  const candidates = differences.map((difference, id) => ({ ...PLAIN_BUTTON, id, ...difference }));
  const query = { purpose: 'click', reading: { name: 'Save', ...reading } };
  return choose(candidates, [query, query]);
}

test.each([
  ['an exact name', 'a loose one', {}, { fit: Fit.loose }],
  ['a control', 'plain text', { fit: Fit.loose }, { inert: true, role: 'text' }],
  ['text with all the words', 'a control with some', { inert: true, role: 'text' }, { fit: Fit.within }],
  ['what is on top', 'what is behind an overlay', { fit: Fit.loose }, { behindOverlay: true }],
  ['the named kind', 'another kind', { fit: Fit.loose }, { isKind: false }],
  ['a button', 'a field of that name', {}, { role: 'textbox' }],
  ['a link', 'the checkbox beside it', { role: 'link' }, { role: 'checkbox', isNamedByNearbyText: true }],
  ['the earlier reading', 'a later one', {}, { query: 1 }],
  ['the same letter case', 'another', { hasSameCase: true }, {}],
  ['the nearer one', 'a farther one', {}, { isFarther: true }],
  ['the content', "the footer's link with a closer name", { fit: Fit.loose }, { inSiteFrame: 'second' }],
  ['a solid element', 'a transparent one', {}, { transparent: true }],
  ['the button of the form that was typed in', 'a link', { submitsTypedForm: true }, { role: 'link' }],
])('%s wins over %s, in either order', (_, __, better, worse) => {
  expect(choiceAmong([better, worse]).winner.id).toBe(0);
  expect(choiceAmong([worse, better]).winner.id).toBe(1);
});

test.each([Fit.exact, Fit.loose])("the site's navigation never beats a control of the content with fit %i", (fit) => {
  expect(choiceAmong([{ inSiteFrame: 'rival' }, { fit }]).outcome).toBe('ambiguous');
});

const link = (destination) => ({ role: 'link', destination });

test.each([
  ['two equal buttons', [{}, {}]],
  ['links to two addresses', [link('/a'), link('/b')]],
  ['a link and a button, when nothing was typed', [link('/a'), {}]],
  ['two of another kind, though one fits better', [{ isKind: false }, { isKind: false, fit: Fit.loose }]],
])('there is no winner between %s', (_, candidates) => {
  expect(choiceAmong(candidates)).toMatchObject({ outcome: 'ambiguous', rivals: [{ id: 0 }, { id: 1 }] });
});

test('links to the same address count as one', () => {
  expect(choiceAmong([link('/a'), link('/a')]).winner.id).toBe(0);
});

test.each([
  [2, 1],
  [-1, 2],
])('position %i counts loose fits too', (ordinal, id) => {
  expect(choiceAmong([{ fit: Fit.loose }, {}, {}], { ordinal }).winner.id).toBe(id);
});

test.each([
  ['there is no candidate', [], {}],
  ['there are fewer than the position', [{}, {}], { ordinal: 3 }],
  ['only its kind will do', [{ isKind: false }], { kind: 'link', onlyKind: true }],
])('the target is missing when %s', (_, candidates, reading) => {
  expect(choiceAmong(candidates, reading)).toEqual({ outcome: 'missing' });
});

test.each([
  [{ fit: Fit.loose }, {}, true],
  [{ fit: Fit.part }, {}, false],
  [{ isKind: false }, {}, false],
  [{ inert: true }, {}, false],
  [{ transparent: true }, {}, false],
  [{}, { ordinal: 1 }, false],
])('%j for %j may be used before the page is at rest: %s', (candidate, reading, sure) => {
  expect(choiceAmong([candidate], reading)).toMatchObject({ outcome: 'found', sure });
});
