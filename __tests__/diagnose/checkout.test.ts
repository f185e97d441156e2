import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fileInCheckout } from '../../src/diagnose/checkout.ts';

let outside: string;
let root: string;

beforeAll(() => {
  outside = mkdtempSync(join(tmpdir(), 'checkout-'));
  root = join(outside, 'repo');
  const files = `apps/web/src/geo.ts apps/web/src/cart.ts apps/api/src/cart.ts apps/web/app/[id]/page.tsx tools/index.js
      src/main/java/com/acme/Lookup.java handler.py node_modules/pg/pool.js .git/hook.js ../private/notes.ts`;
  for (const file of files.split(/\s+/)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), 'one\ntwo\nthree\n');
  }
  symlinkSync(join(outside, 'private'), join(root, 'linked'));
  symlinkSync(join(outside, 'private/notes.ts'), join(root, 'notes.ts'));
});
afterAll(() => rmSync(outside, { recursive: true }));

test.each([
  ['/app/src/geo.ts', 'apps/web/src/geo.ts'],
  ['file:///srv/api/src/cart.ts', 'apps/api/src/cart.ts'],
  ['C:\\shop\\web\\src\\cart.ts', 'apps/web/src/cart.ts'],
  ['com/acme/Lookup.java', 'src/main/java/com/acme/Lookup.java'],
  ['/var/task/handler.py', 'handler.py'],
  ['app/[id]/page.tsx', 'apps/web/app/[id]/page.tsx'],
  ['/app/src/cart.ts', undefined],
  ['/app/billing/index.js', undefined],
  ['org/other/Lookup.java', undefined],
  ['/app/src/g*.ts', undefined],
  ['pg/pool.js', undefined],
  ['/app/node_modules/kit/src/geo.ts', undefined],
  ['hook.js', undefined],
  ['../private/notes.ts', undefined],
  ['linked/notes.ts', undefined],
  ['', undefined],
])('%j is %s', async (file, expected) => {
  expect(await fileInCheckout(file, 3, root)).toBe(expected);
});

test('the line must exist', async () => {
  expect(await fileInCheckout('/app/src/geo.ts', 4, root)).toBeUndefined();
  expect(await fileInCheckout('/app/src/geo.ts', 0, root)).toBeUndefined();
});

test('a server that ran in the checkout needs no guess', async () => {
  expect(await fileInCheckout(join(root, 'handler.py'), 1, root)).toBe('handler.py');
});
