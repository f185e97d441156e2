import { beforeAll, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';
import { examplesIn, page, row } from '../support/reference.ts';
import { FAILING, runSuite } from '../support/suite.ts';

const CHECKS = examplesIn('docs/checks.md');
// On this page every check in the reference is false.
const opposite = `<title>Other</title><h1>Other</h1><p>Error</p><p>Starting</p><dialog open>Hi</dialog><div class="spinner">·</div>
  <button>Pay</button> <label><input type="checkbox" checked> Gift wrap</label> <a href="/faq">Help</a>
  <div><label>Town <input id="town" readonly aria-invalid="true"></label></div><label>Country <select><option>Chad</select></label>
  <table><tr><th>Invoice<th>State<th></tr>${row('INV-7', 'Void')}${row('A-8', 'Open')}${row('A-9', 'Lost')}</table><dl><dt>Total<dd>142.00</dl>
  <script>history.replaceState(null, '', '/other'); console.error('boom'); fetch('/missing'); town.focus(); navigator.clipboard.writeText('x')</script>`;

const results = {};
beforeAll(async () => {
  const [played, refuted] = await Promise.all([
    playPages([{ page: `${page}<script>fetch('/api/invoices', { method: 'POST' })</script>`, steps: CHECKS }], {
      routes: { '/api/invoices': 'Saved' },
    }),
    // As assertions of one case, they share one wait.
    runSuite({ '/': opposite }, { cases: [{ id: 'a', expect: CHECKS }] }, { args: FAILING }),
  ]);
  for (const [index, sentence] of CHECKS.entries())
    results[sentence] = { ...played[0], refuted: refuted.cases.a.assertions[index] };
});

test('the reference has examples', () => {
  expect(CHECKS.length).toBeGreaterThan(10);
});

test.each(CHECKS)('%s holds as a step on one page, and fails as an assertion on another', (sentence) => {
  expect(results[sentence].failure).toBeUndefined();
  expect([results[sentence].status, results[sentence].refuted.status]).toEqual(['passed', 'failed']);
});
