import { stringify } from 'yaml';
import { UsageError } from '../errors.ts';
import { type Environment, type Options, resolveSettings } from '../settings.ts';
import { splitSentences } from '../steps/tokens.ts';
import { buildSuite } from '../suite/build.ts';
import { idFrom } from '../suite/ids.ts';
import { Source } from '../suite/source.ts';
import { runInTerminal } from './run.ts';

export async function testUrl(url: string, sentences: string, options: Options, env: Environment): Promise<void> {
  const settings = resolveSettings({ ...options, baseUrl: url }, env);
  const steps = splitSentences(sentences);
  if (steps.length === 0)
    throw new UsageError("there are no sentences; expected something like \"Click 'Sign in'; Expect 'Welcome'\"");
  // The id has the path but not the host, so that the same test of another preview finds the same issue.
  const id = idFrom(`${new URL(url).pathname} ${steps.join(' ')}`);
  const text = stringify(
    { suite: 'test-url', id: 'test-url', cases: [{ id, title: steps.join('; '), steps }] },
    { lineWidth: 0 },
  );
  await runInTerminal([buildSuite(new Source('test-url', text), settings)], settings);
}
