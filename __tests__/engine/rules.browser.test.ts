// The engine's rules, as properties of generated pages and sentences.
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { FAILING, runSuite } from '../support/suite.ts';

const NAMES = [
  'Harbour',
  'Meadow',
  'Summit',
  'Lantern',
  'Orchard',
  'Granite',
  'Willow',
  'Compass',
  'Ember',
  'Falcon',
  'Juniper',
  'Quartz',
];

const world = fc.record({
  names: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  number: fc.integer({ min: 2, max: 99 }),
  hiddenBy: fc.constantFrom('display: none', 'visibility: hidden', 'height: 0; overflow: hidden'),
  errorMarkup: fc.constantFrom('role="alert"', 'class="field-error"', 'style="color: #c00"'),
  isQuoted: fc.boolean(),
  extraWord: fc.constantFrom('purple', 'archived', 'weekly', 'zebra'),
  // Which of a subject's changes is made.
  picks: fc.array(fc.nat(11), { minLength: 20, maxLength: 20 }),
});
const WORLDS = fc.sample(world, { seed: 12, numRuns: 3 });

/** Each subject has its markup, the ways to remove or change it, and a check and its denial, an action, or both. */
function subjectsOf({ names, number, hiddenBy, errorMarkup, isQuoted }) {
  const [text, heading, button, box, field, row, tab, dialog, section, link, icon, slide] = names;
  const named = (name) => (isQuoted ? `'${name}'` : name);
  const hidden = (html) => `<div style="${hiddenBy}">${html}</div>`;
  const asLink = (name) => `<nav><a href="#${name}" data-did="wrong">${name}</a></nav>`;
  const table = (name, value) =>
    `<table><tr><th>Name<th>Size<th>Day<tr><td>${name}<td>${value}<td>2031-03-${String(number % 28).padStart(2, '0')}</table>`;
  const carousel = (first, second) =>
    `<div style="display: flex; width: 200px; overflow: hidden"><p style="flex: 0 0 200px">${first}</p><p style="flex: 0 0 200px">${second}</p></div>`;
  const shown = (words) => [`${words} is shown`, `${words} is not shown`];
  return [
    { html: `<p>${text}</p>`, changes: [hidden(text), `<p>Un${text.toLowerCase()}</p>`], checks: shown(named(text)) },
    { html: carousel(slide, 'Next up'), changes: [carousel('First up', slide)], checks: shown(named(slide)) },
    {
      html: `<h2>${heading}</h2>`,
      changes: [asLink(heading), `<p>${heading}</p>`],
      checks: shown(`The ${named(heading)} heading`),
    },
    {
      html: `<div><p ${errorMarkup}>The card was declined</p></div>`,
      changes: ['', hidden('<p role="alert">The card was declined</p>')],
      checks: shown('An error message'),
    },
    {
      html: table(row, number),
      changes: [table(row, `${number}0`), table(row, `0.${number}`)],
      checks: [`The row for ${named(row)} shows '${number}'`, `The row for ${named(row)} does not show '${number}'`],
    },
    {
      html: `<dialog open style="position: static"><h3>${dialog}</h3></dialog>`,
      changes: [`<h3>${dialog}</h3>`, asLink(dialog)],
      checks: shown(`The ${named(dialog)} dialog`),
    },
    {
      html: `<section><h2>${section}</h2><p>Open daily</p></section>`,
      changes: [asLink(section), ''],
      checks: [
        `The ${named(section)} section shows 'Open daily'`,
        `The ${named(section)} section does not show 'Open daily'`,
      ],
    },
    {
      html: `<p><button data-did="button">${button}</button></p>`,
      changes: [`<p>${button}</p>`, `<button data-did="wrong">${button} all</button>`],
      checks: shown(`The ${named(button)} button`),
      action: ['Click', button, 'button'],
    },
    {
      html: `<p><a href="#to" data-did="link">${link}</a></p>`,
      changes: [hidden(`<a href="#to">${link}</a>`), ''],
      action: ['Click', link, 'link'],
    },
    {
      html: `<p><label><input type="checkbox" data-did="checkbox"> ${box}</label></p>`,
      changes: [asLink(box)],
      checks: [`The ${named(box)} checkbox is unchecked`, `The ${named(box)} checkbox is checked`],
      action: ['Click', box, 'checkbox'],
    },
    {
      html: `<p><label>${field} <input data-did="field"></label></p>`,
      changes: [asLink(field), `<h4>${field}</h4>`],
      checks: shown(`The ${named(field)} field`),
      action: ['Click', field, 'field'],
    },
    {
      html: `<div role="tablist"><button role="tab" data-did="tab">${tab}</button></div>`,
      changes: [`<div><p><label>${tab} <input data-did="wrong"></label></p></div>`, asLink(tab)],
      action: ['Click', tab, 'tab'],
    },
    {
      html: `<p><button aria-label="${icon}" data-did="icon"><svg width="12" height="12"></svg></button></p>`,
      changes: [asLink(icon)],
      action: ['Click', icon, 'icon'],
    },
  ];
}

const REPORTER = `<script>addEventListener('click', ({ target }) => {
  const { did } = target.closest('[data-did]')?.dataset ?? {};
  if (did) { const request = new XMLHttpRequest(); request.open('POST', '/did' + location.search + '&' + did, false); request.send(); }
})</script>`;

let run = {};
beforeAll(async () => {
  const routes = { '/': 'Home', '/did': '' };
  const cases = WORLDS.flatMap((one, index) => {
    const subjects = subjectsOf(one);
    routes[`/whole${index}`] = REPORTER + subjects.map(({ html }) => html).join('');
    routes[`/changed${index}`] =
      REPORTER + subjects.map(({ changes }, at) => changes[one.picks[at] % changes.length]).join('');
    const expected = subjects.flatMap(({ checks = [] }) => checks);
    const actions = subjects.flatMap(({ action }) => (action ? [action] : []));
    // "If shown" makes a step that finds nothing give up at once, so that many fit into one case.
    const steps = (word) => actions.map(([verb, name, kind]) => `${verb} the ${word}'${name}' ${kind} if shown`);
    const [verb, name, kind] = actions[one.picks[19] % actions.length];
    const on = (page, id, more) => ({
      id: id + index,
      ...more,
      steps: [`Open /${page}${index}?${id}${index}`, ...(more.steps ?? [])],
    });
    return [
      on('whole', 'whole', { steps: steps(`${one.extraWord} `), expect: expected }),
      on('whole', 'acts', { steps: steps('') }),
      on('changed', 'changed', { steps: steps(''), expect: expected }),
      on('changed', 'stops', { steps: [`${verb} the ${name} ${kind}`] }),
    ];
  });
  run = await runSuite(routes, { isolation: 'case', cases }, { args: FAILING });
});

describe.each(WORLDS.map((_, index) => index))('on generated page %i', (index) => {
  const passed = (id, side) =>
    run.cases[id + index].assertions.filter(({ status }, at) => at % 2 === side && status === 'passed');
  const events = (id) => run.site.requests.flatMap(({ url }) => url.split(`/did?${id}${index}&`)[1] ?? []);
  const texts = (assertions) => assertions.map(({ text }) => text);

  test('each check passes, and its denial does not', () => {
    expect(texts(passed('whole', 0))).toEqual(subjectsOf(WORLDS[index]).flatMap(({ checks = [] }) => checks[0] ?? []));
    expect(texts(passed('whole', 1))).toEqual([]);
  });

  test('no check passes once its subject is removed or changed', () => {
    expect(run.cases[`changed${index}`].assertions.map(({ status }) => status)).not.toContain('skipped');
    expect(texts(passed('changed', 0))).toEqual([]);
  });

  test('each step finds its target', () => {
    expect(events('acts')).toEqual(['button', 'link', 'checkbox', 'field', 'tab', 'icon']);
  });

  test('a step whose target is removed does nothing, and stops', () => {
    expect([...events('changed'), ...events('stops')]).toEqual([]);
    expect(run.cases[`stops${index}`].steps.map(({ status }) => status)).toEqual(['passed', 'broken']);
  });

  test('a step with an unrelated word in its target does nothing', () => {
    expect(events('whole')).toEqual([]);
  });
});
