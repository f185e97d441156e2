import { randomUUID } from 'node:crypto';
import { totalsOf } from '../../src/results/report.ts';
import { HEAD } from './action.ts';

const diagnosis = {
  category: 'server_exception',
  server_error: 'RateError: no rate',
  suspected_cause: 'rateFor threw',
  suggested_fix: 'Add the rate',
  confidence: 0.8,
  evidence: [],
  frame: { file: 'src/rates.js', line: 2, in_checkout: true },
};

export const passing = (id, fields) => ({
  id,
  title: id,
  line: 1,
  tags: [],
  severity: 'medium',
  depends_on: [],
  status: 'passed',
  flaky: false,
  attempts: 1,
  duration_ms: 5,
  steps: [],
  assertions: [],
  failures: [],
  ...fields,
});

export function failing(id, { line = 9, observed = '53.90 USD', ...fields } = {}) {
  const source = { kind: 'assertion', id: 'a1', text: 'no dollars', line };
  const failure = { fingerprint: `tw:shop:${id}:a1:mismatch`, class: 'mismatch', source, expected: 'no USD', observed };
  const failures = [{ ...failure, page_url: null, confirmed: true, diagnosis, issues: [] }];
  return passing(id, { status: 'failed', failures, ...fields });
}

/** A run on the head commit of the pull request. */
export function reportOf(cases, run) {
  const suites = [{ id: 'shop', name: 'Shop', file: 'shop.yaml', base_url: 'https://preview.example', cases }];
  return {
    version: 1,
    model_calls: 0,
    run: {
      id: randomUUID(),
      url: null,
      commit: HEAD,
      branch: 'topic',
      pull_request: 512,
      shard: '1/1',
      started_at: new Date().toISOString(),
      duration_ms: 5,
      ...run,
    },
    totals: totalsOf(suites),
    warnings: [],
    suites,
  };
}
