// The file that a recording goes to. It is looked at first, so that no one records for a file that will not take it.

import fs from 'node:fs/promises';
import path from 'node:path';
import { fillIn, literal, variablesIn } from '../../../language/variables.ts';
import { quotation } from '../../../language/write.ts';
import type { Settings } from '../../../pipeline-settings.ts';
import { messageOf, UsageError } from '../../../shared/errors.ts';
import { withCase } from '../../../suite/add-case.ts';
import { loadSuites } from '../../../suite/load.ts';
import { displayPath, readSource } from '../../../suite/read-source.ts';
import type { IsFree } from './passwords.ts';

type Variables = Partial<Record<'env' | 'vars' | 'fixtures', Record<string, unknown>>>;

/** Gives a test of whether a variable may stand for a password in that file. */
export async function checkDestination(place: string, settings: Settings): Promise<IsFree> {
  const file = displayPath(place);
  if (!/\.ya?ml$/.test(file))
    throw new UsageError(`'${file}' is no YAML file; use a name such as tests/app.tripwire.yaml`);
  const refuse = (error: unknown): never => {
    throw new UsageError(`cannot save to ${file}: ${messageOf(error)}`);
  };
  const text = await fs
    .readFile(file, 'utf8')
    .catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? '' : refuse(error)));
  await requireWritable(path.resolve(path.dirname(file))).catch(refuse);
  const data = ((text && readSource(file).data) || {}) as Variables & { cases?: { steps?: unknown[] }[] };
  if (data.cases?.length) await loadSuites([file], { ...settings, checkOnly: true });
  withCase(file, text, { testCase: { id: 'recorded', steps: ['Open /'] }, env: {}, head: {} });
  const sentences = (data.cases ?? []).flatMap((one) => one.steps ?? []).map(String);
  return (name, { value, user }) => {
    if (data.vars?.[name] !== undefined || data.fixtures?.[name] !== undefined) return false;
    const written = data.env?.[name];
    if (written === undefined) return [undefined, '', value].includes(settings.env[name]);
    const known = fillIn(String(written), (variable) => settings.env[variable] ?? '');
    // With no value to compare, the same user is taken to have the same password.
    return known ? known === value : user !== undefined && isTypedAfter(sentences, name, user);
  };
}

async function requireWritable(folder: string): Promise<void> {
  await fs.access(folder, fs.constants.W_OK).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' || path.dirname(folder) === folder) throw error;
    return requireWritable(path.dirname(folder));
  });
}

function isTypedAfter(sentences: string[], variable: string, user: string): boolean {
  return sentences.some(
    (one, at) => variablesIn(one).includes(variable) && sentences[at - 1]?.includes(quotation(literal(user))),
  );
}
