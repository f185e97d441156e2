import { expect, test } from 'vitest';
import { markdownSummary } from '../../src/report/markdown.ts';
import { failure, reportOf, result } from '../support/results.ts';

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
  const report = reportOf(
    ...Array.from({ length: 99 }, (_, index) => ({ ...known, id: `known-${index}` })),
    failing({ observed }, 'newest'),
  );
  const stages = [1024 * 1024, 200_000, 65_535, 5000].map((bytes) => {
    const summary = markdownSummary(report, { bytes });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(bytes);
    expect(summary).toMatch(/^## Tracewire: 100 failed\s+(###|-) ❌ newest/);
    return ['| Case |', '**Expected:**', 'The rest did not fit'].filter((part) => summary.includes(part));
  });
  expect(stages).toEqual([['| Case |', '**Expected:**'], ['**Expected:**'], [], ['The rest did not fit']]);
});
