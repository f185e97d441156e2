import { describe, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { runSuite } from '../support/suite.ts';

const HEAD = 'base_url: http://127.0.0.1:9\n';
const oneCase = (lines) => `${HEAD}cases:\n  - id: a\n${lines.map((line) => `    ${line}\n`).join('')}`;
const withCheck = (check) => oneCase(['expect:', `  - check: ${check}`]);
// A browser that cannot start shows that none was needed.
const env = { TRACEWIRE_BROWSER_PATH: process.execPath };

describe('a wrong suite exits 3, naming file, line and cause', () => {
  test.each([
    [oneCase(['steps: [Reload]', 'expct: []']), "5: unknown key 'expct'; did you mean 'expect'?"],
    [
      withCheck('{ kind: visible_txt, contains: a }'),
      "5: 'kind' cannot be 'visible_txt'; did you mean 'visible_text'?",
    ],
    [withCheck('{ kind: url, path: /a }'), "5: unknown key 'path'; did you mean 'path_is'?"],
    [withCheck('{ kind: url }'), "5: this url check needs 'path_is' or 'contains'"],
    [withCheck('{ kind: count, selector_hint: li, equals: few }'), "5: 'equals' must be a whole number"],
    [withCheck('{ absent_text: [] }'), '5: this absent_text check needs at least one text'],
    [oneCase(['steps:', '  - { id: s1 }']), "5: a step needs either 'do' or 'request'"],
    [
      oneCase(['steps:', '  - { do: Type a, then press Enter }']),
      "5: unknown key 'then press Enter'; inside { } a comma ends a value",
    ],
    [
      oneCase(['steps:', '  - Enter ${emial}']).replace('cases', 'fixtures: { email: a }\ncases'),
      "6: ${emial} is not a fixture, an env or vars entry, or an earlier capture; did you mean 'email'?",
    ],
    [
      oneCase(['steps:', '  - Enter ${HOME}']),
      '5: ${HOME} is not a fixture, an env or vars entry, or an earlier capture; to take it from the environment',
    ],
    [`env: { KEY: "\${NOT_SET}" }\n${oneCase(['steps: [Reload]'])}`, '1: the environment variable NOT_SET is not set'],
    [oneCase(['steps: [Reload]', 'depends_on: b']), "5: depends_on names 'b', which is no case of this suite"],
    [
      `${oneCase(['steps: [Reload]', 'depends_on: b'])}  - { id: b, depends_on: a, steps: [Reload] }`,
      '6: cases depend on each other in a circle: a → b → a',
    ],
    [`${oneCase(['steps: [Reload]'])}  - { id: a, steps: [Reload] }`, "5: another case has the id 'a', on line 3"],
    [oneCase(['title: Nothing']), "3: a case needs 'steps' or 'expect'"],
    [oneCase(['steps:', '  - Upload cv.pdf']), "5: there is no file 'cv.pdf' to upload"],
    [oneCase(['steps:', "  - 'Saved' is shown"]), '5: not valid YAML'],
    [oneCase(['steps: [Reload]', "capture: { name: a, matches: '(' }"]), "5: 'matches' is not a regular expression"],
    [`timezone: Berlin\n${oneCase(['steps: [Reload]'])}`, "1: 'Berlin' is not a timezone such as Europe/Berlin"],
    [oneCase(['steps: [Reload]']).replace(HEAD, ''), '1: there is no address to test'],
    ['', '1: a suite file is empty'],
    [Buffer.from('suite: café', 'latin1'), '1: the file is not UTF-8 text'],
  ])('mistake %#', async (text, message) => {
    const run = await tracewire(workspace({ 'a.yaml': text }), ['run', 'a.yaml'], { env });
    expect(run.stderr).toContain(`a.yaml:${message}`);
    expect(run.code).toBe(3);
  });

  test.each([
    [`${oneCase(['steps: [Reload]'])}#${'x'.repeat(2 ** 21)}`, 'more than the limit of 2097152'],
    [`${HEAD}cases:\n${'  - { title: a }\n'.repeat(5001)}`, '5001 cases are more than the limit of 5000'],
    [
      `x-0: &a0 [a]\n${[...'123456789'].map((n) => `x-${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]\n`).join('')}cases: *a9`,
      'the limit',
    ],
    ['cases: &self [*self]', 'the limit'],
  ])('past a limit: %#', async (text, message) => {
    const run = await tracewire(workspace({ 'a.yaml': text }), ['check', 'a.yaml']);
    expect(run.stderr).toContain(message);
    expect(run.code).toBe(3);
  });
});

test.each([
  [['run', 'a.yaml', '--timeout', 'soon'], "timeout is 'soon'"],
  [['run', 'a.yaml', '--base-url', 'example.com'], "base-url is 'example.com'"],
  [['run', 'a.yaml', '--out', 'a.yaml'], "out is 'a.yaml'"],
  [['run', 'a.yaml', '--retires', '2'], 'Did you mean --retries?'],
  [['run', 'b.yaml'], "there is no file or folder 'b.yaml'"],
  [['run', 'a.yaml', 'more'], "a.yaml also has the id 'a'"],
])('a wrong command line exits 3: %s', async (args, message) => {
  const suite = oneCase(['steps: [Reload]']);
  const run = await tracewire(workspace({ 'a.yaml': suite, 'more/deep/a.tripwire.yml': suite }), args, { env });
  expect(run.stderr).toContain(message);
  expect(run.code).toBe(3);
});

test('--help and --version', async () => {
  expect(await tracewire(workspace(), ['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('test-url'),
  });
  expect(await tracewire(workspace(), ['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test('check names the sentences beyond the grammar, and needs no environment', async () => {
  const text = `env: { KEY: "\${NOT_SET}" }\nx-note: anything\n${oneCase(['steps:', '  - Click Pay', '  - Buy the cheapest thing', 'expect: [the tone is polite]'])}`;
  const run = await tracewire(workspace({ 'a.yaml': text }), ['check', 'a.yaml']);
  expect(run.code).toBe(0);
  expect(run.stdout).toBe(
    'a.yaml: valid, 1 case, 2 sentences would need a model\n  a.yaml:8: Buy the cheapest thing\n  a.yaml:9: the tone is polite\n',
  );
});

describe('a file as people save or type it', () => {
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

  test.each([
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
  ])('%s', async (_, text) => {
    expect(outline(await runSuite({ '/': page }, text))).toEqual([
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
  });
});
