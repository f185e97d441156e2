import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../support/site.ts';
import { answer, FAILING, PASSING, runSuite } from '../support/suite.ts';

const ID = '4bf92f3577b34da6a3ce929d0e0e4736';
const TRACEPARENT = /^00-[\da-f]{32}-[\da-f]{16}-01$/;
const FORMATS = {
  traceresponse: `00-${ID}-00f067aa0ba902b7-01`,
  'server-timing': `db;dur=3, traceparent;desc="00-${ID}-00f067aa0ba902b7-01"`,
  b3: `${ID}-00f067aa0ba902b7-1`,
  'x-b3-traceid': ID,
  'x-amzn-trace-id': `Root=1-${ID.slice(0, 8)}-${ID.slice(8)};Sampled=1`,
  'x-cloud-trace-context': `${ID}/1;o=1`,
  'x-request-id': ID,
};
/** Any origin may call it, but with no header that needs a preflight. */
const open = (headers) => (request, response) =>
  response
    .writeHead(request.method === 'OPTIONS' ? 403 : 200, { 'access-control-allow-origin': '*', ...headers })
    .end('ok');
const sentTo = (site, path) =>
  site.requests.filter(({ url }) => url === path).map(({ headers }) => headers.traceparent);

describe('trace ids', () => {
  const seen = {};
  beforeAll(async () => {
    seen.api = await serve({ '/data': open({ 'x-request-id': 'from-the-api' }) });
    seen.stranger = await serve({
      '/pixel': open(),
      '/landed': open(),
      '/frame': (request, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`<script>fetch('${request.headers.referer}embedded').then(() => parent.postMessage('', '*'))</script>`),
    });
    const page = `<script>
      const framed = new Promise((resolve) => addEventListener('message', resolve));
      Promise.all([
        ...${JSON.stringify(Object.keys(FORMATS))}.map((name) => fetch('/' + name)),
        fetch('/own', { headers: { traceparent: '00-${ID}-00f067aa0ba902b7-00' } }),
        fetch('/hostile'), fetch('/away'), fetch('${seen.api.url}/data'), fetch('${seen.stranger.url}/pixel'), framed,
      ]).then(() => document.body.append('All loaded'));
    </script><body><a href="/tab" target="_blank">More</a><iframe src="${seen.stranger.url}/frame"></iframe>`;
    const routes = {
      ...Object.fromEntries(
        Object.entries(FORMATS).map(([name, value]) => [`/${name}`, answer(200, '{}', { [name]: value })]),
      ),
      '/': page,
      '/tab': 'A new tab',
      '/own': answer(200),
      '/seed': answer(200),
      '/embedded': open(),
      '/hostile': answer(200, '{}', { 'x-request-id': '"} |= "" or {a="b' }),
      '/away': answer(302, '', { location: `${seen.stranger.url}/landed` }),
    };
    const steps = [{ request: { url: '/seed' } }, 'Open /', "Expect 'All loaded'", 'Click More'];
    const suiteOf = (all) => ({ origins: [seen.api.url], cases: [{ id: 'a', steps: all }] });
    [seen.run, seen.without] = await Promise.all([
      runSuite(routes, suiteOf([...steps, "Expect 'Never'"]), { args: FAILING }),
      runSuite(routes, suiteOf(steps), { args: [...PASSING, '--no-traceparent'] }),
    ]);
  });
  afterAll(() => [seen.api, seen.stranger].map((site) => site.close()));
  const recorded = (path) => seen.run.cases.a.evidence.requests.find(({ url }) => new URL(url).pathname === path);

  test('no cross-origin call is broken', () => {
    expect(seen.run.cases.a.steps.map(({ status }) => status)).toEqual([...Array(4).fill('passed'), 'failed']);
  });

  test.each(['/', '/tab', '/seed', '/hostile'])('%s gets a traceparent, and the report has its id', (path) => {
    const [sent] = sentTo(seen.run.site, path);
    expect(sent).toMatch(TRACEPARENT);
    expect(recorded(path).trace_id).toBe(sent.split('-')[1]);
  });

  test.each(Object.keys(FORMATS))("the response's %s wins", (name) => {
    expect(recorded(`/${name}`)).toMatchObject({ trace_id: ID, other_trace_ids: [expect.any(String)] });
  });

  test("the page's own traceparent is kept", () => {
    expect([sentTo(seen.run.site, '/own'), recorded('/own').trace_id]).toEqual([[`00-${ID}-00f067aa0ba902b7-00`], ID]);
  });

  test('further origins are read, and nobody else gets a traceparent, directly or by redirect', () => {
    expect(recorded('/data').trace_id).toBe('from-the-api');
    expect(sentTo(seen.stranger, '/landed')).toHaveLength(2);
    const elsewhere = [...seen.api.requests, ...seen.stranger.requests];
    expect(elsewhere.filter(({ headers }) => headers.traceparent)).toEqual([]);
    expect(sentTo(seen.run.site, '/embedded')).toEqual([undefined]);
  });

  test('--no-traceparent adds none', () => {
    expect(seen.without.site.requests.filter(({ headers }) => headers.traceparent).map(({ url }) => url)).toEqual([
      '/own',
    ]);
  });
});
