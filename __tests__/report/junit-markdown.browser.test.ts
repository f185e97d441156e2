import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { junitXml } from '../../src/report/junit.ts';
import { markdownSummary } from '../../src/report/markdown.ts';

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
  steps: [],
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

describe('the Markdown summary', () => {
  const failing = (fields, title = 'pay') => result('failed', { title, failures: [failure(fields)] });
  const outsideCode = (markdown) => markdown.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/gs, '');

  test.each([1_000_000, 900])('in %i bytes, page text cannot mention, link or add HTML', (bytes) => {
    const text = '@team #12 <img> ```` ![c](d) <!-- x';
    const diagnosis = { server_error: text, suspected_cause: text, suggested_fix: text, evidence: [text] };
    const report = reportOf(...Array(3).fill(failing({ observed: text, hint: text, diagnosis }, text)));
    const summary = markdownSummary({ ...report, warnings: [text] }, { bytes });
    expect(summary).toContain('<img>');
    expect(outsideCode(summary)).not.toMatch(/@|#12|<|!\[/);
  });

  test('a title stays in its table cell', () => {
    const summary = markdownSummary(reportOf(result('passed', { title: 'a | <b>\nc' })));
    expect(summary).toContain('| a `∣` `<b>` c | ✅ passed | 1.5 s |');
  });

  test.each([
    [[{ action: 'opened' }], ['**New**']],
    [[{ action: 'skipped', reason: 'only the default branch files' }], ['**New**']],
    [[{ action: 'error', known_on_default_branch: true }], ['**Already known on the default branch**']],
    [[{ action: 'error' }], null],
    [[], null],
  ])('the outcomes %j read as %j', (issues, words) => {
    expect(markdownSummary(reportOf(failing({ issues }))).match(/\*\*(New|Already).*?\*\*/g)).toEqual(words);
  });

  test('it shrinks in stages, and leaves failures out only at the last, the known ones first', () => {
    const observed = '€'.repeat(100_000);
    const known = failing({ observed, issues: [{ action: 'commented', known_on_default_branch: true }] });
    const report = reportOf(...Array(99).fill(known), failing({ observed }, 'newest'));
    const stages = [1024 * 1024, 200_000, 65_535, 5000].map((bytes) => {
      const summary = markdownSummary(report, { bytes });
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(bytes);
      expect(summary).toMatch(/^## Tracewire: 100 failed\s+(###|-) ❌ newest/);
      return ['| Case |', '**Expected:**', 'The rest did not fit'].filter((part) => summary.includes(part));
    });
    expect(stages).toEqual([['| Case |', '**Expected:**'], ['**Expected:**'], [], ['The rest did not fit']]);
  });
});
