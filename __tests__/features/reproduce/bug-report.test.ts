import { expect, test } from 'vitest';
import { readBugReport } from '../../../src/features/reproduce/bug-report.ts';

test('each heading of a template fills its own part', () => {
  const text = `# Pay fails
### Preconditions
A full cart
### Steps to reproduce
1. Open https://shop.example/cart.
2. Click Pay
### Expected behaviour
A receipt
### Actual behaviour
An error
### Anything we forgot to ask
Thanks
### Browser
Firefox`;
  expect(readBugReport(text)).toMatchObject({
    title: 'Pay fails',
    url: 'https://shop.example/cart',
    preconditions: 'A full cart',
    steps: ['Open https://shop.example/cart.', 'Click Pay'],
    expected: 'A receipt',
    actual: 'An error',
    environment: 'Firefox',
  });
});

test.for([
  ['numbers', '1. Open /a\n2. Click Go'],
  ['numbers on one line', '1) Open /a 2) Click Go'],
  ['a task list', '- [ ] Open /a\n- [x] Click Go'],
  ['bullets from a word processor', '• Open /a\n• Click Go'],
  ['a wrapped item', '1. Open /a\n2. Click\n   Go'],
  ['arrows', 'Steps: Open /a -> Click Go'],
  ['bare lines', '**Steps**\nOpen /a\nClick Go'],
  ["Jira's list", 'h3. Steps\n# Open /a\n# Click Go'],
  ['a table', '| # | Step |\n|---|---|\n| 1 | Open /a |\n| 2 | Click Go |'],
  ['a list with a remark in it', 'Steps:\n- Open /a\n- Note: it is slow\n- Click Go'],
])('steps are read from %s', ([, text]) => {
  expect(readBugReport(text).steps).toEqual(['Open /a', 'Click Go']);
});

test.for([
  ['backticks', '```\nExpected: 1\n# of tries: 2\n```'],
  ['tildes', '~~~log\nExpected: 1\n~~~'],
  ['an indented fence', '- the log has\n    ```\n    Expected: 1\n    ```'],
  ['a fence in <details>', '<details>\n```\nExpected: 1\n```\n</details>'],
  ['a fence that holds a shorter one', '````\n```\nExpected: 1\n````'],
])('code in %s holds no headings', ([, code]) => {
  expect(readBugReport(`Steps:\n1. Open /a\n\nActual:\n${code}\nExpected: 2`)).toMatchObject({
    actual: code,
    expected: '2',
  });
});

test("a template's comments and images are dropped, except in quotes", () => {
  const text = '<!-- Steps:\n1. Example -->\n1. Type "<!-- hi -->" into Note ![shot](a.png)\n2. Click {{Save}}';
  expect(readBugReport(text).steps).toEqual(['Type "<!-- hi -->" into Note', 'Click `Save`']);
});

test('long lines and long results are cut', () => {
  const { steps, actual } = readBugReport(`1. ${'a'.repeat(5000)}\n\nActual:\n${'log line\n'.repeat(1000)}`);
  expect([steps[0].length, actual.length]).toEqual([597, 4000]);
});
