// The least of a report that its renderers read.

export const failure = (fields = {}) => ({
  fingerprint: 'tw:shop:pay:a1:mismatch',
  class: 'mismatch',
  source: { kind: 'assertion', id: 'a1', text: 'no dollars', line: 9 },
  expected: 'no USD',
  observed: '53.90 USD',
  page_url: null,
  issues: [],
  ...fields,
});

export const result = (status, fields = {}) => ({
  id: status,
  title: status,
  line: 3,
  status,
  duration_ms: 1500,
  steps: [],
  failures: ['failed', 'broken'].includes(status) ? [failure()] : [],
  ...fields,
});

export const reportOf = (...cases) => ({
  run: { duration_ms: 2000, started_at: '2031-03-09T00:00:00.000Z' },
  totals: { failed: cases.filter(({ status }) => status === 'failed').length },
  warnings: [],
  suites: [{ id: 'shop', name: 'Shop', file: 'shop.yaml', base_url: null, cases }],
});
