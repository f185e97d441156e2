import type { Session } from '../browser/session.ts';
import type { Exchange } from '../browser/traffic.ts';
import { fingerprintOf } from '../results/fingerprint.ts';
import type { Evidence, Failure } from '../results/report.ts';
import { clip } from '../shared/text.ts';
import { idFrom } from '../suite/ids.ts';
import type { Case, Suite } from '../suite/types.ts';
import { saveScreenshot, saveTrace, screenshotOf } from './artifacts.ts';
import { type Attempt, type AttemptContext, internalError } from './attempt.ts';
import { causeOf } from './cause.ts';
import { outsideCause } from './outside-cause.ts';
import { recordRequests } from './request-records.ts';
import type { RunSettings } from './settings.ts';

const MOST_ERRORS = 20;
const LONGEST_TEXT = 2000;

export interface FailureDetails {
  status: 'failed' | 'broken';
  failures: Failure[];
  evidence: Evidence;
}

/** Turns what stopped an attempt into failures with evidence. The session must still be open. */
export async function detailsOfFailure(
  suite: Suite,
  testCase: Case,
  { stops }: Attempt,
  { session, faults }: AttemptContext,
  { out, trace }: RunSettings,
): Promise<FailureDetails> {
  const { driver } = session;
  const clean = cleanerFor(session);
  const name = fileNameOf(suite, testCase);
  const destination = { out, warn: faults.warn };
  const outside = await outsideCause(session);
  const address = driver.tabs.current.url();

  const causes = { failed: causeOf(session, 'failed'), broken: causeOf(session, 'broken') };
  const evidence = await evidenceOf(session, causes.failed.suspects);

  const failures = stops.map(({ source, stop }): Failure => {
    const cause = causes[stop.status];
    const { expected, observed, hint, notFiled } = outside ?? stop.miss;
    return {
      fingerprint: fingerprintOf(suite.id, testCase.id, source.id, cause.class),
      class: cause.class,
      source,
      expected: clean(expected),
      observed: clean(observed),
      hint: hint && clean(hint),
      page_url: address.startsWith('http') ? clean(address) : null,
      confirmed: false,
      not_filed: notFiled,
      request: cause.isFirstTied ? evidence.suspects?.[0] : undefined,
      issues: [],
    };
  });
  return {
    status: outside || stops.some(({ stop }) => stop.status === 'broken') ? 'broken' : 'failed',
    failures: outside ? failures.slice(0, 1) : failures,
    evidence: {
      ...evidence,
      screenshot: outside ? undefined : await saveScreenshot(await screenshotOf(session), destination, name),
      trace: trace ? await saveTrace(session, destination, name) : undefined,
    },
  };
}

/** For an exception outside the steps. The failure is put at the case's start, and has no evidence. */
export function failureOfError(suite: Suite, testCase: Case, { steps, assertions }: Attempt, error: unknown): Failure {
  const { id, text, line } = steps[0] ?? assertions[0] ?? { ...testCase, text: testCase.title };
  const { expected, observed, notFiled } = internalError(error).miss;
  return {
    fingerprint: fingerprintOf(suite.id, testCase.id, id, 'step_failed'),
    class: 'step_failed',
    source: { kind: steps[0] ? 'step' : 'assertion', id, text, line },
    expected,
    observed,
    page_url: null,
    confirmed: false,
    not_filed: notFiled,
    issues: [],
  };
}

export async function evidenceOf(session: Session, suspects: Exchange[]): Promise<Evidence> {
  const { driver } = session;
  const clean = cleanerFor(session);
  return {
    ...(await recordRequests(driver, suspects)),
    console_errors: driver.log.consoleErrors
      .filter(({ url }) => !driver.log.ignores(url))
      .slice(-MOST_ERRORS)
      .map(({ text }) => clean(text)),
    page_errors: driver.log.pageErrors.slice(-MOST_ERRORS).map(({ text }) => clean(text)),
  };
}

function cleanerFor({ driver }: Session): (text: string) => string {
  return (text) => clip(driver.settings.redact(text), LONGEST_TEXT);
}

export function fileNameOf(suite: Suite, testCase: Case): string {
  return idFrom(`${suite.id} ${testCase.id}`);
}
