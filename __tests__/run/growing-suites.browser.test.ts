import fs from 'node:fs';
import path from 'node:path';
import { describe, expect } from 'vitest';
import { signUpRoutes } from '../support/sign-up.ts';
import { answer, FAILING, html, inOneRun, statuses } from '../support/suite.ts';

const FORM = `<form action="/saved"><label>Customer <input name="customer"></label><button>Save</button></form>`;
const routes = {
  '/': FORM,
  '/saved': html(({ url }) => `<p>Saved ${new URL(url, 'http://x').searchParams.get('customer')}</p>`),
  '/reset': answer(200),
};
const sent = ({ site }, start) => site.requests.map(({ url }) => url).filter((url) => url.startsWith(start));

const COMMON = `define:
  Create an invoice for {customer}:
    - Open /
    - Type \${customer} into Customer and click Save
  Bill {name}: Create an invoice for \${name}
  The invoice for {customer} is saved:
    - Expect 'Saved \${customer}'
  Print the invoice:
    - Bill Acme
    - Click 'Print'
`;
const files = {
  'common.yaml': COMMON,
  'boss.yaml': JSON.stringify({
    fixtures: { email: 'boss@shop.test' },
    cases: [{ id: 'in', steps: ['Open /', 'Enter ${email}', 'Click Join'] }],
  }),
};

describe('suites that grow', () => {
  const testSuite = inOneRun({ args: [...FAILING, '--workers', '12'], files });

  testSuite(
    'own sentences nest, take each row of examples, and work under expect',
    {
      id: 'rows',
      routes,
      suite: `use: common.yaml
cases:
  - id: bill
    examples: [{ customer: Smith and Sons }, { id: odd, customer: "click Save, then 'go'" }]
    steps: ["Bill \${customer}"]
    expect: ["The invoice for \${customer} is saved"]
  - { id: later, skip: not built yet, steps: [Open /later] }
`,
    },
    (run) => {
      expect(statuses(run)).toEqual({ 'bill-smith-and-sons': 'passed', 'bill-odd': 'passed', later: 'skipped' });
      expect(run.cases.later.skip_reason).toBe('not built yet');
      expect(sent(run, '/saved')).toEqual([
        '/saved?customer=Smith+and+Sons',
        '/saved?customer=click+Save%2C+then+%27go%27',
      ]);
      expect(run.cases['bill-smith-and-sons'].steps).toMatchObject([
        { text: 'Bill Smith and Sons', elements: [{ name: 'Customer' }, { name: 'Save' }] },
      ]);
    },
  );

  testSuite(
    "a failure inside an own sentence has the caller's id and both lines",
    {
      id: 'inner',
      routes,
      suite: `use: common.yaml
isolation: case
cases:
  - { id: step, steps: [Print the invoice] }
  - { id: check, steps: [Bill Acme], expect: [The invoice for Zed is saved] }
  - { id: typo, steps: [Creat an invoce for Acme] }
`,
    },
    ({ cases }) => {
      expect(cases.step.failures).toMatchObject([
        {
          fingerprint: 'tw:inner:step:print-the-invoice:step_failed',
          source: { line: 4, inner: [{ file: 'common.yaml', line: 10, text: "Click 'Print'" }] },
        },
      ]);
      expect(cases.check.failures).toMatchObject([
        { class: 'mismatch', source: { line: 5, inner: [{ line: 7, text: "Expect 'Saved Zed'" }] } },
      ]);
      expect(cases.typo.failures[0]).toMatchObject({
        not_filed: 'not_understood',
        hint: expect.stringContaining("Did you mean 'Create an invoice for {customer}' (common.yaml:2)?"),
      });
    },
  );

  testSuite(
    'a secret that is passed to an own sentence is in no output',
    {
      id: 'secret',
      routes,
      suite: `use: common.yaml\ncases: [{ id: a, steps: [{ do: Bill 'Zq81-hidden', secret: true }] }]\n`,
    },
    (run) => {
      expect(sent(run, '/saved')).toEqual(['/saved?customer=Zq81-hidden']);
      const written = ['artifacts/report.json', 'artifacts/report.html', '.tracewire/memory/secret/a.json'].map(
        (file) => fs.readFileSync(path.join(run.dir, file), 'utf8'),
      );
      expect([run.stdout, ...written].join()).not.toMatch(/zq81/i);
    },
  );

  testSuite(
    'before_each fails once, and after_each still runs for each case',
    {
      id: 'before',
      routes,
      suite: `before_each: [Open /, Expect 'Welcome']
after_each: [{ request: { url: /reset, method: POST } }]
cases: [{ id: a, steps: [Click Save] }, { id: b, steps: [Click Save] }]
`,
    },
    (run) => {
      expect(statuses(run)).toEqual({ a: 'failed', b: 'skipped' });
      expect(run.cases.a.failures).toMatchObject([
        { fingerprint: 'tw:before:before_each:expect-welcome:mismatch', source: { hook: 'before_each', line: 1 } },
      ]);
      expect([sent(run, '/saved').length, sent(run, '/reset').length]).toEqual([0, 2]);
    },
  );

  testSuite(
    "after_each fails its case, and hides neither the case's failure nor its page",
    {
      id: 'after',
      routes,
      suite: `after_each: [Open /saved, { request: { url: /gone, method: POST } }]
isolation: case
cases: [{ id: good, steps: [Open /] }, { id: bad, steps: [Open /], expect: ["'Paid' is shown"] }]
`,
    },
    (run) => {
      const fingerprints = (id) => run.cases[id].failures.map(({ fingerprint }) => fingerprint);
      const ofHook = 'tw:after:after_each:post-gone:request_failed';
      expect(statuses(run)).toEqual({ good: 'broken', bad: 'failed' });
      expect([fingerprints('good'), fingerprints('bad')]).toEqual([
        [ofHook],
        ['tw:after:bad:paid-is-shown:mismatch', ofHook],
      ]);
      expect(run.cases.bad.failures[0].page_url).toBe(`${run.site.url}/`);
    },
  );

  testSuite(
    "a timeout lets a step wait longer than the run's, and ends a case that takes longer",
    {
      id: 'time',
      routes: { '/': `<script>setTimeout(() => document.write('<p>Ready'), 5500)</script><p>Working` },
      suite: `isolation: case
cases:
  - { id: step, steps: [Open /, { do: Expect 'Ready', timeout: 30 }] }
  - { id: case, timeout: 60, steps: [Open /], expect: ["'Ready' is shown"] }
  - { id: over, timeout: 6, steps: [Wait 60 seconds, Reload] }
`,
    },
    (run) => {
      expect(statuses(run)).toEqual({ step: 'passed', case: 'passed', over: 'broken' });
      expect(run.cases.over.failures[0].expected).toBe('the case to end within its timeout of 6 s');
    },
  );

  testSuite(
    'a timeout that ends before an answer has come proves no absence',
    {
      id: 'short',
      routes: { '/': `<button onclick="fetch('/pay')">Pay</button>`, '/pay': () => undefined },
      suite: `isolation: case
cases:
  - { id: text, steps: [Click Pay, Wait 1 second, { do: Expect no 'Declined', timeout: 0.5 }] }
  - { id: console, steps: [Click Pay, { do: Expect no console errors, timeout: 0.5 }] }
`,
    },
    (run) => expect(statuses(run)).toEqual({ text: 'failed', console: 'failed' }),
  );

  testSuite(
    "each user has a session, a setup and evidence, and one user's request explains another's failure",
    {
      id: 'users',
      routes: {
        ...signUpRoutes,
        '/approvals': `<button onclick="fetch('/approve', { method: 'POST' })">Approve</button>`,
        '/approve': answer(500),
      },
      suite: `users: { boss: { setup: boss.yaml }, guest: }
cases:
  - id: apart
    steps: [Open /, Enter ann@shop.test into Email, Click Join, Open /me, { as: boss, do: Open /me }, { as: guest, do: Open /me }]
    expect:
      - "'ann@shop.test' is shown"
      - { as: boss, assert: "'\${boss.email}' is shown" }
      - { as: guest, assert: "'nobody' is shown" }
  - id: approve
    steps: [Open /me, { as: boss, do: Open /approvals and click Approve }]
    expect: ["'Approved' is shown"]
`,
    },
    (run) => {
      expect(statuses(run)).toEqual({ apart: 'passed', approve: 'failed' });
      expect(run.cases.approve).toMatchObject({
        failures: [
          { class: 'server_error', page_url: `${run.site.url}/me`, request: { url: `${run.site.url}/approve` } },
        ],
        other_evidence: [{ user: 'boss', screenshot: expect.stringContaining('boss') }],
      });
    },
  );
});
