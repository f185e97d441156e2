import { parseAssertion, parseSentence } from '../../language/parse.ts';
import { unfilled } from '../../language/variables.ts';
import type { Environment } from '../../shared/environment.ts';
import { printable } from '../../shared/printable.ts';
import { plural } from '../../shared/text.ts';
import { loadSuites } from '../../suite/load.ts';
import type { Case } from '../../suite/types.ts';

export async function check(patterns: string[], env: Environment): Promise<void> {
  const print = (line: string): boolean => process.stdout.write(`${printable(line)}\n`);
  const suites = await loadSuites(patterns, { baseUrl: undefined, env, checkOnly: true });
  for (const { file, cases } of new Set([...suites.flatMap(({ setup }) => setup ?? []), ...suites])) {
    const beyond = cases.flatMap(unparsedSentences);
    const summary =
      beyond.length === 0 ? 'none needs a model' : `${plural(beyond.length, 'sentence')} would need a model`;
    print(`${file}: valid, ${plural(cases.length, 'case')}, ${summary}`);
    for (const { line, text } of beyond) print(`  ${file}:${line}: ${text}`);
  }
}

function unparsedSentences({ steps, assertions }: Case): { line: number; text: string }[] {
  return [
    ...steps
      .filter(({ text, request }) => !request && !parseSentence(text, unfilled))
      .map((step) => (step.secret ? { ...step, text: '(a secret step)' } : step)),
    ...assertions.filter(({ text, check }) => !check && !parseAssertion(text, unfilled)),
  ];
}
