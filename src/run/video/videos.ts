import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Session } from '../../browser/session.ts';
import { allEvidenceOf } from '../../results/evidence.ts';
import { readReport } from '../../results/read-report.ts';
import type { Evidence, SuiteResult } from '../../results/report.ts';
import { videosOf } from '../../results/videos.ts';
import { messageOf } from '../../shared/errors.ts';
import { unlessSlow } from '../../shared/time.ts';
import { idFrom } from '../../suite/ids.ts';
import { saveVideo } from '../artifacts.ts';
import type { AttemptContext } from '../attempt.ts';
import type { RunContext } from '../context.ts';
import type { UserSessions } from '../user-sessions.ts';
import { encode, findFfmpeg } from './ffmpeg.ts';
import { Recorder, type Recording } from './recorder.ts';
import type { ShownTexts } from './shown-texts.ts';
import { FRAME_MS } from './timeline.ts';

/** ffmpeg gets this long, and the length of the video. */
const ENCODING_MS = 20_000;
const START_MS = 10_000;

type Services = Pick<RunContext, 'settings' | 'redactor' | 'faults' | 'signal'>;

interface Draft {
  /** For warnings and the file's name. */
  name: string;
  file: string;
  texts: ShownTexts;
  evidence: Evidence;
}

/**
 * A run's videos. Any case may yet make a secret of a text that a video shows, so they wait in a private folder, and reach
 * `out` only when the run is over.
 */
export class Videos {
  readonly #services: Services;
  readonly #recorders = new WeakMap<Session, Recorder>();
  readonly #drafts: Draft[] = [];
  /** Those that have not failed. */
  #programs: string[];
  #folder: Promise<string> | undefined;

  /** It removes the videos of the report that this run replaces. */
  static async open(services: Services): Promise<Videos> {
    const { out, env } = services.settings;
    const stale = await readReport(path.join(out, 'report.json')).then(videosOf, () => []);
    await Promise.allSettled(stale.map((name) => fs.rm(path.join(out, name))));
    const programs = await findFfmpeg(env);
    if (programs.length === 0) services.faults.warn('no videos are kept, since ffmpeg is not installed');
    return new Videos(services, programs);
  }

  private constructor(services: Services, programs: string[]) {
    this.#services = services;
    this.#programs = programs;
  }

  async record(session: Session): Promise<void> {
    if (this.#programs.length === 0) return;
    const recorder = await unlessSlow(START_MS, Recorder.of(session)).catch(() => undefined);
    if (recorder) this.#recorders.set(session, recorder);
  }

  caseStarts({ users, session: main }: AttemptContext, opensAddress: boolean): Promise<void> {
    return users.inEach(async (session) => this.#recorders.get(session)?.restart(opensAddress && session === main));
  }

  /** Makes a video of the case so far for each user's evidence, which gets its path in `publish`. */
  async keep(caseName: string, seen: Evidence[], users: UserSessions): Promise<void> {
    if (this.#programs.length === 0) return;
    const recordings = await Promise.all(
      seen.map(({ user }) => {
        const session = users.takingPart.get(user);
        return session && this.#recorders.get(session)?.recording();
      }),
    );
    for (const [index, evidence] of seen.entries()) {
      const name = evidence.user ? `${caseName} as ${evidence.user}` : caseName;
      const recording = recordings[index];
      if (recording?.frames.length) await this.#draft(name, evidence, recording);
      else this.#services.faults.warn('a failure has no video, since the browser gave no pictures');
    }
  }

  /** A failure that another case has reported is not among the results, and gets no video. */
  async publish(results: SuiteResult[], observed: Evidence | undefined): Promise<void> {
    const { settings, faults } = this.#services;
    const wanted = new Set([observed, ...results.flatMap(({ cases }) => cases.flatMap(allEvidenceOf))]);
    for (const { name, file, texts, evidence } of this.#drafts)
      if (wanted.has(evidence) && this.#isSafe(name, texts))
        evidence.video = await saveVideo(file, { out: settings.out, warn: faults.warn }, idFrom(name));
  }

  async close(): Promise<void> {
    await this.#folder?.then((folder) => fs.rm(folder, { recursive: true, force: true })).catch(() => undefined);
  }

  #isSafe(name: string, texts: ShownTexts): boolean {
    const objection = texts.objection(this.#services.redactor);
    if (objection) this.#services.faults.warn(`no video of ${name} is kept: ${objection}`);
    return !objection;
  }

  async #draft(name: string, evidence: Evidence, { frames, texts }: Recording): Promise<void> {
    if (!this.#isSafe(name, texts)) return;
    const { settings, faults, signal } = this.#services;
    for (const program of this.#programs) {
      const timeout = AbortSignal.timeout(ENCODING_MS + frames.length * FRAME_MS);
      try {
        this.#folder ??= fs.mkdtemp(path.join(os.tmpdir(), 'tracewire-video-'));
        const file = path.join(await this.#folder, `${randomUUID()}.webm`);
        await encode(program, frames, file, { env: settings.env, signal: AbortSignal.any([signal, timeout]) });
        this.#drafts.push({ name, file, texts, evidence });
        return;
      } catch (error) {
        if (signal.aborted || this.#programs.length === 0) return;
        this.#programs = this.#programs.filter((other) => other !== program);
        const reason = timeout.aborted ? 'it took too long' : messageOf(error);
        if (this.#programs.length === 0) faults.warn(`no more videos are kept, since ${program} failed: ${reason}`);
      }
    }
  }
}
