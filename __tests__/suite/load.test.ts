import path from 'node:path';
import { expect, test } from 'vitest';
import { UsageError } from '../../src/shared/errors.ts';
import { loadSuites } from '../../src/suite/load.ts';
import { workspace } from '../support/cli.ts';

const HEAD = 'base_url: https://shop.example.com\n';
const oneCase = (lines) => `${HEAD}cases:\n  - id: a\n${lines.map((line) => `    ${line}\n`).join('')}`;
const withCheck = (check) => oneCase(['expect:', `  - check: ${check}`]);

/** The message with which loading is refused. A UsageError is what makes the CLI exit 3. */
async function refusalOf(files, patterns = ['a.yaml']) {
  const dir = workspace(files);
  const paths = patterns.map((pattern) => path.join(dir, pattern));
  const error = await loadSuites(paths, { baseUrl: undefined, env: { HOME: '/home/ada' } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

test.each([
  [oneCase(['steps: [Reload]', 'expct: []']), "5: unknown key 'expct'; did you mean 'expect'?"],
  [withCheck('{ kind: visible_txt, contains: a }'), "5: 'kind' cannot be 'visible_txt'; did you mean 'visible_text'?"],
  [withCheck('{ kind: url, path: /a }'), "5: unknown key 'path'; did you mean 'path_is'?"],
  [oneCase(['steps:', '  - mock: { url: /a, status: 99 }']), "5: 'status' must be a status from 200 to 599"],
  [oneCase(['steps:', '  - mock: { url: /a, abort: true, body: b }']), "5: a mock with 'abort' gives no answer"],
  [oneCase(['steps:', '  - mock: { url: "/a{b" }']), "5: 'url' has braces that are nested or not in pairs"],
  [oneCase(['steps:', '  - mock: { url: /a, delay: soon }']), "5: 'delay' must be a number of seconds from 0 to 3600"],
  [oneCase(['steps:', '  - mock: { url: /a, body: ["${b}"] }']), '5: ${b} is not a fixture'],
  [`clock: 2031-02-30T10:00:00Z\n${oneCase(['steps: [Reload]'])}`, "1: 'clock' must be a date and time with its zone"],
  [
    `permissions: [camra]\n${oneCase(['steps: [Reload]'])}`,
    "1: an entry of 'permissions' cannot be 'camra'; did you mean 'camera'?",
  ],
  [
    `geolocation: { latitude: 91, longitude: 0 }\n${oneCase(['steps: [Reload]'])}`,
    "1: 'latitude' must be a number from -90 to 90",
  ],
  [`color_scheme: black\n${oneCase(['steps: [Reload]'])}`, "1: 'color_scheme' cannot be 'black'"],
  [withCheck('{ kind: url }'), "5: this url check needs 'path_is' or 'contains'"],
  [withCheck('{ kind: count, selector_hint: li, equals: few }'), "5: 'equals' must be a whole number"],
  [withCheck('{ absent_text: [] }'), '5: this absent_text check needs at least one text'],
  [oneCase(['steps:', '  - { id: s1 }']), "5: a step needs one of 'do', 'request' and 'mock'"],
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
])('mistake %# is named with its file, line and cause', async (text, message) => {
  expect(await refusalOf({ 'a.yaml': text })).toContain(`a.yaml:${message}`);
});

test.each([
  [`${oneCase(['steps: [Reload]'])}#${'x'.repeat(2 ** 21)}`, 'more than the limit of 2097152'],
  [`${HEAD}cases:\n${'  - { title: a }\n'.repeat(5001)}`, '5001 cases are more than the limit of 5000'],
  [
    `x-0: &a0 [a]\n${[...'123456789'].map((n) => `x-${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]\n`).join('')}cases: *a9`,
    'the limit',
  ],
  ['cases: &self [*self]', 'the limit'],
])('suite %# is past a limit', async (text, message) => {
  expect(await refusalOf({ 'a.yaml': text })).toContain(message);
});

test('a file that is not there is refused', async () => {
  expect(await refusalOf({}, ['b.yaml'])).toMatch(/^there is no file or folder '.*b\.yaml'$/);
});

test('two suites cannot share an id, however deep in a folder one lies', async () => {
  const suite = oneCase(['steps: [Reload]']);
  const files = { 'a.yaml': suite, 'more/deep/a.tripwire.yml': suite };
  expect(await refusalOf(files, ['a.yaml', 'more'])).toContain("a.yaml also has the id 'a'");
});
