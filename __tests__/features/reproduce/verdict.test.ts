import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { interpretReport } from '../../../src/features/reproduce/interpret.ts';
import { decideVerdict } from '../../../src/features/reproduce/verdict.ts';
import { suiteText } from '../../../src/features/reproduce/write-suite.ts';
import { parseSentence } from '../../../src/language/parse.ts';
import { literal, unfilled } from '../../../src/language/variables.ts';
import { SAMPLES, TRIALS } from '../../support/bug-report-samples.ts';

const interpret = (text) =>
  interpretReport(text.replace('URL', 'https://app.example/page'), undefined, (words) => words);

async function verdictOn(text, { before = [], added = [], now = [...before, ...added], statements = {}, ...rest }) {
  const { report, claims } = await interpret(text);
  return decideVerdict(report, claims, {
    path: '/page',
    before,
    now,
    otherTexts: [],
    hasReacted: before.join() !== now.join(),
    hasCrashed: false,
    failedRequests: [],
    errors: [],
    pageProblem: undefined,
    asksForPassword: false,
    statements: new Map(Object.entries(statements)),
    ...rest,
  });
}

test.for(TRIALS)('$name, on the $state page: $verdict', async ({ report, verdict, because = '', ...page }) => {
  expect(await verdictOn(report, page)).toEqual({ verdict, reason: expect.stringContaining(because) });
});

test.for(SAMPLES)('$name becomes a suite whose steps need no model', async ({ report: text, steps, checks }) => {
  const { report, claims } = await interpret(text);
  const script = { ...report, baseUrl: 'https://app.example', origins: [], claims: claims.claims };
  const [written] = parse(suiteText(script)).cases;
  expect(written.steps).toEqual(steps);
  expect((written.expect ?? []).map(({ assert }) => assert)).toEqual(checks);
  expect(steps.filter((step) => !parseSentence(literal(step), unfilled))).toEqual([]);
});

test.for([
  ['Seen in Safari', 'speaks of Safari'],
  ['It only happens for new customers', 'a condition that was not set up'],
  ['Preconditions: dark mode', 'preconditions were not set up'],
])('"%s" keeps a healthy page from counting as a fix', async ([remark, because]) => {
  const text = 'Steps:\n1. Open URL\n2. Click Pay\n\nExpected: it says "Paid"\nActual: it says "Card declined"';
  expect(await verdictOn(text, { added: ['Paid'] })).toMatchObject({ verdict: 'not_reproduced' });
  expect(await verdictOn(`${remark}\n\n${text}`, { added: ['Paid'] })).toEqual({
    verdict: 'could_not_tell',
    reason: expect.stringContaining(because),
  });
});

test.for([
  ['NaN', 'Finance'],
  ['$5', 'Now $5.50'],
  ['Valid', 'Not valid'],
])('the symptom "%s" is not found in "%s"', async ([symptom, line]) => {
  const text = `1. Open URL\n2. Click Go\n\nActual: it says "${symptom}"`;
  expect((await verdictOn(text, { added: [symptom] })).verdict).toBe('reproduced');
  expect((await verdictOn(text, { added: [line] })).verdict).not.toBe('reproduced');
});

test('an issue form with no steps says what it lacks', async () => {
  const text = '### What happened?\n\nThe numbers on URL are wrong\n\n### Steps to reproduce\n\n_No response_';
  expect(await interpret(text)).toMatchObject({
    report: { steps: [] },
    missing: ['the steps, as a list', 'the expected result', "the page's exact words, in quotes"],
  });
});
