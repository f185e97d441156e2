import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { logMask } from '../../shared/log-mask.ts';
import { clip } from '../../shared/text.ts';

const TAIL = { bytes: 64 * 1024, lines: 40, lineLength: 500 };

/** What the app prints. It may hold secrets, so it is kept in a private temporary folder and never under `out`. */
export class ServerOutput {
  readonly #folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-server-'));
  readonly file = path.join(this.#folder, 'output.log');
  readonly descriptor = fs.openSync(this.file, 'a+');

  /** The last lines, for the end of a message. */
  describe(redact: (text: string) => string): string {
    const start = Math.max(0, fs.fstatSync(this.descriptor).size - TAIL.bytes);
    const buffer = Buffer.alloc(TAIL.bytes);
    const text = buffer.toString('utf8', 0, fs.readSync(this.descriptor, buffer, 0, TAIL.bytes, start));
    // A line that was cut could begin inside a secret.
    const whole = stripVTControlCharacters(start > 0 ? text.replace(/^[^\n]*/, '') : text).trim();
    if (!whole) return start > 0 ? 'Its last line is too long to show.' : 'It printed nothing.';
    const lines = logMask()(redact(whole)).split(/\r?\n/).slice(-TAIL.lines);
    return ['Its output ends with:', ...lines.map((line) => `  | ${clip(line, TAIL.lineLength)}`)].join('\n');
  }

  remove(): void {
    fs.closeSync(this.descriptor);
    fs.rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
