import fs from 'node:fs';
import path from 'node:path';
import { messageOf, SuiteError } from '../shared/errors.ts';
import { LIMITS } from './limits.ts';
import { Source } from './source.ts';

/** Relative to the working directory, with forward slashes. */
export function displayPath(file: string): string {
  return path.relative('.', file).replaceAll(path.sep, '/');
}

export function readSource(place: string): Source {
  const file = displayPath(place);
  const refusal = (message: string): SuiteError => new SuiteError([{ file, line: 1, message }]);
  let text: string;
  try {
    const { size } = fs.statSync(file);
    if (size > LIMITS.fileBytes)
      throw new Error(`its ${size} bytes are more than the limit of ${LIMITS.fileBytes}; split it`);
    text = new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(file));
  } catch (error) {
    throw refusal(
      error instanceof TypeError
        ? 'the file is not UTF-8 text; save it as UTF-8'
        : `cannot read the file: ${messageOf(error)}`,
    );
  }
  return new Source(file, text);
}
