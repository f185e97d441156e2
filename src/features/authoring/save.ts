// Writes a session's draft as a case of a suite file.
import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { opensAddress } from '../../language/plan.ts';
import { unfilled } from '../../language/variables.ts';
import type { Settings } from '../../pipeline-settings.ts';
import { UsageError } from '../../shared/errors.ts';
import { withCase } from '../../suite/add-case.ts';
import { buildSuite, type SetupLoader } from '../../suite/build.ts';
import { idMaker } from '../../suite/ids.ts';
import { displayPath, readSource } from '../../suite/read-source.ts';
import { Source } from '../../suite/source.ts';
import type { PlainStep } from '../../suite/typed-step.ts';
import type { AuthoringSession } from './session.ts';

export interface Saved {
  file: string;
  id: string;
  steps: number;
  /** The variables that must be set in the environment for the case to run. */
  env: string[];
}

export interface SaveOptions {
  title: string;
  /** An earlier save of this draft to the same file, which this one replaces. */
  earlier?: Saved;
}

/** The file is made if need be. Nothing is written unless the suite is valid with the new case. */
export async function saveCase(
  { arrival, draft }: AuthoringSession,
  place: string,
  { title, earlier }: SaveOptions,
  settings: Settings,
): Promise<Saved> {
  const file = displayPath(place);
  if (!/\.ya?ml$/.test(file))
    throw new UsageError(`'${file}' is no YAML file; use a name such as tests/app.tripwire.yaml`);
  if (draft.steps.length === 0) throw new UsageError('no step has worked yet, so there is nothing to save');
  const text = await fs.readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return '';
    throw new UsageError(`cannot read ${file}: ${error.message}`);
  });
  // It refuses a file that is too large, or whose bytes would not survive being written back.
  const { cases } = ((text && readSource(file).data) || {}) as { cases?: { id?: string; title?: string }[] };
  const id = earlier?.id ?? freeId(title, Array.isArray(cases) ? cases : []);
  const own = draft.steps.map(({ step }) => step);
  const steps = startsAtAddress(own[0]) ? own : [...arrival.testCase.steps.map((step) => step.text), ...own];
  const env = [...new Set(draft.steps.flatMap((step) => step.env))];
  const addition = {
    testCase: { id, title, steps },
    env: Object.fromEntries(env.map((name) => [name, unfilled(name)])),
    head: { base_url: new URL(arrival.suite.baseUrl as string).origin },
  };
  const edited = withCase(file, text, addition, earlier?.id);
  const loadOptions = { ...settings, checkOnly: true };
  const loadSetup: SetupLoader = (setup, inheritedUrl) =>
    buildSuite(readSource(setup), { ...loadOptions, inheritedUrl });
  buildSuite(new Source(file, edited.replace(/^\ufeff/, '')), loadOptions, loadSetup);
  await fs.mkdir(path.dirname(file), { recursive: true });
  await writeFileAtomic(file, edited);
  return { file, id, steps: steps.length, env };
}

function freeId(title: string, cases: { id?: string; title?: string }[]): string {
  const makeId = idMaker(cases.map((one) => one.id));
  // An id that another case only has from its title must stay that case's.
  for (const one of cases) if (!one.id) makeId(one.title ?? '');
  return makeId(title);
}

function startsAtAddress(step: PlainStep | undefined): boolean {
  return typeof step === 'string' && opensAddress({ text: step, secret: false, request: undefined }, unfilled);
}
