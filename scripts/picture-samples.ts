// Made-up reports that show every part of the report view, for its tests and for looking at it.
import { type CaseResult, type Failure, type Report, type StepResult, totalsOf } from '../src/results/report.ts';

export function sampleStep(text: string, more: Partial<StepResult> = {}): StepResult {
  return {
    id: text,
    text,
    line: 4,
    status: 'passed',
    resolved_by: 'page',
    healed: false,
    duration_ms: 12 * text.length,
    ...more,
  };
}

export function sampleFailure(more: Partial<Failure> = {}): Failure {
  return {
    fingerprint: 'tw:shop:pay:total:server_error',
    class: 'server_error',
    source: { kind: 'assertion', id: 'total', text: 'the total is in euros', line: 9 },
    expected: "'49.00 EUR' on the page",
    observed: 'Something went wrong',
    page_url: 'https://preview.example.com/checkout',
    confirmed: true,
    issues: [],
    ...more,
  };
}

export function sampleCase(title: string, more: Partial<CaseResult> = {}): CaseResult {
  return {
    id: title.toLowerCase().replace(/\W+/g, '-'),
    title,
    line: 3,
    tags: [],
    severity: 'medium',
    depends_on: [],
    status: more.failures ? 'failed' : 'passed',
    flaky: false,
    attempts: 1,
    duration_ms: 840,
    steps: [sampleStep('Open /checkout'), sampleStep("Click 'Place order'")],
    assertions: [],
    failures: [],
    ...more,
  };
}

export function sampleReport(cases: CaseResult[], more: Partial<Report> = {}): Report {
  const suites = [
    { id: 'shop', name: 'Shop', file: 'shop.tripwire.yaml', base_url: 'https://preview.example.com', cases },
  ];
  return {
    version: 1,
    model_calls: 0,
    run: {
      id: 'sample',
      url: 'https://ci.example.com/runs/7',
      commit: 'c0ffee1234567',
      branch: 'main',
      shard: '1/1',
      started_at: '2031-03-09T10:00:00.000Z',
      duration_ms: 840 * cases.length,
      interrupted: false,
    },
    totals: totalsOf(suites),
    warnings: [],
    suites,
    ...more,
  };
}

const DIAGNOSED = sampleFailure({
  hint: 'Name the total as it is shown',
  request: {
    method: 'POST',
    url: 'https://preview.example.com/api/orders',
    status: 500,
    trace_id: '4bf92f3577b34da6',
    response: '{"error":"internal"}',
  },
  diagnosis: {
    category: 'server_exception',
    server_error: 'RangeError: no rate for DE',
    suspected_cause: 'The table of rates lacks Germany.',
    suggested_fix: 'Add DE to the table.',
    confidence: 0.8,
    evidence: ['level=error msg="pricing failed"'],
    stack: 'RangeError: no rate for DE\n    at rateFor (src/rates.ts:12:9)',
    frame: { file: 'src/rates.ts', line: 12, function: 'rateFor', in_checkout: true },
    model: 'ollama:small',
  },
  issues: [{ tracker: 'github', action: 'opened', url: 'https://github.example.com/shop/issues/12' }],
});

const HEALED = sampleStep("Click 'Save'", {
  healed: true,
  resolved_by: 'memory',
  heals: [{ old: "the button 'Save'", new: "the button 'Keep'", evidence: ['same test id'] }],
  reworded: "Click 'Keep'",
  elements: [{ role: 'button', name: 'Keep' }],
});

/** One case of each kind, the passing ones first. */
export const EVERY_KIND: CaseResult[] = [
  sampleCase('Browse the catalogue', { tags: ['smoke'] }),
  sampleCase('Save an address', { steps: [sampleStep('Open /address'), HEALED] }),
  sampleCase('Search for a kettle', {
    flaky: true,
    attempts: 2,
    flaky_failures: [sampleFailure({ observed: 'No results yet' })],
  }),
  sampleCase('See the order', { status: 'skipped', skip_reason: "'pay-in-euros' did not pass" }),
  sampleCase('Redeem a voucher', {
    status: 'broken',
    quarantine: 'SHOP-123',
    failures: [sampleFailure({ class: 'step_failed', not_filed: 'not_understood' })],
  }),
  sampleCase('Pay in euros', {
    severity: 'critical',
    failures: [DIAGNOSED],
    evidence: {
      requests: [],
      console_errors: ['Failed to load the price'],
      page_errors: ['TypeError: total is undefined'],
      trace: 'traces/pay.zip',
    },
  }),
];

export function manyCases(count: number): CaseResult[] {
  const passing = Array.from({ length: count - EVERY_KIND.length }, (_, index) =>
    sampleCase(`Product ${index + 1} can be bought`),
  );
  return [...passing, ...EVERY_KIND];
}
