import { isSameOrigin } from '../../features/config/config.ts';
import { splitSentences } from '../../language/tokens.ts';
import { type Options, resolveSettings } from '../../pipeline-settings.ts';
import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { isHttpUrl } from '../../shared/url.ts';
import { buildSuite } from '../../suite/build.ts';
import { idFrom } from '../../suite/ids.ts';
import { Source } from '../../suite/source.ts';
import { openProject } from '../project.ts';
import { runInTerminal } from './run.ts';

export async function testUrl(url: string, sentences: string, given: Options, env: Environment): Promise<void> {
  if (!isHttpUrl(url))
    throw new UsageError(`the URL is '${url}'; expected an address such as https://preview.example.com`);
  const { options } = await openProject([], { ...given, baseUrl: url }, env);
  // The config file's choice of cases is about its suites, and its headers are for its own app.
  const header = isSameOrigin(url, options.app?.url) ? options.header : given.header;
  const settings = resolveSettings(
    { ...options, header, tag: [], excludeTag: [], case: [], shard: undefined, update: false },
    env,
  );
  const steps = splitSentences(sentences);
  if (steps.length === 0)
    throw new UsageError("there are no sentences; expected something like \"Click 'Sign in'; Expect 'Welcome'\"");
  // The id has the path but not the host, so that the same test of another preview finds the same issue.
  const id = idFrom(`${new URL(url).pathname} ${steps.join(' ')}`);
  // One sentence to a line, so that a line number counts sentences.
  const head = JSON.stringify({ id, title: steps.join('; ') }).slice(0, -1);
  const text = `{"id": "test-url", "cases": [${head}, "steps": [${steps.map((step) => JSON.stringify(step)).join(',\n')}]}]}`;
  await runInTerminal([buildSuite(new Source('test-url', text), settings)], settings);
}
