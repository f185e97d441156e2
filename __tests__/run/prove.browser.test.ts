import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { markdownSummary } from '../../src/report/markdown.ts';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';

const saved = [];
const notesOf = (list) => saved.filter((note) => note.list === list).map(({ title }) => title);
const listOf = (request) => new URL(request.url, 'http://app').searchParams.get('list');
const html = (response, body) => response.writeHead(200, { 'content-type': 'text/html' }).end(body);

/** A page with the notes of one list. `onSave` is the code of its Save button. */
const page = (list, onSave, more = '') => ({
  [`/${list}`]: (_, response) =>
    html(
      response,
      `<h1>Notes</h1><label>Title <input id="field"></label><button onclick="save()">Save</button><p id="out"></p>
      <ul id="all">${notesOf(list).map((title) => `<li>${title}</li>`)}</ul><script>
      const post = () => fetch('/api/notes?list=${list}', { method: 'POST', body: field.value });
      const add = () => all.insertAdjacentHTML('beforeend', '<li>' + field.value);
      async function save() { ${onSave} } ${more}</script>`,
    ),
});
const site = await serve({
  ...page('honest', `out.textContent = (await post()).ok ? 'Note saved at ' + Date.now() : 'Oops'`),
  ...page('optimistic', 'add(); post()'),
  ...page('earlier', 'if ((await post()).ok) add()'),
  ...page('unique', `if (all.textContent) out.textContent = 'Taken'; else if ((await post()).ok) add()`),
  ...page('late', '', 'field.oninput = () => setTimeout(post, 300)'),
  ...page('slow', `setTimeout(() => { out.textContent = 'Finished' }, (await post()).ok ? 0 : 2600)`),
  ...page(
    'reading',
    `navigator.sendBeacon('/api/other'); fetch('/analytics/event', { method: 'POST' }); post();
     fetch('/api/other', { method: 'POST', body: '{"query":"{ notes }"}' })`,
    `setInterval(() => fetch('/api/other', { method: 'POST', body: 'poll' }), 150)`,
  ),
  '/form': '<form method="post" action="/api/notes?list=form"><button>Save</button></form>',
  '/api/notes': async (request, response) => {
    saved.push({ list: listOf(request), title: await text(request) });
    html(response, 'Fine');
  },
  '/api/other': 'ok',
  '/analytics/event': 'ok',
});
afterAll(() => site.close());

const adding = (list, title) => [`Open /${list}`, `Type ${title} into Title`, 'Click Save'];
const suite = {
  isolation: 'case',
  fixtures: { title: { gen: 'unique_name' } },
  users: { guest: {} },
  define: { 'Add {text}': adding('honest', '${text}') },
  cases: [
    { id: 'slow', steps: adding('slow', 'Tea'), expect: ["The page shows 'Finished'"] },
    { id: 'notices', steps: adding('honest', 'Tea'), expect: ["The page shows 'Note saved'"] },
    { id: 'unchecked', steps: [{ as: 'guest', do: 'Add Rice' }] },
    { id: 'optimistic', steps: [...adding('optimistic', '${title}'), "Expect '${title}'"] },
    { id: 'earlier', steps: [...adding('earlier', 'Milk'), "Expect 'Milk'"] },
    { id: 'duplicate', steps: [...adding('unique', 'Milk'), "Expect 'Milk'"] },
    { id: 'late', steps: ['Open /late', 'Type Jam into Title', "Expect 'Notes'"] },
    { id: 'form', steps: ['Open /form', 'Click Save'] },
    {
      id: 'reading',
      steps: [{ request: { url: '/api/other', method: 'POST' } }, { mock: { url: '**/api/notes*' } }].concat(
        adding('reading', 'Tea'),
      ),
    },
  ],
};

// The time-out is longer than the test's own, so a replay that waits it out fails the test.
let run = {};
beforeAll(async () => {
  const dir = workspace({
    'notes.tripwire.yaml': JSON.stringify(suite, null, 1),
    'tracewire.config.yaml': 'prove: true\ntimeout: 600',
  });
  run = await tracewire(dir, ['run', '.', '--base-url', site.url, '--workers', '3']);
}, 90_000);

test('only a case that passes with a failed write is weak, and the run stays green', () => {
  const outcomes = Object.entries(run.cases).map(([id, { status, weak, proof }]) => [id, status, weak, proof?.outcome]);
  expect(outcomes).toEqual([
    ['slow', 'passed', true, 'weak'],
    ['notices', 'passed', undefined, 'noticed'],
    ['unchecked', 'passed', true, 'weak'],
    ['optimistic', 'passed', true, 'weak'],
    ['earlier', 'passed', true, 'weak'],
    ['duplicate', 'passed', undefined, 'unknown'],
    ['late', 'passed', true, 'weak'],
    ['form', 'passed', undefined, 'noticed'],
    ['reading', 'passed', undefined, undefined],
  ]);
  expect(run.code).toBe(0);
  expect(run.report.warnings).toHaveLength(5);
});

test('no write of a replay reaches the server', () => {
  expect(
    saved
      .map(({ list }) => list)
      .sort()
      .join(' '),
  ).toBe('earlier form honest honest late optimistic slow unique');
});

test('the suggestion tells the two runs apart, without values of one run', () => {
  const { unchecked, optimistic, earlier, late } = run.cases;
  expect(unchecked.proof).toMatchObject({
    step: { text: 'Add Rice', user: 'guest', inner: { text: 'Click Save' } },
    requests: ['POST /api/notes'],
    suggestion: [`{ as: guest, do: "Expect the page to show 'Note saved'" }`],
  });
  expect(optimistic.proof.suggestion).toEqual(['Reload the page', "Expect the page to show '${title}'"]);
  expect(earlier.proof.reason).toContain("The app shows 'Milk' although this write failed");
  expect(late.proof).toMatchObject({
    step: { text: 'Type Jam into Title' },
    suggestion: ['Expect no failed requests'],
  });
});

test('the terminal and the comment name the step, the request and the check', () => {
  expect(run.stdout).toMatch(/POST \/api\/notes fails\n +step +Click Save\n.*\n +add steps +- Reload the page\n/);
  expect(run.stdout).toContain('9 passed, 5 weak');
  expect(markdownSummary(run.report)).toContain(
    "still passes when POST `/api/notes` of the step 'Click Save' fails. To catch that, add `Reload the page` and then",
  );
});
