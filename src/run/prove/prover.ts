import type { CaseResult, Proof, SuiteResult } from '../../results/report.ts';
import { messageOf } from '../../shared/errors.ts';
import { unlessSlow } from '../../shared/time.ts';
import { usersOf } from '../../suite/leaves.ts';
import type { Case, Suite } from '../../suite/types.ts';
import type { Attempt, AttemptContext, Observer } from '../attempt.ts';
import { Attempts } from '../attempts.ts';
import { outcomeOf } from '../case-result.ts';
import type { RunContext, SetupStates } from '../context.ts';
import { Faults } from '../faults.ts';
import type { User, UserSessions } from '../user-sessions.ts';
import { type Baseline, baselineOf } from './baseline.ts';
import { Replay } from './replay.ts';
import { WriteLog } from './write-log.ts';

/** Beyond the time-outs of its waits, for a look at a page that has frozen. */
const LOOK_MS = 10_000;

/** Observes what each case of the real run writes, and afterwards replays those that passed. */
export class Prover implements Observer {
  readonly #running = new WeakMap<UserSessions, { testCase: Case; logs: Map<User, WriteLog>; startedAt: number }>();
  /** Holds undefined for a case that wrote nothing. */
  readonly #baselines = new Map<Case, Baseline | undefined>();

  async beforeAttempt(testCase: Case, { users }: AttemptContext): Promise<void> {
    if (this.#baselines.has(testCase)) return;
    const logs = new Map<User, WriteLog>();
    for (const user of [undefined, ...usersOf(testCase)]) logs.set(user, new WriteLog(await users.of(user)));
    this.#running.set(users, { testCase, logs, startedAt: Date.now() });
  }

  async afterAttempt(attempt: Attempt, context: AttemptContext): Promise<void> {
    const running = this.#running.get(context.users);
    if (!running) return;
    this.#running.delete(context.users);
    const { testCase, logs, startedAt } = running;
    try {
      if (attempt.stops.length > 0) return;
      const found = baselineOf(testCase, attempt, context, logs, startedAt).then((baseline) => ({ baseline }));
      const inTime = await unlessSlow(3 * context.session.driver.settings.timeoutMs + LOOK_MS, found);
      if (!inTime) throw new Error('the page did not answer');
      this.#baselines.set(testCase, inTime.baseline);
    } catch (error) {
      if (context.session.driver.settings.signal?.aborted) return;
      const [reason] = messageOf(error).split('\n');
      context.faults.warn(`prove: '${testCase.id}' is not replayed, since its last page could not be read (${reason})`);
    } finally {
      for (const log of logs.values()) log.stop();
    }
  }

  /** Adds a proof to the result of each case that passed and wrote. */
  async prove(suite: Suite, { cases, ...heading }: SuiteResult, run: RunContext, setups: SetupStates): Promise<void> {
    const results = new Map(cases.map((result) => [result.id, result]));
    // What goes wrong in a replay must change neither the exit code nor the warnings.
    const faults = new Faults(run.redactor);
    const settings = { ...run.settings, trace: false, keepsMemory: false, keepsBaselines: false };
    const proveCase = async (testCase: Case): Promise<void> => {
      const baseline = this.#baselines.get(testCase);
      const result = results.get(testCase.id) as CaseResult;
      if (!baseline || result.status !== 'passed' || run.signal.aborted) return;
      const replay = new Replay(testCase, baseline);
      const attempts = new Attempts(
        suite,
        { ...run, settings, faults, observer: replay, videos: undefined },
        setups,
        (id) => outcomeOf(results.get(id)),
      );
      const ofError = (error: unknown): Proof =>
        replay.proof({ outcome: 'unknown', reason: `The replay broke off: ${messageOf(error).split('\n')[0]}` });
      const proof = await faults.during(() => replay.run(attempts)).catch(ofError);
      if (run.signal.aborted) return;
      Object.assign(result, { weak: proof.outcome === 'weak' || undefined, proof });
      run.onProgress({ type: 'case-replayed', suite: heading, result });
    };
    // Cases that share a session were not written to run side by side.
    const groups = suite.isolation === 'suite' ? [suite.cases] : suite.cases.map((testCase) => [testCase]);
    await Promise.all(
      groups.map((group) =>
        run.whenFree(async () => {
          for (const testCase of group) await proveCase(testCase);
        }),
      ),
    );
  }
}
