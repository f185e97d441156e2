import { expect } from 'vitest';
import { answer, FAILING, html, inOneRun, statuses } from '../support/suite.ts';

const testSuite = inOneRun({ args: FAILING });

const bodyOf = async (request) => Buffer.concat(await request.toArray()).toString();

const seeded = [];
let polls = 0;
const routes = {
  '/': html(
    () =>
      '<script>document.cookie = "who=ada"</script><input aria-label="Code" oninput="this.after(\'Got \' + this.value)">',
  ),
  '/seed': async (request, response) => {
    seeded.push([request.method, request.headers.cookie, request.headers['x-key'], JSON.parse(await bodyOf(request))]);
    response.end('{"id": 7}');
  },
  '/mail': (request, response) =>
    answer(200, JSON.stringify({ items: ++polls > 2 ? [{ text: 'Your code is 048213.' }] : [] }))(request, response),
  '/broken': answer(500, 'No database'),
  '/empty': answer(200),
};
const suite = `isolation: case
fixtures: { email: 'a+"b@example.com' }
cases:
  - id: code
    steps:
      - Open /
      - request: { url: /seed, headers: { x-key: k }, body: { to: "\${email}", count: 2, zip: 01067, note: "2", on: true } }
        capture: { name: order, json: id }
      - request: { url: "/mail?to=\${email}&order=\${order}" }
        capture: { name: code, json: items.0.text, matches: '\\d{6}' }
      - Enter \${code}
      - Expect 'Got 048213'
  - { id: refused, steps: [{ id: seed, request: { url: /broken, method: post } }] }
  - { id: never, steps: [{ request: { url: /empty }, capture: { name: x, json: a.b } }] }
`;

testSuite(
  'a request seeds data with the session, and a GET is repeated until its capture is found',
  { id: 'app', routes, suite },
  (run) => {
    expect(statuses(run)).toEqual({ code: 'passed', refused: 'broken', never: 'broken' });
    expect(seeded).toEqual([
      ['POST', 'who=ada', 'k', { to: 'a+"b@example.com', count: 2, zip: '01067', note: '2', on: true }],
    ]);
    expect(run.site.requests.filter(({ url }) => url === '/mail?to=a%2B%22b%40example.com&order=7')).toHaveLength(3);
    expect(run.site.requests.filter(({ url }) => url === '/broken')).toHaveLength(1);
    expect(run.cases.refused.failures).toMatchObject([
      { fingerprint: 'tw:app:refused:seed:server_error', observed: "it answered 500: 'No database'" },
    ]);
  },
);

const layouts = [
  '<p>Order number: <b>A-1</b> (keep it safe)',
  '<p>Thanks! Your order number is A-1. We will write to you.',
  '<table><tr><th>Date<th>Order number<tr><td>Today<td>A-1</table>',
  '<table><tr><th>Order number<td>A-1</table>',
  '<div><span>Order number</span></div><div>A-1</div>',
  '<label>Order number <input readonly value="A-1"></label>',
  '<p>Order number: A-1<p>Order number: A-2',
];
const layoutRoutes = Object.fromEntries(layouts.map((layout, index) => [`/${index}`, layout]));
const cases = layouts.map((_, index) => ({
  id: `c${index}`,
  steps: [{ do: `Open /${index}`, capture: { name: 'order', from: 'the order number' } }, 'Open /?got=${order}'],
}));

testSuite(
  'a capture reads a labelled value however the page lays it out, and nothing when there are two',
  { id: 'layouts', routes: { '/': 'Home', ...layoutRoutes }, suite: { cases } },
  (run) => {
    expect(run.site.requests.map(({ url }) => url).filter((url) => url.includes('got='))).toEqual(
      Array(6).fill('/?got=A-1'),
    );
    expect(run.cases.c6.steps.map(({ status }) => status)).toEqual(['passed', 'broken']);
  },
);
