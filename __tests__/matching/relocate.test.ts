import { describe, expect, it } from 'vitest';
import { measurer } from '../../bench/relocation/measure.ts';
import { leaveEachOut } from '../../bench/relocation/select.ts';
import type { Description } from '../../src/matching/description.ts';
import { isHandWritten } from '../../src/matching/identifiers.ts';
import { relocate } from '../../src/matching/relocate.ts';

const button = (rest: Partial<Description>): Description => ({ role: 'button', tag: 'button', ...rest });
const link = (name: string, href: string, path?: string): Description => ({ role: 'link', tag: 'a', name, href, path });

describe('relocate', () => {
  it.each([
    [{ testId: 'checkout-submit' }, "the same test id 'checkout-submit'"],
    [{ id: 'login-button' }, "the same id 'login-button'"],
    [{ field: 'last_name' }, "the same field name 'last_name'"],
    [{ href: '/pricing' }, 'the same link /pricing'],
    [{ alt: 'Logo' }, "the same alt text 'Logo'"],
  ])('finds a reworded or nameless control by %o', (signal, evidence) => {
    const remembered = button({ name: 'Place order', classes: 'btn', path: 'main/button', ...signal });
    const lookalike = button({ name: 'Place bid', classes: 'btn', path: 'main/button' });
    for (const name of ['Kaufen', undefined]) {
      const found = relocate(remembered, [lookalike, button({ name, path: 'main/p/button', ...signal })]);
      expect(found).toMatchObject({ index: 1, evidence: [evidence] });
    }
  });

  it('finds a button that became a link by its name', () => {
    const found = relocate(button({ name: 'Log out' }), [button({ name: 'Activity log' }), link('Logout', '/logout')]);
    expect(found).toMatchObject({ index: 1, evidence: ["the same name 'Logout'"] });
  });

  it('takes nothing for its structure alone', () => {
    const place = { classes: 'btn doc', path: 'main/div/button', near: 'Files', type: 'submit' };
    const manual = button({ name: 'Download manual', ...place });
    expect(relocate(button({ name: 'Download invoice', ...place }), [manual])).toBeUndefined();
    expect(relocate(button(place), [button(place)])).toBeUndefined();
    expect(relocate(button({ name: '+' }), [button({ name: '−' })])).toBeUndefined();
    expect(relocate(manual, [])).toBeUndefined();
  });

  it.each([
    { id: 'f1' },
    { testId: 'archive-0' },
    { field: 'items[0]' },
    { href: '#' },
    { href: '/home#' },
    { href: '#tab-2' },
    { href: 'javascript:void(0)' },
  ])('takes %o for no evidence', (signal) => {
    expect(relocate(button({ name: 'Save', ...signal }), [button({ name: 'Print', ...signal })])).toBeUndefined();
  });

  it('ignores a signal that other elements shared', () => {
    const [sales, design] = [button({ name: 'Sales', testId: 'team' }), button({ name: 'Design', testId: 'team' })];
    expect(relocate(sales, [design])?.index).toBe(0);
    expect(relocate(sales, [design], { shared: ['testId'] })).toBeUndefined();
    expect(relocate(sales, [design, sales], { shared: ['testId'] })?.index).toBe(1);
  });

  it('compares links by where they lead', () => {
    const follows = (from: string, to: string): boolean => !!relocate(link('Old', from), [link('New', to)]);
    expect(follows('/pricing.html?utm_source=nav', '/pricing/')).toBe(true);
    expect(follows('http://www.example.com/a?x=1&y=2', 'https://example.com/a?y=2&x=1')).toBe(true);
    expect(follows('/item?id=1', '/item?id=2')).toBe(false);
    expect(follows('/#/orders', '/#/users')).toBe(false);
    expect(follows('https://example.com/help', 'https://example.org/help')).toBe(false);
  });

  it('refuses two that are about equally good', () => {
    const save = button({ name: 'Save', path: 'main/form/button' });
    expect(relocate(save, [save, { ...save, path: 'main/form/p/button' }])).toBeUndefined();
    expect(relocate(link('Help', '/help'), [link('Help', '/faq'), link('Help', '/contact')])).toBeUndefined();
  });

  it('takes one of two that are the same link, from the same part of the page', () => {
    const candidates = [link('Support', '/help', 'header/nav/ul/li/a'), link('Support', '/help', 'footer/dl/dd/a')];
    expect(relocate(link('Help', '/help', 'footer/nav/ul/li/a'), candidates)?.index).toBe(1);
    expect(relocate(link('Help', '/help', 'div/a'), candidates)).toBeUndefined();
  });

  it('takes a name or a link alone only in the part of the page where it was', () => {
    const remembered = link('Jobs', '/jobs', 'header/div/a');
    expect(relocate(remembered, [link('Careers', '/jobs', 'header/div/a')])).toBeDefined();
    expect(relocate(remembered, [link('Careers', '/jobs', 'footer/div/a')])).toBeUndefined();
    expect(relocate(remembered, [link('Jobs', '/jobs', 'footer/div/a')])).toBeDefined();
  });

  it.each([
    ['its link has changed', link('Offers', '/offers'), link('Offers', '/sale')],
    ['its name has changed', link('Offers', '/offers'), link('View all', '/offers')],
    ['it is no longer a control', button({ name: 'Offers' }), { tag: 'h2', name: 'Offers' }],
    ['any page has that name', button({ name: 'Learn more' }), button({ name: 'Learn more' })],
  ])('needs the old surroundings too when %s', (_, before, after) => {
    const [old, other] = ['offers', 'news'].map((word) => ({ classes: word, near: word, path: word, title: word }));
    expect(relocate({ ...before, ...old }, [{ ...after, ...old }])).toBeDefined();
    expect(relocate({ ...before, ...old }, [{ ...after, ...other }])).toBeUndefined();
  });

  it('needs a wider lead for a name than for an id', () => {
    const pick = (signal: Partial<Description>) => {
      const remembered = button({ near: 'Billing', ...signal });
      return relocate(remembered, [remembered, { ...remembered, near: 'Shipping' }])?.index;
    };
    expect([pick({ id: 'save' }), pick({ name: 'Save' })]).toEqual([0, undefined]);
  });

  it('counts a wrapper and its child as one, unless both are controls', () => {
    const [outer, inner] = [
      { tag: 'div', name: 'Menu', path: 'nav/div' },
      { tag: 'div', name: 'Menu', path: 'nav/div/div' },
    ];
    expect(relocate(outer, [outer, inner])?.index).toBe(0);
    expect(relocate(button(outer), [button(outer), button(inner)])).toBeUndefined();
  });

  it('is more confident with more evidence, and less with a rival', () => {
    const save = button({ name: 'Save', id: 'save' });
    const confidence = (...candidates: Description[]): number => relocate(save, candidates)?.confidence ?? Number.NaN;
    expect(confidence(save)).toBeGreaterThan(confidence(button({ id: 'save' })));
    expect(confidence(save)).toBeGreaterThan(confidence(save, button({ name: 'Save' })));
  });
});

describe('isHandWritten', () => {
  it.each(['login-button', 'last_name', 'signInButton', 'q', 'id_password1', 'enable-2fa', 'user[email]', 'straße'])(
    'trusts %s',
    (id) => expect(isHandWritten(id)).toBe(true),
  );
  it.each(['', ':r1:', ':ra:', '«rb»', '_r_c_', 'ember123', 'f1', 'archive-0', 'a3f9c2e1', 'css-abcxyz', 'kXbTqe'])(
    'distrusts %s',
    (id) => expect(isHandWritten(id)).toBe(false),
  );
});

it('the benchmark tells right, wrong, not found and accepted when deleted apart', () => {
  const candidates = [link('Plans', '/pricing'), link('Docs', '/docs')];
  const cases = [
    { target: link('Pricing', '/pricing'), right: [0], deleted: [0] },
    { target: link('Guide', '/docs'), right: [0], deleted: [0] },
    { target: link('Blog', '/blog'), right: [1], deleted: [1] },
  ];
  expect(measurer({ site: 'shop', candidates, cases })()).toEqual({
    cases: 3,
    right: 1,
    wrong: 1,
    acceptedWhenDeleted: 1,
  });
});

it('the benchmark measures a site with rules that were chosen without it', () => {
  const moved = (site: string, right: number[]) => ({
    site,
    candidates: [button({ name: 'Offers', path: 'footer/button' })],
    cases: Array(9).fill({ target: button({ name: 'Offers', path: 'header/button' }), right, deleted: [0] }),
  });
  const { tuning, tallies } = leaveEachOut([moved('moved there', [0]), moved('a namesake', [])]);
  expect(tuning.keepsRegion).toBe(true);
  expect(tallies).toMatchObject([{ right: 0 }, { wrong: 9 }]);
});
