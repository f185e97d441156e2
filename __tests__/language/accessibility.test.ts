import fs from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { describeViolations } from '../../src/engine/accessibility/wording.ts';
import { RULE_IDS } from '../../src/language/accessibility-rules.ts';
import { singleChecks } from '../../src/language/check-words.ts';
import { parseAssertion, parseSentence } from '../../src/language/parse.ts';
import { unfilled } from '../../src/language/variables.ts';

const rules = axe.getRules();
const table = fs.readFileSync('docs/accessibility.md', 'utf8').match(/^\| To check.*?\n\n/ms)[0];

test("the known rule ids are axe-core's", () => {
  expect(RULE_IDS).toEqual(rules.map(({ ruleId }) => ruleId).sort());
});

test.each([...table.matchAll(/`(.+?)`/g)].map(([, sentence]) => sentence))(
  '"%s" is a step and an assertion',
  (text) => {
    const { checks } = parseAssertion(text, unfilled);
    const ignore = text.split('ignoring ')[1]?.split(/, | and /) ?? [];
    expect(checks.flatMap(singleChecks).at(-1)).toMatchObject({ kind: 'accessible', ignore });
    expect(parseSentence(text, unfilled).map(({ options }) => options[0].check)).toEqual(checks);
  },
);

test.each([
  'The Orders page is accessible',
  'The Save button is accessible',
  'The site is accessible',
  'The form is Accessible',
  'Expect no Accessibility issues',
  'The page is not accessible',
  'The page is accessible to guests',
])('"%s" is no accessibility check', (text) => {
  expect(JSON.stringify(parseAssertion(text, unfilled) ?? '')).not.toContain('"kind":"accessible"');
});

test.each(['list, button-name', "'list' and 'button-name'", 'list, and button-name', 'the rules list and button-name'])(
  'the list in "ignoring %s" stays whole, and a further clause stays apart',
  (list) => {
    const clauses = parseSentence(`The page is accessible, ignoring ${list}, then click Save`, unfilled);
    expect(clauses.map(({ options }) => options[0])).toMatchObject([
      { check: { kind: 'accessible', ignore: ['list', 'button-name'] } },
      { type: 'click' },
    ]);
  },
);

test.each([1, 8, 25, 70])('a failure of %i rules names them all within its limit', (count) => {
  const elements = Array(5).fill('x'.repeat(300));
  const broken = rules
    .slice(0, count)
    .map(({ ruleId, help }) => ({ id: ruleId, help, impact: 'serious', count: 9, elements }));
  const text = describeViolations(broken);
  expect(text.length).toBeLessThanOrEqual(2000);
  for (const { id } of broken) expect(text).toContain(`${id} (`);
});
