import { afterAll, expect } from 'vitest';
import { serve } from '../support/site.ts';
import { answer, FAILING, html, inOneRun, statuses } from '../support/suite.ts';

const login = await serve({
  '/sso-api': 'Log in',
  '/cdn-cgi/access/login': 'Log in',
  '/login': 'Log in',
  '/own-login': html(({ url }) => `<a href="${url.split('?')[1]}/home">Continue</a>`),
});
afterAll(login.close);

const testSuite = inOneRun({ args: [...FAILING, '--workers', '7', '--retries', '1', '--file-issues', 'local'] });
const redirectTo = (path, status = 302) => answer(status, '', { location: login.url + path });

// A name, how the gate answers, the fix that the message names, and the first steps.
const WALLS = [
  ['basic auth', answer(401, 'No', { 'www-authenticate': 'Basic' }), '--header'],
  ['a bare 401 at the start of a case', answer(401, 'Authentication required'), '--header', []],
  ['a plain refusal', answer(403, 'No'), '--header'],
  ['Vercel', redirectTo('/sso-api?url=x', 307), 'vercel-bypass-secret'],
  ['Cloudflare Access', redirectTo('/cdn-cgi/access/login'), 'CF-Access-Client-Id'],
  ['another login', redirectTo('/login'), '--header'],
];

for (const [index, [name, gate, fix, opening = ['Open /']]] of WALLS.entries()) {
  const cases = ['a', 'b'].map((id) => ({ id, steps: [...opening, "Expect no 'Error'"] }));
  testSuite(
    `${name} is one message that names the fix, and never a pass or an issue`,
    { id: `wall-${index}`, routes: { '/': gate }, suite: { cases } },
    (run) => {
      expect([run.code, statuses(run)]).toEqual([2, { a: 'broken', b: 'skipped' }]);
      expect(run.cases.a).toMatchObject({
        attempts: 1,
        failures: [{ not_filed: 'login_wall', hint: expect.stringContaining(fix), issues: [] }],
      });
    },
  );
}

testSuite(
  "an app's own sign-in service is no wall",
  {
    id: 'own',
    routes: {
      '/': (request, response) => redirectTo(`/own-login?http://${request.headers.host}`)(request, response),
      '/home': 'Welcome',
    },
    suite: { cases: [{ id: 'a', steps: ['Click Continue', "Expect 'Welcome'", "Expect 'Goodbye'"] }] },
  },
  ({ cases }) => {
    expect(cases.a).toMatchObject({ status: 'failed', failures: [{ source: { text: "Expect 'Goodbye'" } }] });
  },
);
