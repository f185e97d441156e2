import { expect, test } from 'vitest';
import { withCase } from '../../src/suite/add-case.ts';
import { Source } from '../../src/suite/source.ts';

const testCase = { id: 'new', steps: ["Expect 'Total: 5'", 'Open issue #12', { do: 'Type ${PIN}', secret: true }] };
const addition = { testCase, env: { PIN: '${PIN}' }, head: { base_url: 'http://app.test' } };
const dataOf = (text) => new Source('a.yaml', text.replace('\ufeff', '')).data;
const READ = { ...testCase, steps: [...testCase.steps.slice(0, 2), { do: 'Type ${PIN}', secret: 'true' }] };

test.each([
  [
    'comments',
    "# top\nsuite: A # name\n\n# the cases\ncases:\n  - id: a\n    steps:\n      - Expect 'a: b' # why\n\n# after\nlocale: de\n",
  ],
  ['a list at the margin, and no last line end', 'env:\n    A: ${A}\ncases:\n- id: a\n  steps: [Reload]'],
  ['Windows line ends', '\ufeffcases:\r\n  - { id: a, steps: [Reload] }\r\n'],
  ['flow style', 'env: {}\ncases: [{ id: a, steps: [Reload] }, ] # all\n'],
  ['JSON', '{\n "cases": [\n  {"id": "a", "steps": ["Reload"]}\n ]\n}'],
  ['empty keys', 'env: # none yet\ncases:\n'],
  ['anchors and a block text', 'x-s: &s [Reload]\ncases:\n  - id: a\n    steps: *s\n    title: >\n      Long\n'],
  ['only a comment', '# yaml-language-server: $schema=s.json\n'],
])('a case is added to a file with %s, and nothing of it is lost', (_, text) => {
  const edited = withCase('a.yaml', text, addition);
  expect(dataOf(edited)).toMatchObject({ env: { PIN: '${PIN}' }, cases: [...(dataOf(text).cases || []), READ] });
  let at = 0;
  for (const character of edited) if (character === text[at]) at++;
  expect(at).toBe(text.length);
  expect(/(?<!\r)\n/.test(edited)).toBe(!text.includes('\r\n'));
});

test('a case that is saved again takes the place of its earlier self', () => {
  const text = 'cases:\n  - id: new\n    steps:\n      - Reload\n  # next\n  - { id: z, steps: [Reload] }\n';
  const edited = withCase('a.yaml', text, addition, 'new');
  expect(dataOf(edited).cases).toEqual([READ, { id: 'z', steps: ['Reload'] }]);
  expect(edited).toContain('  # next\n');
});

test('a file whose cases are an alias is left alone', () => {
  expect(() => withCase('a.yaml', 'x-c: &c [{ id: a }]\ncases: *c\n', addition)).toThrow('a.yaml');
});
