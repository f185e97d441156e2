// Runs the manual's example suites against the example shop. An example is a code block that starts with its file's name.
import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startShop } from '../examples/shop/shop.ts';
import { tracewire, workspace } from './support/cli.ts';
import { PASSING } from './support/suite.ts';

const PAGES = ['own-sentences', 'cases', 'users', 'mocks', 'plugins', 'accessibility'];

const blocksOf = (page) => [
  ...fs.readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```\w+\n((?:#|\/\/) (tests\/\S+)\n.*?)```/gs),
];
const files = Object.fromEntries(PAGES.flatMap(blocksOf).map(([, text, name]) => [name, text]));

let shop = {};
let run = {};
beforeAll(async () => {
  shop = await startShop({ port: 0, bug: false, log: () => undefined });
  run = await tracewire(workspace({ ...files, 'tracewire.config.yaml': 'plugins: [tests/plugin.mjs]' }), [
    'run',
    'tests',
    '--base-url',
    shop.url,
    ...PASSING,
    '--workers',
    '3',
  ]);
});
afterAll(() => shop.close());

test.each(Object.keys(files).filter((name) => name.endsWith('.tripwire.yaml')))('%s passes', (file) => {
  const cases = run.report?.suites.find((suite) => suite.file === file)?.cases ?? [];
  const unskipped = cases.filter(({ skip_reason }) => !files[file].includes(`skip: ${skip_reason}`));
  expect([...new Set(unskipped.map(({ status }) => status))], run.stdout + run.stderr).toEqual(['passed']);
});
