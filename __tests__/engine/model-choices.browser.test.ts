import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { fakeModel } from '../support/fakes/models.ts';
import { button, memoryIn, runVersion } from '../support/versions.ts';

const sure = { reason: 'because', confidence: 0.9 };
const numberOf = (prompt, pattern) =>
  Number(
    prompt
      .split('\n')
      .find((line) => /^\d+\. /.test(line) && pattern.test(line))
      ?.split('.')[0] ?? 0,
  );

/**
 * A model that knows only what the request holds. A move is an action, a pattern for its line in the list or a point of
 * the screenshot, and a value. A lone click is also its pick. A verdict needs its quote to be in the prompt.
 */
function answerFor({ moves = [], verdict }, { prompt, schema: { properties }, image }) {
  if (properties.verdict) {
    const [holds, quote] = verdict;
    const answer = String(prompt.includes('not the case') ? !holds : holds);
    return { ...sure, verdict: prompt.includes(quote) ? answer : 'cannot_tell', quote };
  }
  const done = prompt.split('Actions so far:\n')[1]?.match(/^(?!none)./gm)?.length ?? 0;
  const [action, where, value = ''] = moves[done] ?? ['done'];
  const point = Array.isArray(where) && image ? { x: where[0], y: where[1] } : {};
  const element = where instanceof RegExp ? numberOf(prompt, where) : 0;
  if (!properties.action) return moves.length === 1 ? { ...sure, element, ...point } : { ...sure, element: 0 };
  const written = value instanceof RegExp ? (value.exec(prompt)?.[1] ?? '') : value;
  return { ...sure, action: Array.isArray(where) && !image ? 'look' : action, element, value: written, ...point };
}

const shop = (lamp) =>
  Object.entries({ Lamp: lamp, Mug: 8, Chair: 95 })
    .map(([name, price]) => `<div class="x"><b>${name}</b> <span>$${price}</span> ${button('Add', '', name)}</div>`)
    .join('');
const input = (label, event = label) => `<label>${label} <input oninput="did('${event} ' + value)"></label>`;
const delegated = `<script>document.addEventListener('click', ({ target }) => { did(target.dataset.id); target.after('!'); })</script>`;

// `later` is what differs in the second run, where a case without `moves` of its own must need no model.
const CASES = {
  'a choice among buttons of one name is made again when a price changes': {
    step: "Click 'Add' for the most expensive product",
    page: shop(40),
    moves: [['click', /"Add".*\$95/]],
    events: ['Chair'],
    later: { page: shop(140), moves: [['click', /"Add".*\$140/]], events: ['Lamp'] },
  },
  'a tag can be picked, and any will do': {
    step: 'Click any tag',
    page: `<span data-id="css">css</span> <span data-id="go">go</span>${delegated}`,
    moves: [['click', /"go"/]],
    events: ['go'],
    later: {},
  },
  "a chart's shapes are listed by their titles": {
    step: 'Click the tallest bar',
    page: `<svg><rect data-id="may" width="40" height="30"><title>May: 30</title></rect><rect data-id="june" x="50" width="40" height="90"><title>June: 90</title></rect></svg>${delegated}`,
    moves: [['click', /June: 90/]],
    events: ['june'],
    later: {},
  },
  'the element that a model points at is remembered, though it moves': {
    step: 'Paint it red somehow',
    page: `${['blue', 'red'].map((id) => `<div data-id="${id}" style="height: 200px; background: ${id}"></div>`).join('')}${delegated}`,
    moves: [['click', [100, 380]]],
    events: ['red'],
    later: {
      page: `${['red', 'blue'].map((id) => `<div data-id="${id}" style="height: 200px; background: ${id}"></div>`).join('')}${delegated}`,
    },
  },
  "a misread goal is planned, with a list's options and icons' words": {
    step: 'Check out as a German customer',
    page: `<style>.icon-next::before { content: '\\e001' }</style><label><input type="checkbox"> Gift</label>
      <label>Country <select onchange="did(value)"><option>France<option>Deutschland</select></label>
      ${button('<i class="icon-next"></i>', '', 'next')}`,
    moves: [
      ['select', /Country/, /"(Deutschland)"/],
      ['click', /\(no name\), with the icon ".*next/],
    ],
    events: ['Deutschland', 'next'],
    later: {},
  },
  'a plan hovers, double-clicks, right-clicks, drags and scrolls': {
    step: 'Tidy the board somehow',
    page: `<p onmouseenter="did('hover'); onmouseenter = null">Help</p><p ondblclick="did('double')">Title</p>
      <p oncontextmenu="did('right'); return false">File</p><p draggable="true" id="card">Card</p>
      <section ondragover="return false" ondrop="this.append(card); did('drop')"><h2>Done</h2></section>
      <div style="height: 2000px"></div><script>onscroll = () => { did('scroll'); onscroll = null; }</script>`,
    moves: [
      ['hover', /"Help"/],
      ['double_click', /"Title"/],
      ['right_click', /"File"/],
      ['drag', /"Card"/, /^(\d+)\. heading "Done"/m],
      ['scroll', undefined, 'down'],
    ],
    events: ['hover', 'double', 'right', 'drop', 'scroll'],
    later: {},
  },
  'a replay tells two fields of one name apart': {
    step: 'Have it sent to Berlin',
    page: ['Billing', 'Shipping'].map((part) => `<div>${part} ${input('City', part)}</div>`).join(''),
    moves: [
      ['type', /City.*Shipping/, 'Berlin'],
      ['press', /City.*Shipping/, 'Escape'],
    ],
    events: ['Shipping Berlin'],
    later: {},
  },
  'a replay makes up a new e-mail address and user name, and repeats them': {
    step: 'Get an account somehow',
    page: input('Username') + input('Email') + input('Again'),
    moves: [
      ['type', /Username/, 'annaweber'],
      ['type', /Email/, 'anna@example.com'],
      ['type', /Again/, 'anna@example.com'],
    ],
    events: ['Username annaweber', 'Email anna@example.com', 'Again anna@example.com'],
    later: { events: /^Username (?!anna)[a-z]{9},Email ((?!anna)[a-z]+@example\.com),Again \1$/ },
  },
  'a pick may not delete unasked': {
    step: 'Click the newest invoice',
    page: `<table><tr><td>INV-1<td>${button('Delete')}</table>`,
    moves: [['click', /Delete/]],
    status: 'broken',
  },
  'a plan may not delete something else': {
    step: 'Get rid of the oldest invoice',
    page: button('Delete account'),
    moves: [['click', /Delete/]],
    status: 'broken',
  },
  'a plan may not get round a quoted field': {
    step: "Type a valid address into the 'Street' field",
    page: input('Town'),
    moves: [['type', /Town/, '1 High Street']],
    status: 'broken',
  },
  'a plan for a named page may open a menu': {
    step: 'Go to Billing',
    page: `<details><summary>Account</summary>${button('Billing')}</details>`,
    moves: [
      ['click', /Account/],
      ['click', /Billing/],
    ],
    events: ['Billing'],
    later: {
      page: `<details><summary>Account</summary>${button('Profile')}</details>`,
      moves: [
        ['click', /Account/],
        ['click', /Profile/],
      ],
      events: [],
      status: 'broken',
    },
  },
  "a judge sees fields' values, but no secret": {
    step: 'Verify that the address looks Bavarian',
    page: '<label>City <input value="München"></label><label>API key <input value="k-93-secret"></label>',
    verdict: [true, 'München'],
  },
  'a model sees an error that has no sign in its markup': {
    step: 'Verify that no error is shown',
    page: '<p>We hit a snag on our side</p>',
    verdict: [false, 'We hit a snag'],
    status: 'failed',
  },
  'a model that cannot tell leaves the absence of errors as it was found': {
    step: 'Verify that no error is shown',
    page: '<p>Welcome</p>',
    verdict: [false, 'not on this page'],
  },
};

describe('a model that sees only the request', () => {
  const first = Object.entries(CASES).map(([name, one], index) => ({ ...one, name, id: `c${index}` }));
  const second = first.filter(({ later }) => later).map((one) => ({ ...one, moves: undefined, ...one.later }));
  const runs = [];
  let playing = first;
  let model = {};
  const idIn = ({ prompt }) => /Case (c\d+)/.exec(prompt)[1];

  beforeAll(async () => {
    model = await fakeModel('anthropic', (question) =>
      answerFor(
        playing.find(({ id }) => id === idIn(question)),
        question,
      ),
    );
    const cases = first.map(({ id, step }) => ({ id, steps: [`Open /${id}`, step] }));
    const dir = workspace({ 'app.yaml': JSON.stringify({ isolation: 'case', cases }) });
    for (playing of [first, second]) {
      const pages = Object.fromEntries(playing.map(({ id, page }) => [`/${id}`, `<h1>Case ${id}</h1>${page}`]));
      const args = ['--model', model.flag, '--workers', '3', '--case', playing.map(({ id }) => id).join()];
      const before = model.questions.length;
      runs.push({
        ...(await runVersion(dir, pages, { args, env: model.env })),
        asked: model.questions.slice(before),
        memory: memoryIn(dir),
      });
    }
  });
  afterAll(() => model.close());

  function expectOutcome(run, { id, status = 'passed', events = [] }) {
    expect(run.cases[id].status, JSON.stringify(run.cases[id].failures)).toBe(status);
    if (events instanceof RegExp) expect(run.seenOn(`/${id}`).join()).toMatch(events);
    else expect(run.seenOn(`/${id}`)).toEqual(events);
  }

  test.each(first)('$name', (one) => {
    expectOutcome(runs[0], one);
    const later = second.find(({ id }) => id === one.id);
    if (!later) return;
    expectOutcome(runs[1], later);
    expect(runs[1].asked.some((question) => idIn(question) === one.id)).toBe(later.moves !== undefined);
  });

  test('a choice is no heal, so --update leaves its words alone', () => {
    expect(runs[0].cases.c0.steps[1]).toMatchObject({ resolved_by: 'model', healed: false });
  });

  test('prompts hold no glyph or secret, and memory no made-up address', () => {
    expect(model.questions.map(({ prompt }) => prompt).join()).not.toMatch(/\p{Co}|k-93-secret/u);
    expect(JSON.stringify(runs[0].memory)).not.toMatch(/anna/);
  });
});
