import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const PREFIX = path.resolve(import.meta.dirname, '../../.cache/dockerfile-utils');
const LINTER = path.join(PREFIX, 'node_modules/dockerfile-utils');

interface Linter {
  validate(content: string): { message: string; range: { start: { line: number } } }[];
}

/** Runs dockerfile-utils as a library, since its command exits 0 after a warning. */
export function lint(file: string): void {
  if (!fs.existsSync(LINTER)) {
    execFileSync('npm', ['install', '--prefix', PREFIX, '--no-audit', '--no-fund', 'dockerfile-utils@0.16.3'], {
      stdio: 'inherit',
    });
  }
  const linter: Linter = createRequire(import.meta.url)(LINTER);
  const findings = linter
    .validate(fs.readFileSync(file, 'utf8'))
    .map(({ message, range }) => `${file}:${range.start.line + 1}: ${message}`);
  assert.equal(findings.length, 0, findings.join('\n'));
}
