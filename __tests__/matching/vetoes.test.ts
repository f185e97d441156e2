import { describe, expect, test } from 'vitest';
import { recognise, veto } from '../../src/matching/vetoes.ts';

const button = (name, more) => ({ role: 'button', tag: 'button', name, ...more });
const link = (name, href) => ({ role: 'link', tag: 'a', name, href });
const field = (name, key) => ({ role: 'textbox', tag: 'input', name, field: key });

/** A sentence that names the element as it was remembered. */
const wanting = (element, more) => ({ name: element.name, remembered: { element, shared: [], others: [], ...more } });

describe('veto', () => {
  test.each([
    ['it means the opposite', wanting(button('Lock')), button('Unlock')],
    ['it does something else', wanting(button('Approve')), button('Reject')],
    ['it is about something else', wanting(button('Download invoice')), button('Download manual')],
    ['it is about something else', wanting(link('Prices', '/prices')), link('Plans', '/blog')],
    ['it is about something else', wanting(field('Surname', 'last')), field('Nickname', 'nick')],
    ['it belongs to another row', wanting(button('Shelve', { row: 'Oak' })), button('Shelve', { row: 'Elm' })],
    [
      'it stands under another heading',
      wanting(button('OK', { near: 'Send the invoice?' })),
      button('OK', { near: 'Delete the invoice?' }),
    ],
    [
      'it was already on the page as another control',
      wanting(button('Invoice'), { others: ['Manual'] }),
      button('Manual'),
    ],
    ['it does not bear the value of ${name}', wanting(button('Greet ${name}')), button('Greet Bob')],
  ])('%s (%#)', (reason, wanted, element) => {
    expect(veto(wanted, element)).toBe(reason);
  });

  test.each([
    [button('Save'), button('Store')],
    [button('Shelve', { row: 'Oak' }), button('Put away', { row: 'Oak' })],
    [button('Greet ${name}'), button('Say hello', { row: '${name}' })],
    [link('See prices', '/prices'), link('See plans', '/prices')],
    [field('Your surname', 'last'), field('Your family name', 'last')],
  ])('%j may have become %j', (before, after) => {
    expect(veto(wanting(before), after)).toBeUndefined();
  });

  test('the sentence still binds after a heal', () => {
    const healed = wanting(button('Export'));
    expect(veto(healed, button('Export CSV'))).toBeUndefined();
    expect(veto({ ...healed, name: 'Export PDF' }, button('Export CSV'))).toBe('it is another of its kind');
  });

  test.each([
    ['Log in', 'Sign in', undefined],
    ['Subscribe', 'Unsubscribe', 'it means the opposite'],
    ['Download invoice', 'Download manual', 'it is about something else'],
  ])('with nothing remembered, the words %s judge a pick of %s', (name, picked, reason) => {
    expect(veto({ name, remembered: undefined }, button(picked))).toBe(reason);
  });
});

describe('recognise', () => {
  const among = (wanted, ...descriptions) =>
    recognise(
      wanted,
      descriptions.map((description) => ({ description })),
    );

  test.each([
    [
      "the same test id 'buy'",
      button('Place order', { testId: 'buy' }),
      button('Complete purchase', { testId: 'buy' }),
    ],
    ["the same id 'demo'", button('Request a demo', { id: 'demo' }), button('Talk to sales', { id: 'demo' })],
    ["the same id 'primary-cta'", button('Save', { id: 'primary-cta' }), button('Store', { id: 'primary-cta' })],
    ["the same field name 'last'", field('Surname', 'last'), field('Family name', 'last')],
    ['the same link /prices', link('Prices', '/prices'), link('Plans', '/prices')],
  ])('finds a reworded control by %s', (evidence, before, after) => {
    expect(among(wanting(before), button('Help'), after)).toMatchObject({
      element: { description: after },
      evidence: [evidence],
    });
  });

  test.each([
    ['a reworded button with no identity', 'Save', 'Store', { classes: 'main', path: 'button' }],
    ['the opposite under the same id', 'Approve', 'Reject', { id: 'decide' }],
    ['another thing under the same id', 'Download invoice', 'Download manual', { id: 'main-action' }],
    ['an unrelated control in the same slot', 'Get the report', 'Buy a seat', { id: 'primary-cta' }],
    ['an unrelated control under an id that says nothing', 'Get the report', 'Buy a seat', { id: 'btn' }],
  ])('does not take %s', (_, before, after, signals) => {
    expect(among(wanting(button(before, signals)), button(after, signals))).toBeUndefined();
  });

  test('an id that other elements had too proves nothing', () => {
    const [before, after] = ['Save', 'Store'].map((name) => button(name, { testId: 'keep' }));
    expect(among(wanting(before), after)).toBeDefined();
    expect(among(wanting(before, { shared: ['testId'] }), after)).toBeUndefined();
  });
});
