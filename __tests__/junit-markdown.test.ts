import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { junitXml } from '../src/report/junit.ts';
import { markdownSummary } from '../src/report/markdown.ts';

const failure = (fields = {}) => ({
  fingerprint: 'tw:shop:pay:a1:mismatch',
  class: 'mismatch',
  source: { kind: 'assertion', id: 'a1', text: 'no dollars', line: 9 },
  expected: 'no USD',
  observed: '53.90 USD',
  page_url: null,
  issues: [],
  ...fields,
});

const result = (status, fields = {}) => ({
  id: status,
  title: status,
  line: 3,
  status,
  duration_ms: 1500,
  failures: ['failed', 'broken'].includes(status) ? [failure()] : [],
  ...fields,
});

const reportOf = (...cases) => ({
  run: { duration_ms: 2000, started_at: '2031-03-09T00:00:00.000Z' },
  totals: { failed: cases.filter(({ status }) => status === 'failed').length },
  warnings: [],
  suites: [{ id: 'shop', name: 'Shop', file: 'shop.yaml', base_url: null, cases }],
});

describe('junit.xml', () => {
  const parse = (xml) => new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites;

  test('each status has its element and its count', () => {
    const flaky = result('passed', { flaky: true, flaky_failures: [failure()] });
    const cases = [result('passed'), result('failed'), result('broken'), result('skipped'), flaky];
    const root = parse(junitXml(reportOf(...cases)));
    expect(root).toMatchObject({ tests: '5', failures: '1', errors: '1', skipped: '1', time: '2.000' });
    const children = root.testsuite.testcase.map((element) =>
      ['failure', 'error', 'skipped', 'flakyFailure'].filter((name) => name in element),
    );
    expect(children).toEqual([[], ['failure'], ['error'], ['skipped'], ['flakyFailure']]);
    expect(root.testsuite.testcase[1].failure['#text']).toContain('shop.yaml:9: no dollars\nExpected: no USD');
  });

  test.each(['true', `<a href="x">&amp; 'y' ]]> 🫖`])('the title %s comes back as it went in', (title) => {
    expect(parse(junitXml(reportOf(result('failed', { title })))).testsuite.testcase.name).toBe(title);
  });

  test('it is valid whatever the page holds', () => {
    const awkward = fc.constantFrom('\0', '\x1b', '\ud800', '\uffff', '<', '&', '"', ']]>', '\n', 'a');
    fc.assert(
      fc.property(fc.string({ unit: awkward }), (text) => {
        const xml = junitXml(reportOf(result('failed', { title: text, failures: [failure({ observed: text })] })));
        expect(XMLValidator.validate(xml)).toBe(true);
        for (const forbidden of ['\0', '\x1b', '\ud800', '\uffff']) expect(xml).not.toContain(forbidden);
      }),
    );
  });
});

describe('the job summary', () => {
  test('page text cannot close its code block', () => {
    const summary = markdownSummary(reportOf(result('failed', { failures: [failure({ observed: '\n````\n<img>' })] })));
    expect(summary.match(/^`````text\n(.*?)^`````$/ms)[1]).toContain('<img>');
  });

  test('a title is text, and stays in its table cell', () => {
    const summary = markdownSummary(reportOf(result('passed', { title: 'a | <b>\n![c](d)' })));
    expect(summary).toContain('| a \\| \\<b\\> \\!\\[c\\](d) | ✅ passed | 1.5 s |');
  });

  test('a huge run is cut between blocks to 1 MiB, and says so', () => {
    const failed = result('failed', { failures: [failure({ observed: '€'.repeat(100_000) })] });
    const summary = markdownSummary(reportOf(...Array(500).fill(failed)));
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
    expect(summary).toMatch(/^## Tracewire: 500 failed/);
    expect(summary).toMatch(/```\n+_The rest did not fit/);
  });
});
