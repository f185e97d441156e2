import type { Session } from '../browser/session.ts';
import type { Exchange } from '../browser/traffic.ts';
import type { Settings } from '../settings.ts';
import { idFrom } from '../suite/ids.ts';
import type { Case, Suite } from '../suite/types.ts';
import { clip } from '../text.ts';
import type { Attempt } from './attempt.ts';
import { causeOf, fingerprintOf } from './fingerprint.ts';
import { pictureOf, savePicture, saveTrace } from './keepsakes.ts';
import { outsideCause } from './outside-cause.ts';
import type { Evidence, Failure } from './report.ts';
import { recordRequests } from './requests.ts';

const MOST_ERRORS = 20;
const LONGEST_TEXT = 2000;

export interface Findings {
  status: 'failed' | 'broken';
  failures: Failure[];
  evidence: Evidence;
}

/** Turns what stopped an attempt into failures, while its session still shows what happened. */
export async function examine(
  suite: Suite,
  testCase: Case,
  { stops }: Attempt,
  session: Session,
  { out, trace }: Settings,
): Promise<Findings> {
  const { stage } = session;
  const tidy = tidierFor(session);
  const name = fileNameOf(suite, testCase);
  const outside = await outsideCause(session);
  const address = stage.tabs.current.url();

  const causes = { failed: causeOf(session, 'failed'), broken: causeOf(session, 'broken') };
  const evidence = await evidenceOf(session, causes.failed.suspects);

  const failures = stops.map(({ source, stop }): Failure => {
    const cause = causes[stop.status];
    const { expected, observed, hint, notFiled } = outside ?? stop.miss;
    return {
      fingerprint: fingerprintOf(suite.id, testCase.id, source.id, cause.class),
      class: cause.class,
      source,
      expected: tidy(expected),
      observed: tidy(observed),
      hint: hint && tidy(hint),
      page_url: address.startsWith('http') ? tidy(address) : null,
      confirmed: false,
      not_filed: notFiled,
      request: evidence.suspects?.find(({ earlier }) => !earlier),
      issues: [],
    };
  });
  return {
    status: outside || stops.some(({ stop }) => stop.status === 'broken') ? 'broken' : 'failed',
    failures: outside ? failures.slice(0, 1) : failures,
    evidence: {
      ...evidence,
      screenshot: outside ? undefined : await savePicture(await pictureOf(session), out, name),
      trace: trace ? await saveTrace(session, out, name) : undefined,
    },
  };
}

export async function evidenceOf(session: Session, suspects: Exchange[]): Promise<Evidence> {
  const { stage } = session;
  const tidy = tidierFor(session);
  return {
    ...(await recordRequests(stage, suspects)),
    console_errors: stage.consoleErrors
      .filter(({ url }) => !stage.ignores(url))
      .slice(-MOST_ERRORS)
      .map(({ text }) => tidy(text)),
    page_errors: stage.pageErrors.slice(-MOST_ERRORS).map(({ text }) => tidy(text)),
  };
}

function tidierFor({ stage }: Session): (text: string) => string {
  return (text) => clip(stage.settings.redact(text), LONGEST_TEXT);
}

export function fileNameOf(suite: Suite, testCase: Case): string {
  return idFrom(`${suite.id} ${testCase.id}`);
}
