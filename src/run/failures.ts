import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { screenshot } from '../browser/screenshot.ts';
import type { Session } from '../browser/session.ts';
import type { Miss } from '../browser/stop.ts';
import { isCancelled, isPageOrApi } from '../browser/traffic.ts';
import { idFrom } from '../suite/ids.ts';
import type { Case, Suite } from '../suite/types.ts';
import { clip } from '../text.ts';
import type { Attempt } from './attempt.ts';
import { causeOf, fingerprintOf } from './fingerprint.ts';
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
  out: string,
): Promise<Findings> {
  const { stage } = session;
  const tidy = (text: string): string => clip(stage.settings.redact(text), LONGEST_TEXT);
  const outside = await outsideCause(session);
  const address = stage.tabs.current.url();

  const causes = { failed: causeOf(session, 'failed'), broken: causeOf(session, 'broken') };
  const { requests, suspects } = await recordRequests(stage, causes.failed.suspects);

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
      request: suspects.find(({ earlier }) => !earlier),
      issues: [],
    };
  });
  return {
    status: outside || stops.some(({ stop }) => stop.status === 'broken') ? 'broken' : 'failed',
    failures: outside ? failures.slice(0, 1) : failures,
    evidence: {
      requests,
      suspects,
      console_errors: stage.consoleErrors
        .filter(({ url }) => !stage.ignores(url))
        .slice(-MOST_ERRORS)
        .map(({ text }) => tidy(text)),
      page_errors: stage.pageErrors.slice(-MOST_ERRORS).map(({ text }) => tidy(text)),
      screenshot: outside ? undefined : await saveScreenshot(session, out, idFrom(`${suite.id} ${testCase.id}`)),
    },
  };
}

/** A cause that is not the app's, and that explains whatever else went wrong. */
async function outsideCause(session: Session): Promise<Miss | undefined> {
  if (session.hasCrashed)
    return { expected: 'the browser to keep running', observed: 'it crashed', notFiled: 'browser_crashed' };
  const seen = session.stage.traffic.exchanges.filter(
    (exchange) => exchange.isPage || (exchange.isOwn && isPageOrApi(exchange)),
  );
  const mayBeDown =
    seen.length === 0 ||
    seen.some(({ status, isPage }) => status === undefined || status >= 502 || (isPage && status === 401));
  const { url, status } = (mayBeDown && (await session.probe())) || { url: '', status: 200 };
  if (session.hasCrashed) return outsideCause(session);
  const expected = 'the deployment to be reachable';
  if (status === 401 && !seen.some((exchange) => exchange.isPage && (exchange.status ?? 500) < 300)) {
    return {
      expected,
      observed: `${url} asks for a login (401)`,
      hint: "Give its credentials as headers under the suite's origins",
      notFiled: 'login_wall',
    };
  }
  // A gateway in front of the deployment speaks for it.
  if (status !== undefined && !(status >= 502 && status <= 504) && !(status >= 520 && status <= 530)) return undefined;
  const reason = seen.findLast((exchange) => exchange.error && !isCancelled(exchange))?.error;
  const observed = status ? `${url} answers ${status}` : `${url} does not answer${reason ? ` (${reason})` : ''}`;
  return {
    expected,
    observed,
    hint: 'Check that it is running, and that the base URL is right',
    notFiled: 'unreachable',
  };
}

async function saveScreenshot(session: Session, out: string, name: string): Promise<string | undefined> {
  const picture = await screenshot(session.stage.tabs.current, session.stage.settings.redact);
  if (!picture) return undefined;
  // Named by content too, since two ids may give one file name.
  const file = `screenshots/${name}-${createHash('sha256').update(picture).digest('hex').slice(0, 6)}.png`;
  await fs.mkdir(path.join(out, 'screenshots'), { recursive: true });
  await fs.writeFile(path.join(out, file), picture);
  return file;
}
