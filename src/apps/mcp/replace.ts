// Writes a session's steps into a case that a suite already has.
import fs from 'node:fs/promises';
import { withRebasedUploads } from '../../features/authoring/rebase.ts';
import { startsAtAddress, writeIfValid } from '../../features/authoring/save.ts';
import type { AuthoringSession } from '../../features/authoring/session.ts';
import { plainOf } from '../../features/authoring/worked.ts';
import { unfilled } from '../../language/variables.ts';
import type { Settings } from '../../pipeline-settings.ts';
import { UsageError } from '../../shared/errors.ts';
import { plural } from '../../shared/text.ts';
import { withSteps } from '../../suite/add-case.ts';
import { readSource } from '../../suite/read-source.ts';

/** The positions in the file of the cases with this id or title. */
export function casesNamed(file: string, name: string): number[] {
  const { cases } = Object(readSource(file).data) as { cases?: ({ id?: string; title?: string } | null)[] };
  return (Array.isArray(cases) ? cases : []).flatMap((one, at) => (one?.id === name || one?.title === name ? at : []));
}

/** After an address, all steps of the case are replaced. After that case itself, only the step at which it stopped. */
export async function replaceSteps(
  session: AuthoringSession,
  file: string,
  title: string,
  settings: Settings,
): Promise<string> {
  const found = casesNamed(file, title);
  const [index] = found;
  if (index === undefined || found.length > 1)
    throw new UsageError(`${file} has ${plural(found.length, 'case')} with the id or title '${title}'; name one`);
  const { isAfter, worked, testCase, suite } = session.arrival;
  const from = isAfter ? stoppedStep(session, file, index) : 0;
  const own = session.draft.steps.map(({ step }) => step);
  if (own.length === 0) throw new UsageError('no step has worked yet, so there is nothing to save');
  const opening = startsAtAddress(own[0]) ? [] : testCase.steps.map(plainOf);
  const steps = withRebasedUploads([...(isAfter ? worked : opening), ...own], suite, file);
  const env = session.draft.steps.flatMap((step) => step.env);
  const edited = withSteps(file, await fs.readFile(file, 'utf8'), {
    index,
    from,
    to: isAfter ? from + 1 : Infinity,
    steps,
    env: Object.fromEntries(env.map((name) => [name, unfilled(name)])),
  });
  await writeIfValid(file, edited, settings);
  return `Replaced ${isAfter ? `step ${from + 1}` : 'the steps'} of '${title}' in ${file} with ${plural(steps.length, 'step')}. The rest of the case is unchanged.`;
}

function stoppedStep({ arrival: { testCase, stop } }: AuthoringSession, file: string, index: number): number {
  const step = stop?.source.kind === 'step' && !stop.case && testCase.steps.find(({ id }) => id === stop.source.id);
  const [, ofCase, key, position] = step && step.file === file ? step.at : [];
  if (ofCase === index && key === 'steps' && typeof position === 'number') return position;
  throw new UsageError(
    "the session did not stop at one of that case's own steps, so there is none to replace. Edit the file, or open an address and write all its steps again",
  );
}
