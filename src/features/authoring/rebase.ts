// A suite's paths start at its own folder, so they change when its parts are written to another file.
import fs from 'node:fs';
import path from 'node:path';
import { parseSentence } from '../../language/parse.ts';
import { unfilled, withArguments } from '../../language/variables.ts';
import { quotation } from '../../language/write.ts';
import { UsageError } from '../../shared/errors.ts';
import { escapeRegExp, mapTexts } from '../../shared/text.ts';
import { leavesOf } from '../../suite/leaves.ts';
import { typedStep } from '../../suite/typed-step.ts';
import type { Suite } from '../../suite/types.ts';

export function rebasedPath(written: string, from: string, to: string): string {
  if (path.isAbsolute(written)) return written;
  return path.relative(path.dirname(to), path.resolve(from, '..', written)).replaceAll(path.sep, '/');
}

/** Steps of the suite, with the files that they upload as `file` must name them. */
export function withRebasedUploads<Steps>(steps: Steps, suite: Suite, file: string): Steps {
  if (path.dirname(suite.file) === path.dirname(file)) return steps;
  const rebased = (sentence: string): string => {
    const uploads = uploadsOf(sentence, suite);
    if (uploads.length === 0) return sentence;
    const names = uploads.map(escapeRegExp).join('|');
    const written = new RegExp(`['"\`‘“](${names})['"\`’”]|(?<=\\s)(${names})(?=[,;.]?(?:\\s|$))`, 'g');
    return sentence.replace(written, (_, quoted, bare) => quotation(rebasedPath(quoted ?? bare, suite.file, file)));
  };
  return mapTexts(steps, rebased, new Set(['request', 'mock', 'capture']));
}

/** Also those that the sentence passes to an own sentence. */
function uploadsOf(sentence: string, suite: Suite): string[] {
  try {
    return leavesOf(typedStep(sentence, '', suite).step)
      .flatMap(({ text, args, code }) => (!code && parseSentence(text, withArguments(args, unfilled))) || [])
      .flatMap(({ options }) => options.flatMap((option) => (option.type === 'upload' ? option.files : [])))
      .filter((name) => fs.existsSync(path.resolve(suite.file, '..', name)));
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
