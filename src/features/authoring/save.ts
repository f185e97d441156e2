// Writes a session's draft as a case of a suite file.
import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { opensAddress } from '../../language/plan.ts';
import { unfilled } from '../../language/variables.ts';
import type { Settings } from '../../pipeline-settings.ts';
import { UsageError, unsaved } from '../../shared/errors.ts';
import { withCase } from '../../suite/add-case.ts';
import { buildSuite, type LoadOptions, type SetupLoader } from '../../suite/build.ts';
import { idMaker } from '../../suite/ids.ts';
import { displayPath, readSource } from '../../suite/read-source.ts';
import { Source } from '../../suite/source.ts';
import type { PlainStep } from '../../suite/typed-step.ts';
import { leadInFor } from './lead-in.ts';
import { withRebasedUploads } from './rebase.ts';
import type { AuthoringSession } from './session.ts';

export interface Saved {
  file: string;
  id: string;
  title: string;
  steps: number;
  /** The variables that must be set in the environment for the case to run. */
  env: string[];
  /** How a run of the file will differ from the session. */
  notes: string[];
}

interface Named {
  id?: string;
  title?: string;
}

export interface SaveOptions {
  title: string;
  /** An earlier save of this draft to the same file, which this one replaces. */
  earlier?: Saved;
}

/**
 * The file is made if need be. Nothing is written unless the suite is valid with the new case. Call the session's
 * `finish` first, since the page may still take back the last step.
 */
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
  const existing = ((text && readSource(file).data) || undefined) as Record<string, unknown> | undefined;
  const cases: Named[] = Array.isArray(existing?.cases) ? existing.cases.map((one) => one ?? {}) : [];
  const makeId = idMaker(cases.map((one) => one.id));
  // An id that another case only has from its title must stay that case's.
  const ids = cases.map((one) => one.id ?? makeId(String(one.title ?? '')));
  const id = earlier?.id ?? makeId(title);
  const { steps: before, dependsOn = [], follows, head, notes } = leadInFor(arrival, file, existing);
  const own = draft.steps.map(({ step }) => step);
  const all = !arrival.isAfter && startsAtAddress(own[0]) ? own : [...before, ...own];
  const steps = withRebasedUploads(all, arrival.suite, file);
  const env = [...new Set(draft.steps.flatMap((step) => step.env))];
  const addition = {
    testCase: { id, title, ...(dependsOn.length > 0 && { depends_on: dependsOn }), steps },
    env: Object.fromEntries(env.map((name) => [name, unfilled(name)])),
    head,
    after: follows && ids.includes(follows) ? ids.indexOf(follows) : undefined,
  };
  await writeIfValid(file, withCase(file, text, addition, earlier?.id), settings);
  return { file, id, title, steps: steps.length, env, notes };
}

export async function writeIfValid(file: string, edited: string, settings: LoadOptions): Promise<void> {
  const loadOptions = { ...settings, checkOnly: true };
  const loadSetup: SetupLoader = (setup, inheritedUrl) =>
    buildSuite((settings.read ?? readSource)(setup), { ...loadOptions, inheritedUrl });
  buildSuite(new Source(file, edited.replace(/^\ufeff/, '')), loadOptions, loadSetup);
  await fs
    .mkdir(path.dirname(file), { recursive: true })
    .then(() => writeFileAtomic(file, edited))
    .catch((error: unknown) => {
      throw new UsageError(unsaved(file, error));
    });
}

export function startsAtAddress(step: PlainStep | undefined): boolean {
  return typeof step === 'string' && opensAddress({ text: step, secret: false, request: undefined }, unfilled);
}
