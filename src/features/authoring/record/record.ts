// A recording from its start to the saved case.
import { once } from 'node:events';
import path from 'node:path';
import type { Settings } from '../../../pipeline-settings.ts';
import { AppUnavailable, messageOf } from '../../../shared/errors.ts';
import { isHttpUrl } from '../../../shared/url.ts';
import { rebasedPath } from '../rebase.ts';
import { type Saved, saveCase } from '../save.ts';
import { type Arrival, type AuthoringServices, AuthoringSession } from '../session.ts';
import type { Start } from '../start.ts';
import { Channel } from './channel.ts';
import { checkDestination } from './destination.ts';
import { Recorder } from './recorder.ts';
import { write } from './sentences.ts';
import { type Line, Transcript } from './transcript.ts';
import { UploadedFiles } from './uploaded-files.ts';

export interface RecordOptions extends Start {
  save: string;
  title?: string;
  onStart(arrival: Arrival): void;
  print(line: Line): void;
}

export interface Recorded extends Saved {
  uploads: string[];
  hasCheck: boolean;
}

/** Records until the person finishes, the browser closes or the signal is aborted. Undefined if nothing was done. */
export async function record(
  options: RecordOptions,
  settings: Settings,
  services: AuthoringServices,
): Promise<Recorded | undefined> {
  const { save, onStart } = options;
  const transcript = new Transcript(await checkDestination(save, settings));
  const channel = new Channel();
  const session = await AuthoringSession.open(
    options,
    { ...settings, headed: true, pageScript: channel.pageScript },
    services,
  );
  try {
    const { arrival, driver } = session;
    if (arrival.stop && !arrival.isAfter && !isHttpUrl(driver.tabs.current.url()))
      throw new AppUnavailable(`expected ${arrival.stop.answer.expected}, but ${arrival.stop.answer.observed}`);
    await session.finish();
    const files = new UploadedFiles(save);
    const print = (line: Line): void => options.print({ ...line, text: services.redactor.text(line.text) });
    const recorder = new Recorder({ driver, channel, transcript, files, print });
    await recorder.start();
    onStart(arrival);
    const over = AbortSignal.any([recorder.finished, services.signal]);
    if (!over.aborted) await once(over, 'abort');
    await recorder.stop();

    const written = transcript.written.filter((one) => 'sentence' in one);
    if (written.length === 0) return undefined;
    for (const [at, { step }] of written.entries()) {
      // A draft's paths start at the folder of the session's suite.
      const files = step.type === 'upload' && step.files.map((file) => rebasedPath(file, save, arrival.suite.file));
      const drafted = write(files ? { ...step, files } : step, transcript.passwords);
      if ('sentence' in drafted) session.draft.add({ id: `step-${at}`, step: drafted.sentence, env: drafted.env });
    }
    const uploads = await files.write(written.flatMap(({ step }) => (step.type === 'upload' ? step.files : [])));
    const saveTo = (file: string): Promise<Saved> =>
      saveCase(session, file, { title: options.title || 'Recorded case' }, settings);
    // The file may have been edited while the person was recording.
    const saved = await saveTo(save).catch((error: unknown) => {
      print({ kind: 'warning', text: messageOf(error) });
      return saveTo(path.join(path.dirname(save), `recorded-${Date.now()}.tripwire.yaml`));
    });
    return { ...saved, uploads, hasCheck: written.some(({ step }) => /^(check|download)$/.test(step.type)) };
  } finally {
    await session.close();
  }
}
