// Decides a `screenshot` check, and writes its baseline when the run is asked to.
import type { Baselines } from '../../browser/baselines.ts';
import type { Driver } from '../../browser/driver.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { unlessGone } from '../../browser/scan.ts';
import { pollsOnPage, settle } from '../../browser/waiting.ts';
import type { CheckOf } from '../../language/types.ts';
import type { Observation } from '../checks/handler.ts';
import { BaselineFile } from './baseline-file.ts';
import { type Difference, differenceOf } from './compare.ts';
import { mistake } from './mistake.ts';
import { prepare, restore, takePicture } from './take.ts';

type ScreenshotCheck = CheckOf<'screenshot'>;

const HOLDS: Observation = { holds: true, observed: '' };
const KEEPS_CHANGING: Observation = {
  holds: false,
  observed: 'the page keeps changing',
  hint: 'Mask what moves, such as a video or a clock',
  notFiled: 'suite_mistake',
};

export async function matchBaseline(driver: Driver, check: ScreenshotCheck): Promise<Observation> {
  const { baselines } = driver;
  if (!baselines) throw mistake('only a suite has baselines');
  const file = new BaselineFile(baselines, driver.settings.redact(check.name));
  const baseline = await file.read();
  try {
    await prepare(driver, check);
    return await (baseline && !baselines.writing?.updates
      ? compare(driver, check, file, baseline)
      : choose(driver, check, file, baseline, baselines));
  } finally {
    await unlessGone(driver.tabs.current, restore(driver));
  }
}

/** Like any check, it is tried until it holds or the time is up. */
async function compare(
  driver: Driver,
  check: ScreenshotCheck,
  file: BaselineFile,
  baseline: Buffer,
): Promise<Observation> {
  let last: { actual: Buffer; difference: Difference } | undefined;
  let change: Difference | undefined;
  let obstacle: Observation | undefined;
  for await (const _ of pollsOnPage(driver)) {
    const actual = await nextPicture(driver, check);
    obstacle = 'holds' in actual ? actual : undefined;
    if ('holds' in actual) continue;
    change = last && differenceOf(last.actual, actual, check.tolerance);
    if (last?.actual.equals(actual)) continue;
    const difference = differenceOf(baseline, actual, check.tolerance);
    if (difference) last = { actual, difference };
    else if (await staysSo(driver, check, actual)) {
      await file.removeCandidate();
      return HOLDS;
    } else obstacle = KEEPS_CHANGING;
  }
  if (obstacle || !last) return obstacle as Observation;
  const { actual, difference } = last;
  const candidate = pageProblem(driver) || change ? undefined : await file.leaveCandidate(actual);
  return {
    holds: false,
    observed: `${difference.summary}${change ? ', and the page keeps changing' : ''}`,
    hint: change ? KEEPS_CHANGING.hint : `If the change is intended, ${howToWrite(file, candidate)}`,
    pictures: { baseline, actual, difference: difference.draw(), candidate: candidate && file.candidate },
  };
}

/** A page that only passes through the baseline's look does not match it. */
async function staysSo(driver: Driver, check: ScreenshotCheck, picture: Buffer): Promise<boolean> {
  const next = await nextPicture(driver, check);
  return !('holds' in next) && !differenceOf(picture, next, check.tolerance);
}

/** Chooses the picture that is to be the baseline, and writes it if the run may. */
async function choose(
  driver: Driver,
  check: ScreenshotCheck,
  file: BaselineFile,
  baseline: Buffer | undefined,
  { writing }: Baselines,
): Promise<Observation> {
  const isSame = (picture: Buffer | Observation): boolean =>
    baseline !== undefined && !('holds' in picture) && !differenceOf(baseline, picture, check.tolerance);
  let actual = baseline && (await nextPicture(driver, check));
  if (!actual || !isSame(actual)) {
    // A picture that is kept must not show a loading indicator that would have gone.
    await settle(driver, 'absence', true);
    actual = await steadyPicture(driver, check);
  }
  if ('holds' in actual) return actual;
  const isUnchanged = isSame(actual);
  const problem = !isUnchanged && pageProblem(driver);
  if (problem)
    return {
      holds: false,
      observed: problem,
      hint: 'If that page is the right one, first expect something that it shows',
    };

  const earlier = writing?.chosen.get(file.path);
  if (!earlier) writing?.chosen.set(file.path, isUnchanged && baseline ? baseline : actual);
  const conflict = earlier && differenceOf(earlier, actual, check.tolerance);
  if (conflict)
    return {
      holds: false,
      observed: `this run has already taken another picture for ${file.path}: ${conflict.summary}`,
      hint: 'Give each check, and each row of examples, a name of its own. If this is the same check again, mask what changes',
      notFiled: 'suite_mistake',
      pictures: { baseline: earlier, actual, difference: conflict.draw() },
    };
  if (isUnchanged && !earlier) await file.removeCandidate();
  if (isUnchanged || (earlier && writing?.updates && baseline)) return HOLDS;
  const candidate = await file.leaveCandidate(earlier ?? actual);
  if (writing?.updates) {
    await file.write(earlier ?? actual);
    if (!earlier) writing.tell(`${baseline ? 'replaced the' : 'wrote the new'} baseline ${file.path}`);
    return HOLDS;
  }
  return {
    holds: false,
    observed: `there is no baseline ${file.path}`,
    hint: `To make it, ${howToWrite(file, candidate)}`,
    notFiled: 'suite_mistake',
    pictures: { actual, candidate: candidate && file.candidate },
  };
}

function howToWrite(file: BaselineFile, candidate: string | undefined): string {
  return `use 'tracewire run --update-screenshots'${candidate ? `, or copy ${candidate} to ${file.path}` : ''}`;
}

/** Takes pictures until two in a row agree. */
async function steadyPicture(driver: Driver, check: ScreenshotCheck): Promise<Buffer | Observation> {
  let latest = await nextPicture(driver, check);
  let change: Difference | undefined;
  for await (const _ of pollsOnPage(driver)) {
    const previous = latest;
    latest = await nextPicture(driver, check);
    if ('holds' in latest || 'holds' in previous) continue;
    change = differenceOf(previous, latest, check.tolerance);
    if (!change) return latest;
  }
  if ('holds' in latest) return latest;
  const detail = change ? `: from one picture to the next, ${change.summary}` : '';
  return { ...KEEPS_CHANGING, observed: KEEPS_CHANGING.observed + detail };
}

/** Each picture is a sign of life, so that a case with many checks is not taken for a frozen page. */
async function nextPicture(driver: Driver, check: ScreenshotCheck): Promise<Buffer | Observation> {
  const picture = await takePicture(driver, check);
  driver.watchdog.noteProgress();
  return picture;
}
