import { expect } from 'vitest';
import { inOneRun, PASSING } from '../support/suite.ts';

const testSuite = inOneRun({ args: PASSING });

const page = `<label>Café <input oninput="out.textContent = 'Total: ' + this.value + ' Order #12'"></label><p id="out"></p>`;
const clean = `fixtures: { postcode: 01067 }
cases:
  - title: Café
    steps:
      - Type \${postcode} into 'Café'
      - Expect 'Total: 01067'
      - Expect 'Order #12'  # a comment
      - Expect 'Order #12'
    expect:
      - { assert: "it's there", check: { kind: field_value, selector_hint: Café, equals: 01067 } }
      - check:
          kind: visible_text
          contains: "Total"
`;
const outline = ({ cases }) =>
  Object.values(cases).map((c) => [
    c.id,
    c.status,
    ...[...c.steps, ...c.assertions].map(({ id, line }) => `${line} ${id}`),
  ]);

const SPELLINGS = [
  ['clean', clean],
  ['with a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  ['with decomposed accents', clean.normalize('NFD')],
  [
    'with curly quotes',
    clean
      .replace(/'(.*?)'/g, '‘$1’')
      .replace(/"(.*?)"/g, '“$1”')
      .replaceAll("'", '’'),
  ],
];

for (const [index, [name, suite]] of SPELLINGS.entries()) {
  testSuite(
    `a suite file runs the same when it is written: ${name}`,
    { id: `s${index}`, routes: { '/': page }, suite },
    (run) => {
      expect(outline(run)).toEqual([
        [
          'café',
          'passed',
          '5 type-postcode-into-café',
          '6 expect-total-01067',
          '7 expect-order-12',
          '8 expect-order-12-2',
          '10 it-s-there',
          '11 visible-text-total',
        ],
      ]);
    },
  );
}
