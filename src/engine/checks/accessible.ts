import type { Driver } from '../../browser/driver.ts';
import type { Located } from '../../browser/scan.ts';
import { askHandle, isGone } from '../../browser/toolkit.ts';
import { problemOfRules } from '../../language/accessibility-rules.ts';
import type { CheckOf } from '../../language/types.ts';
import { messageOf } from '../../shared/errors.ts';
import { plural } from '../../shared/text.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { Findings } from '../accessibility/axe.ts';
import { withNames } from '../accessibility/names.ts';
import { byRule, describeViolations } from '../accessibility/wording.ts';
import { areDoubtful, cannotTell, DOUBTFUL, matchesOf, notOnPage } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';

const LONGEST_ANALYSIS_MS = 120_000;

export const accessibleCheck: CheckHandler<'accessible'> = {
  expectation: ({ target, ignore }) =>
    `${target?.phrase ?? 'the page'} to have no accessibility violations${ignore.length > 0 ? `, ignoring ${ignore.join(', ')}` : ''}`,
  observe,
  needsRest: true,
  isSlow: true,
};

async function observe(driver: Driver, { target, ignore }: CheckOf<'accessible'>): Promise<Observation> {
  const problem = problemOfRules(ignore);
  if (problem) return { holds: false, observed: problem, isFinal: true, notFiled: 'suite_mistake' };
  if (!target) return analyse(driver, undefined, ignore);
  const areas = await matchesOf(driver, target, 'area');
  // A single control is no area.
  const { elements, count } = areas.count > 0 ? areas : await matchesOf(driver, target, 'thing');
  if (count === 0) return notOnPage(target);
  if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
  if (count > elements.length)
    return {
      ...cannotTell(`${count} elements match`),
      hint: 'Name the part of the page that holds them',
      isFinal: true,
    };
  return analyse(driver, elements, ignore);
}

async function analyse(driver: Driver, parts: Located[] | undefined, ignore: string[]): Promise<Observation> {
  const notAnalysed = (observed: string, hint?: string): Observation => ({
    holds: false,
    observed: `the page could not be analysed: ${observed}`,
    hint,
    isFinal: true,
    notFiled: 'internal_error',
  });
  let findings: Findings[] | undefined;
  try {
    const ms = Math.min(LONGEST_ANALYSIS_MS, Math.max(driver.deadline.leftMs, driver.deadline.timeoutMs));
    findings = await driver.watchdog.pauseDuring(unlessSlow(ms, findingsIn(driver, parts, ignore)));
  } catch (error) {
    if (isGone(error)) throw error;
    return notAnalysed(messageOf(error).split('\n')[0] ?? '');
  }
  if (!findings) return notAnalysed('it took too long', 'Check one part of the page at a time');
  const unloaded = findings.reduce((sum, { unloadedFrames }) => sum + unloadedFrames, 0);
  if (unloaded > 0)
    driver.notes.push(`the accessibility check left out ${plural(unloaded, 'frame')} that had not loaded`);
  const rules = byRule(findings.flatMap(({ violations }) => violations));
  if (rules.length === 0) return { holds: true, observed: '' };
  return { holds: false, observed: describeViolations(await withNames(driver, rules)), isFinal: true };
}

async function findingsIn(driver: Driver, parts: Located[] | undefined, ignore: string[]): Promise<Findings[]> {
  const { findViolations } = await import('../accessibility/axe.ts');
  if (!parts) return [await findViolations(driver.tabs.current.mainFrame(), undefined, ignore)];
  const findings: Findings[] = [];
  for (const frame of new Set(parts.map((part) => part.frame))) {
    const ids = parts.filter((part) => part.frame === frame).map(({ id }) => id);
    findings.push(await findViolations(frame, await askHandle(frame, 'extentsOf', ids), ignore));
  }
  return findings;
}
