import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { fileReport } from '../../../src/issues/file.ts';
import { readMarker } from '../../../src/issues/marker.ts';
import { trackerSettings } from '../../../src/issues/settings.ts';
import { afterFile } from '../cleanup.ts';
import { workspace } from '../cli.ts';
import { fakeGitHub } from '../fakes/github.ts';

export function failure(id = 'a1', fields = {}) {
  return {
    fingerprint: `tw:checkout:pay:${id}:mismatch`,
    class: 'mismatch',
    source: { kind: 'assertion', id, text: 'no dollars are shown', line: 21 },
    expected: "no 'USD' on the page",
    observed: 'Total: 49.00 USD',
    page_url: 'http://localhost:3000/checkout',
    confirmed: true,
    issues: [],
    ...fields,
  };
}

export function step(text, status = 'passed') {
  return { id: text, text, line: 1, status, resolved_by: 'page', healed: false, duration_ms: 1 };
}

export function testCase(failures, fields = {}) {
  return {
    id: 'pay',
    title: 'A German customer pays in euros',
    line: 12,
    tags: ['p0'],
    severity: 'critical',
    depends_on: [],
    status: failures.length > 0 ? 'failed' : 'passed',
    flaky: false,
    attempts: 2,
    duration_ms: 1,
    steps: [step('Open /checkout'), step("Click 'Place order'")],
    assertions: [],
    failures,
    ...fields,
  };
}

export function report({ failures = [failure()], cases = [testCase(failures)], ...run } = {}) {
  const count = (status) => cases.filter((result) => result.status === status).length;
  return {
    version: 1,
    model_calls: 0,
    run: {
      id: randomUUID(),
      url: 'https://ci.example/runs/1',
      commit: 'c0ffee1',
      branch: 'main',
      shard: '1/1',
      started_at: '2031-03-09T10:00:00.000Z',
      duration_ms: 1,
      interrupted: false,
      ...run,
    },
    totals: { passed: count('passed'), failed: count('failed'), broken: 0, skipped: 0, flaky: 0, healed: 0 },
    warnings: [],
    suites: [{ id: 'checkout', name: 'Checkout', file: 'checkout.yaml', base_url: 'http://localhost:3000', cases }],
  };
}

/** Files a report, and gives the outcomes of all its failures in order. */
export async function file(trackers, input = report(), { signal = new AbortController().signal, ...settings } = {}) {
  const filed = await fileReport(input, { trackers, fileOn: 'all', dryRun: false, out: '.', ...settings }, signal);
  const outcomes = filed.suites[0].cases.flatMap((result) => result.failures.flatMap(({ issues }) => issues));
  return { filed, outcomes, actions: outcomes.map(({ action }) => action), warnings: filed.warnings };
}

/** Lets no filer create its issue before all have looked for one, which is the worst case of a race. */
export function holdCreates(server, filers) {
  const waiting = [];
  server.before = (call) =>
    call === 'create' &&
    new Promise((resolve) => {
      if (waiting.push(resolve) === filers) for (const release of waiting) release();
    });
}

// Each tracker comes with the means to look at it, and change it, as a person would.

export async function onGitHub(options) {
  const github = await fakeGitHub(options);
  afterFile(github.close);
  const markerText = /(?<=^<!-- tracewire:marker ).*(?= -->)/m;
  const stored = (issue) => JSON.parse(markerText.exec(issue.body)?.[0] ?? 'null') ?? undefined;
  const markerOf = (issue) => (stored(issue)?.packed ? readMarker(stored(issue)).marker : stored(issue));
  const reasons = { closed: 'completed', not_planned: 'not_planned', duplicate: 'duplicate' };
  const statusOf = (issue) =>
    issue.state === 'open' ? 'open' : Object.keys(reasons).find((status) => reasons[status] === issue.state_reason);
  const trackers = [{ ...trackerSettings('github', '', github.env)[0], pauseMs: 1 }];
  const edit = (number, fields) => github.edit(github.issues[number - 1], fields(github.issues[number - 1]));
  return {
    github,
    server: github,
    trackers,
    file: (...rest) => file(trackers, ...rest),
    issues: () =>
      github.issues.map((issue) => ({
        ...issue,
        status: statusOf(issue),
        marker: markerOf(issue),
        severity: /severity:(\w+)/.exec(issue.labels.join())?.[1],
      })),
    setStatus: (number, status) =>
      edit(number, () => ({ state: status === 'open' ? 'open' : 'closed', state_reason: reasons[status] })),
    addForeign: () => github.add({ body: 'By a person' }),
    markDuplicate: (number, duplicateOf) =>
      edit(number, () => ({ state: 'closed', state_reason: 'duplicate', duplicateOf })),
    lock: (number) => edit(number, () => ({ locked: true })),
    remove: (number) => edit(number, () => ({ deleted: true })),
    editText: (number) =>
      edit(number, ({ body, labels }) => ({
        title: 'Wrong currency',
        labels: [...labels, 'payments'],
        body: `Seen in production too.\n\n${body}`,
      })),
    editMarker: (number, change) =>
      edit(number, (issue) => ({ body: issue.body.replace(markerText, JSON.stringify(change(markerOf(issue)))) })),
    copy: (number) => github.add({ ...github.issues[number - 1] }),
  };
}

export function onBoard() {
  const state = workspace();
  const folder = path.join(state, 'issues');
  const pathOf = (number) => path.join(folder, `${number}.md`);
  const names = () => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);
  const read = (number) => {
    const [, header, text] = /^---\n(.*?\n)---\n(.*)$/s.exec(fs.readFileSync(pathOf(number), 'utf8'));
    return { header: parse(header), text };
  };
  const edit = (number, fields, note = '') => {
    const { header, text } = read(number);
    fs.writeFileSync(pathOf(number), `---\n${JSON.stringify({ ...header, ...fields(header) })}\n---\n${note}${text}`);
  };
  const trackers = trackerSettings('local', state, {});
  return {
    state,
    names,
    pathOf,
    trackers,
    file: (...rest) => file(trackers, ...rest),
    issues: () =>
      names().map((_, index) => {
        const { header, text } = read(index + 1);
        const [body, ...comments] = text.split('\n### Comment\n\n');
        return { ...header, body, comments };
      }),
    setStatus: (number, status) => edit(number, () => ({ status })),
    markDuplicate: (number, original) => edit(number, () => ({ status: 'duplicate', duplicate_of: original })),
    editText: (number) =>
      edit(number, () => ({ title: 'Wrong currency', labels: ['payments'] }), 'Seen in production too.\n'),
    editMarker: (number, change) => edit(number, ({ marker }) => ({ marker: change(marker) })),
    copy: (number) => fs.copyFileSync(pathOf(number), pathOf(names().length + 1)),
  };
}
