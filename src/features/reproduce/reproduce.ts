import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { runAndDiagnose, servicesFor } from '../../pipeline.ts';
import type { Settings } from '../../pipeline-settings.ts';
import { writeHtmlReport } from '../../report/html.ts';
import { prepareOut } from '../../report/write.ts';
import { type CaseResult, casesOf } from '../../results/report.ts';
import type { RunOptions, RunServices } from '../../run/run.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import { clip } from '../../shared/text.ts';
import { recordReproduction } from './history.ts';
import { leaveSuite, leaveTest } from './leave.ts';
import { REPRODUCTION_VERSION, RESULT_FILE, type Reproduction } from './result.ts';
import { MOST_STEPS } from './sentences.ts';
import { LARGEST_REPORT } from './source.ts';
import { type Permission, targetFor } from './target.ts';
import { type Understanding, understand } from './understand.ts';
import { rule } from './verdict.ts';
import { Witness } from './witness.ts';
import { objectionTo, type Script } from './write-suite.ts';

const LONGEST_STEP = 500;

type Findings = Pick<Reproduction, 'reason'> & Partial<Reproduction>;

/** Tries a bug report in a fresh browser, and leaves the verdict, a suite and a Playwright test under `out`. Files no issue. */
export async function reproduce(
  text: string,
  settings: Settings,
  permission: Omit<Permission, 'baseUrl'>,
  controls: RunOptions,
): Promise<Reproduction> {
  if (Buffer.byteLength(text) > LARGEST_REPORT)
    throw new UsageError(`the bug report is longer than the limit of ${LARGEST_REPORT} bytes`);
  await prepareOut(settings.out);
  const startedAt = new Date().toISOString();
  const helpers = servicesFor(settings, controls.signal);
  const understood = await understand(helpers.redactor.text(text), helpers.model, (words) =>
    helpers.redactor.text(words),
  );
  const { report, missing, warnings } = understood;
  const findings = await attempt(understood, settings, permission, { ...controls, ...helpers });
  const result: Reproduction = helpers.redactor.data({
    version: REPRODUCTION_VERSION,
    id: randomUUID(),
    started_at: startedAt,
    title: clip(report.title, 200),
    verdict: 'could_not_tell',
    base_url: null,
    expected: report.expected,
    actual: report.actual,
    steps: report.steps.slice(0, MOST_STEPS).map((step) => ({ text: clip(step, LONGEST_STEP), status: 'skipped' })),
    files: [],
    ...findings,
    missing: [...missing, ...(findings.missing ?? [])],
    warnings: [...warnings, ...(findings.warnings ?? [])],
  });
  await recordReproduction(result, settings).catch((error: unknown) =>
    result.warnings.push(`could not update the history of reproductions: ${messageOf(error)}`),
  );
  await fs.writeFile(path.join(settings.out, RESULT_FILE), `${JSON.stringify(result, null, 2)}\n`);
  return result;
}

async function attempt(
  understood: Understanding,
  settings: Settings,
  permission: Omit<Permission, 'baseUrl'>,
  means: RunOptions & RunServices,
): Promise<Findings> {
  const { report, signs } = understood;
  const { steps } = report;
  if (steps.length === 0)
    return { reason: `the report lists no steps${settings.model ? '' : ', and prose needs a model'}` };
  if (steps.length > MOST_STEPS || steps.some((step) => step.length > LONGEST_STEP))
    return { reason: `a report may have up to ${MOST_STEPS} steps, each of up to ${LONGEST_STEP} characters` };
  const target = await targetFor(report.url, { ...permission, baseUrl: settings.baseUrl });
  if ('refusal' in target) return { reason: target.refusal, missing: report.url ? [] : ["the app's address"] };

  const origins = permission.allowed.filter(
    (entry) => !entry.includes('*') && entry !== new URL(target.baseUrl).origin,
  );
  const script: Script = { title: report.title, baseUrl: target.baseUrl, origins, steps, signs: signs.signs };
  for (const [index, step] of steps.entries()) {
    const reason = objectionTo(step, script);
    if (reason) return { reason, base_url: target.baseUrl, stopped_at: { step: index + 1, text: step } };
  }
  return { base_url: target.baseUrl, ...(await play(script, understood, settings, means)) };
}

async function play(
  script: Script,
  understood: Understanding,
  settings: Settings,
  means: RunOptions & RunServices,
): Promise<Findings> {
  const { out } = settings;
  const suite = await leaveSuite(script, out, settings.headers);
  const witness = new Witness(script.signs, out);
  // A second try would meet what the first left on the server, and a stranger's steps have no place in the project's memory.
  const once = { ...settings, retries: 0, update: false, isUntrusted: true };
  const run = await runAndDiagnose([suite], once, { ...means, observer: witness });
  await writeHtmlReport(run, out);

  const result = casesOf(run)[0]?.result;
  const steps = (result?.steps ?? []).map(({ text, status, screenshot }) => ({ text, status, screenshot }));
  const conclusion = run.run.interrupted ? { reason: 'it was interrupted' } : conclude(result, understood, witness);
  const hasPassed = result?.status === 'passed';
  const lacksCheck = suite.cases[0]?.assertions.length === 0 || (hasPassed && conclusion.verdict === 'reproduced');
  const left = await leaveTest({ ...script, lacksCheck }, out, settings.headers, witness.learned);
  const isMisleading = lacksCheck || (!hasPassed && conclusion.verdict === 'not_reproduced');
  return {
    ...conclusion,
    steps,
    evidence: witness.evidence && {
      ...witness.evidence,
      screenshot: result?.evidence?.screenshot ?? steps.at(-1)?.screenshot,
    },
    diagnosis: result?.failures[0]?.diagnosis,
    files: [...left.files, 'report.html'],
    warnings: [
      ...run.warnings,
      ...(isMisleading ? ['the suite and the test cannot yet tell the bug from its fix; edit their checks'] : []),
      ...left.warnings,
    ],
  };
}

function conclude(result: CaseResult | undefined, { report, signs }: Understanding, { testimony }: Witness): Findings {
  const { steps = [], failures: [failure] = [] } = result ?? {};
  const index = steps.findIndex(({ status }) => status !== 'passed');
  const stop =
    failure && [`expected ${failure.expected}, but ${failure.observed}`, failure.hint].filter(Boolean).join('. ');
  const isBlocked = stop?.includes('ERR_BLOCKED_BY_CLIENT');
  const reason = isBlocked ? "it leads outside the target's origins; --allow-origin adds one" : (stop ?? '');
  if (index >= 0) return { reason, stopped_at: { step: index + 1, text: steps[index]?.text ?? '' } };
  const isOutside = failure?.not_filed && failure.not_filed !== 'not_understood';
  return testimony && !isOutside ? rule(report, signs, testimony) : { reason: stop ?? 'the page could not be read' };
}
