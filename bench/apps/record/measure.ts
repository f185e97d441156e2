import fs from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { ACCOUNT, type Fact } from '../app.ts';
import { runSuite } from '../cli.ts';
import { describeMiss } from '../print.ts';
import { scoreOf } from '../score.ts';
import { type Target, withApp } from '../targets.ts';
import { record } from './recorder.ts';
import type { Result } from './results.ts';
import { type Session, UPLOAD } from './session.ts';

interface SavedCase {
  id: string;
  steps?: string[];
  expect?: string[];
}

interface Recording {
  session: Session;
  intentions: number;
  printed: string;
  saved?: SavedCase;
  faults: string[];
}

/** Records an app's sessions into one suite in `folder`, and replays that on fresh data. */
export async function measure(target: Target, cli: string, folder: string): Promise<Result> {
  const label = `${target.app.name}@${target.version}`;
  const sessions: Session[] = (await import(`./sessions/${target.app.name}.ts`)).default;
  const suite = path.join(folder, `${target.app.name}.tripwire.yaml`);
  await fs.rm(folder, { recursive: true, force: true });
  await fs.mkdir(folder, { recursive: true });
  await fs.writeFile(path.join(folder, UPLOAD.name), UPLOAD.text);

  console.error(`Recording ${label}`);
  const recordings: Recording[] = [];
  const left = await withApp(target, async ({ sites, facts }) => {
    for (const session of sessions) {
      const before = (await casesIn(suite)).length;
      const { error, checks, ...sitting } = await record(cli, sites[0]?.url ?? '', suite, session);
      const saved = (await casesIn(suite))[before];
      const faults = [...(error ? [`The session stopped: ${error}`] : []), ...(saved ? [] : ['No case was saved.'])];
      const written = sentencesOf(saved).filter((sentence) => sentence.startsWith('Expect')).length;
      if (written < checks) faults.push(`Only ${written} of ${checks} checks were written.`);
      recordings.push({ session, ...sitting, saved, faults });
    }
    return observed(await facts());
  });
  const printed = recordings.map((recording) => recording.printed).join('\n');
  await fs.writeFile(path.join(folder, 'record.log'), printed);
  if (!recordings.some(({ saved }) => saved)) throw new Error(`${label}: nothing was recorded\n${printed}`);

  console.error(`Replaying ${label}`);
  const text = await fs.readFile(suite, 'utf8');
  const { report, replayed } = await withApp(target, async ({ sites, facts }) => ({
    report: await runSuite({
      cli,
      suite,
      baseUrl: sites[0]?.url ?? '',
      out: path.join(folder, 'replay'),
      env: passwordsFor(text),
    }),
    replayed: observed(await facts()),
  }));

  const results = report.suites.flatMap(({ cases }) => cases);
  // A change to something that no session is about cannot be laid to one of them, so it counts against all.
  const unclaimed = Object.entries(left).filter(([about]) => !sessions.some(({ leaves }) => about in leaves));
  for (const { session, saved, faults } of recordings) {
    const status = results.find(({ id }) => id === saved?.id)?.status;
    faults.push(...differences('recording', session.leaves, left));
    if (status !== 'passed') faults.push(`The replay is ${status ?? 'missing'}.`);
    else faults.push(...differences('replay', { ...Object.fromEntries(unclaimed), ...session.leaves }, replayed));
  }
  return {
    label,
    recordings: recordings.map(({ faults }) => faults.length === 0),
    intentions: recordings.reduce((total, { intentions }) => total + intentions, 0),
    sentences: recordings.flatMap(({ saved }) => sentencesOf(saved)),
    hasPassword: (text + printed).includes(ACCOUNT.password),
    notes: [
      ...recordings.flatMap(({ session, faults }) => faults.map((fault) => `${label}, ${session.title}: ${fault}`)),
      ...scoreOf(label, report, []).misses.map(describeMiss),
    ],
  };
}

function sentencesOf(saved: SavedCase | undefined): string[] {
  return [...(saved?.steps ?? []), ...(saved?.expect ?? [])];
}

async function casesIn(suite: string): Promise<SavedCase[]> {
  return parse(await fs.readFile(suite, 'utf8').catch(() => ''))?.cases ?? [];
}

/** The recorder names the variables, and the sessions type only one secret. */
function passwordsFor(suiteText: string): NodeJS.ProcessEnv {
  const names = Object.values<string>(parse(suiteText).env ?? {}).map((value) => value.replace(/^\$\{|\}$/g, ''));
  return Object.fromEntries(names.map((name) => [name, ACCOUNT.password]));
}

function observed(facts: Fact[]): Record<string, unknown> {
  return Object.fromEntries(facts.map((fact) => [fact.about, fact.observed]));
}

function differences(stage: string, expected: Record<string, unknown>, state: Record<string, unknown>): string[] {
  return Object.entries(expected)
    .filter(([about, value]) => !(about in state && isDeepStrictEqual(value, state[about])))
    .map(
      ([about, value]) =>
        `The ${stage} left ${about} as ${JSON.stringify(state[about])}, not ${JSON.stringify(value)}.`,
    );
}
