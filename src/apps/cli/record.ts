import { type Recorded, record } from '../../features/authoring/record/record.ts';
import type { Line } from '../../features/authoring/record/transcript.ts';
import type { Arrival } from '../../features/authoring/session.ts';
import { servicesFor } from '../../pipeline.ts';
import { withApp } from '../../pipeline-app.ts';
import type { Options } from '../../pipeline-settings.ts';
import type { Environment } from '../../shared/environment.ts';
import { printable } from '../../shared/printable.ts';
import { plural } from '../../shared/text.ts';
import { openProject } from '../project.ts';
import { abortOnSignals } from '../signals.ts';

export interface RecordOptions extends Options {
  save: string;
  after?: string;
  title?: string;
}

const MARKS: Record<Line['kind'], string> = { added: '  ', removed: '  taken back: ', warning: '! ' };

export async function recordCase(url: string | undefined, options: RecordOptions, env: Environment): Promise<void> {
  const { save, after, title } = options;
  const { settings } = await openProject([], { ...options, fileIssues: 'none', model: 'none' }, env, {
    mayLackSuites: true,
  });
  const signal = abortOnSignals();
  // A terminal that has been closed must not cost the recording.
  process.stdout.on('error', () => undefined);
  const { redactor, faults } = servicesFor(settings, signal);
  const print = ({ kind, text }: Line): void => say(MARKS[kind] + text.replaceAll('\n', '\\n'));
  const work = (): Promise<Recorded | undefined> =>
    record({ url, after, save, title, onStart, print }, settings, { redactor, faults, signal, mayRead: () => false });
  const recorded = await faults.during(() => withApp(settings, { redactor, signal, warn: faults.warn }, work));
  for (const warning of faults.messages) process.stderr.write(`warning: ${printable(warning)}\n`);
  if (recorded) summarize(recorded);
  else say(`Nothing was recorded, so ${save} was not written.`);
}

function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

function onStart({ stop, isAfter }: Arrival): void {
  if (stop) {
    const where = isAfter ? `The case stopped at line ${stop.source.line}: expected` : 'Expected';
    say(`! ${where} ${stop.answer.expected}, but ${stop.answer.observed}`);
  }
  say('Recording. Use the app in the browser, then press Finish in its toolbar, or Ctrl-C here.');
}

function summarize({ file, id, steps, env, notes, uploads, hasCheck }: Recorded): void {
  say(`Saved ${plural(steps, 'step')} to ${file} as the case '${id}'.`);
  for (const upload of uploads) say(`The uploaded file is kept as ${upload}.`);
  for (const name of env)
    say(`A password was not saved. Set the environment variable ${name} to it before you run the case.`);
  for (const note of notes) say(`Note: ${note}`);
  if (!hasCheck) say('The case checks nothing yet. Add a check to it, or use Check in the toolbar next time.');
  say(`Run it with: npx tracewire run ${file} --case ${id}`);
}
