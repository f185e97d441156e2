import { FAILING, PASSING, runSuite } from './suite.ts';

/** Pages report what is done to them with `did(…)`. The request is synchronous, so events keep their order. */
const reporter = (id) => `<script>
  function did(event) { const request = new XMLHttpRequest(); request.open('POST', '/did?${id}', false); request.send(event); }
  const after = (ms) => fetch('/after?' + ms);
  const sent = (form) => [...new FormData(form)].map(([key, value]) => key + '=' + (value.name ?? value)).filter((pair) => !pair.endsWith('=')).join(' ');
  addEventListener('submit', (event) => { event.preventDefault(); did(sent(event.target)); });
</script>`;

/**
 * Runs each `{ page, steps }` as a case of one suite, and gives its status, its failure and what its page saw.
 * With `failing`, the cases wait for the time-out side by side.
 */
export async function playPages(cases, { failing = false, routes = {}, files = {}, fixtures = {} } = {}) {
  const events = cases.map(() => []);
  const served = {
    '/': 'Home',
    '/did': async (request, response) => {
      events[request.url.split('?')[1]].push(Buffer.concat(await request.toArray()).toString());
      response.end();
    },
    '/after': (request, response) => setTimeout(() => response.end(), Number(request.url.split('?')[1])),
    ...routes,
    ...Object.fromEntries(cases.map(({ page }, id) => [`/examples/${id}`, `${reporter(id)}<body>${page}`])),
  };
  const suite = {
    fixtures,
    isolation: failing ? 'case' : 'suite',
    cases: cases.map(({ steps }, id) => ({ id: `c${id}`, steps: [`Open /examples/${id}`, ...steps] })),
  };
  const run = await runSuite(served, suite, { args: failing ? FAILING : PASSING, files });
  if (!run.report) throw new Error(run.stderr);
  return cases.map((_, id) => ({
    status: run.cases[`c${id}`].status,
    failure: run.cases[`c${id}`].failures[0],
    events: events[id],
  }));
}
