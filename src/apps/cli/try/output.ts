// How `try` answers: in words, or with one line of JSON for each line of input.
import type { Controls } from '../../../features/authoring/controls.ts';
import type { Answer, Arrival } from '../../../features/authoring/session.ts';
import { describeElements } from '../../../results/failure-text.ts';
import { printable } from '../../../shared/printable.ts';
import { clip, plural } from '../../../shared/text.ts';
import type { Reply } from './commands.ts';

const LONGEST_LINE = 1000;
const MARKS = { passed: '✓', failed: '✗', broken: '!' };

export interface Output {
  arrival(arrival: Arrival, address: string): void;
  reply(reply: Reply): void;
  unsaved(steps: string[]): void;
  /** Prints those that are new. */
  warnings(): void;
}

interface OutputOptions {
  json: boolean;
  isTerminal: boolean;
  warnings: () => string[];
}

export function outputFor({ json, isTerminal, warnings: allWarnings }: OutputOptions): Output {
  const stream = json ? process.stderr : process.stdout;
  const print = (line: string): void => void stream.write(`${line}\n`);
  const safe = (text: string): string => printable(clip(text.replace(/\s+/g, ' '), LONGEST_LINE));
  const indented = (text: string): string => printable(text).replace(/^/gm, '  ');
  const warned = new Set<string>();

  function warnings(): void {
    for (const warning of allWarnings().filter((one) => !warned.has(one))) {
      warned.add(warning);
      process.stderr.write(`warning: ${printable(warning)}\n`);
    }
  }

  function printAnswer({ status, elements, expected, observed, hint, notes }: Answer): void {
    const headline = expected ? `expected ${safe(expected)}` : observed && indented(observed).trimStart();
    print(`${MARKS[status]} ${headline ?? (safe(describeElements(elements)) || 'done')}`);
    if (expected && observed) print(`  ${safe(observed)}`);
    if (hint) print(indented(hint));
    for (const note of notes) print(`  note: ${safe(note)}`);
  }

  function printControls({ controls, isCut }: Controls): void {
    const width = Math.max(0, ...controls.map(({ role }) => safe(role).length));
    for (const { role, name, sentence } of controls) {
      const unsaid = sentence.includes(name) ? '' : `  (${safe(clip(name, 60))})`;
      print(`  ${safe(role).padEnd(width)}  ${printable(sentence)}${unsaid}`);
    }
    if (isCut) print('  The page has more. Add a word of the name or the row, as in: ? save');
    else if (controls.length === 0) print('  No control that can be used fits.');
  }

  return {
    warnings,
    arrival({ suite, testCase, isAfter, stop }, address): void {
      if (stop && isAfter) {
        const { line, text } = stop.source;
        print(safe(`The case '${stop.case ?? testCase.id}' stops at ${suite.file}:${line}: ${text}`));
      }
      if (stop) printAnswer(stop.answer);
      print(safe(isAfter && !stop ? `The case '${testCase.id}' has passed, and ends at ${address}` : `At ${address}`));
      if (isTerminal) print('Type a sentence, ? for the controls, or :help. Tab completes names.');
      warnings();
    },
    reply(reply): void {
      if (json) process.stdout.write(`${jsonOf(reply)}\n`);
      else if ('controls' in reply) printControls(reply);
      else if (!('isLast' in reply)) printAnswer(reply);
      warnings();
    },
    unsaved(steps): void {
      if (!isTerminal || steps.length === 0) return;
      print(`${plural(steps.length, 'step')} not saved:`);
      for (const step of steps) print(`  - ${printable(step)}`);
    },
  };
}

/** JSON leaves some characters as they are that a terminal obeys, or that a reader takes for the end of a line. */
function jsonOf(reply: Reply): string {
  const data =
    'controls' in reply
      ? { controls: reply.controls, cut: reply.isCut || undefined }
      : {
          status: reply.status,
          elements: reply.elements,
          observed: reply.observed ?? null,
          hint: reply.hint ?? null,
          expected: reply.expected,
          notes: reply.notes.length > 0 ? reply.notes : undefined,
        };
  return JSON.stringify(data).replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]|#(?=#\w*\[)/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
