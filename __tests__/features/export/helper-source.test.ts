import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readHelpers } from '../../../scripts/export-helpers.ts';
import { withHelpers } from '../../../src/features/export/helper-source.ts';

function sourceOf(files) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-helpers-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.mkdirSync(path.join(dir, 'helpers'));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(dir, 'helpers', name), text);
  return readHelpers(path.join(dir, 'helpers'));
}

const FILES = {
  '../engine.ts': `import { EOL } from 'a-package';
import { BANG, DOT } from './signs.ts';
export const SUFFIX = BANG + DOT;
export const LINE = SUFFIX + EOL;`,
  '../signs.ts': "export const [BANG, DOT] = '!.';",
  'settings.ts': 'export const LIMIT = 3;\nexport declare const base: string;',
  'steps.ts': `// About this file.
import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SUFFIX } from '../engine.ts';
import { base, LIMIT } from './settings.ts';

let current: Page;

/** Waits. */
export function wait(page: Page) {
  [current] = [page];
  return sleep(LIMIT, base + SUFFIX + page.unused);
}

export const unused = () => randomUUID();`,
};

test('a test gets the declarations and imports that it uses, directly or not, and no others', () => {
  const settings = { base: "const base = 'http://app';", other: 'const other = 1;' };
  expect(withHelpers("wait(tab, 'unused').unused;", settings, sourceOf(FILES))).toBe(
    `import { type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';

const LIMIT = 3;

const base = 'http://app';

wait(tab, 'unused').unused;

const [BANG, DOT] = '!.';

const SUFFIX = BANG + DOT;

let current: Page;

/** Waits. */
function wait(page: Page) {
  [current] = [page];
  return sleep(LIMIT, base + SUFFIX + page.unused);
}`,
  );
});

test.each([
  ['a name that two modules declare', 'const current = 1;', 'current has two meanings'],
  ['code of the engine that needs a package', "import { LINE } from '../engine.ts';", 'EOL of '],
])('the build refuses %s', (_, text, message) => {
  expect(() => sourceOf({ ...FILES, 'more.ts': text })).toThrow(message);
});
