// A suite's variables and addresses as code. They come from the file as it is written, since a loaded suite has the
// environment's values filled in.
import fs from 'node:fs';
import { fillIn, unfilled, variablesIn } from '../../language/variables.ts';
import type { Generated, WrittenSuite } from '../../suite/schema.ts';
import { Source } from '../../suite/source.ts';
import type { Suite } from '../../suite/types.ts';
import { validate } from '../../suite/validate.ts';
import { literal, marked, template, type Variables } from './code.ts';

export interface Surroundings {
  /** Statements that give the variables their values. */
  assignments: string[];
  /** The rest are texts with marked variables. */
  baseUrl: string;
  origins: string[];
  originsWithHeaders: string[];
  ignoreRequests: string[];
}

export function surroundingsOf(suite: Suite, variables: Variables, warnings: string[]): Surroundings {
  const written: Partial<WrittenSuite> =
    (suite.constants.size > 0 && validate(new Source(suite.file, fs.readFileSync(suite.file, 'utf8')))) || {};
  const mark = (text: string): string => fillIn(text, marked);
  const assign = (name: string, code: string): string => {
    variables.names.add(name);
    return `${variables.place(name)} = ${code};`;
  };
  const fromEnvironment = (entries: Record<string, string> = {}, options = ''): string[] =>
    Object.entries(entries).map(([name, text]) =>
      assign(
        name,
        template(mark(text), (variable) => `fromEnvironment(${literal(variable)}${options})`),
      ),
    );
  const withoutValue = ([name, text]: [string, string]): [string, string] => {
    if (variablesIn(text).length > 0) return [name, text];
    warnings.push(`${suite.file}: what is under env is secret and is not written out; the test reads it from ${name}`);
    return [name, unfilled(name)];
  };
  const assignments = [
    ...fromEnvironment(written.vars, ', { mayBeEmpty: true }'),
    ...fromEnvironment(Object.fromEntries(Object.entries(written.env ?? {}).map(withoutValue))),
    ...Object.entries(suite.fixtures).map(([name, fixture]) =>
      assign(name, typeof fixture === 'string' ? variables.code(mark(fixture)) : generated(fixture, variables)),
    ),
  ];
  const origins: { url: string; headers?: Record<string, string> }[] =
    written.origins?.map((entry) =>
      typeof entry === 'string' ? { url: mark(entry) } : { ...entry, url: mark(entry.url) },
    ) ?? suite.origins.map(({ origin, headers }) => ({ url: origin, headers }));
  const guarded = origins.filter(({ headers = {} }) => Object.keys(headers).length > 0);
  if (guarded.length > 0)
    warnings.push(`${suite.file}: the headers for an origin cannot be exported. The test fails if it goes there`);
  const ownUrl = written.base_url ?? '';
  const isFromVariables =
    variablesIn(ownUrl).length > 0 &&
    [undefined, suite.setup?.baseUrl, fillIn(ownUrl, (name) => suite.constants.get(name) ?? unfilled(name))].includes(
      suite.baseUrl,
    );
  const withoutPassword = (url: string): string => {
    const bare = url.replace(/(?<=^https?:\/\/)[^/?#]*@/i, '');
    if (bare !== url)
      warnings.push(`${suite.file}: the credentials in an address are not written out; put them in BASE_URL`);
    return bare;
  };
  return {
    assignments,
    baseUrl: withoutPassword(isFromVariables ? mark(ownUrl) : (suite.baseUrl ?? '')),
    origins: origins.map(({ url }) => withoutPassword(url)),
    originsWithHeaders: guarded.map(({ url }) => withoutPassword(url)),
    ignoreRequests: written.ignore_requests?.map(mark) ?? suite.ignoreRequests,
  };
}

function generated({ gen, domain = 'example.com' }: Generated, variables: Variables): string {
  switch (gen) {
    case 'unique_email':
      return `'tw-' + randomBytes(6).toString('hex') + ${variables.code(`@${fillIn(domain, marked)}`)}`;
    case 'password':
      return "'Tw7!' + randomBytes(8).toString('hex')";
    case 'uuid':
      return 'randomUUID()';
    case 'unique_name':
      return 'uniqueName()';
  }
}
