import type { Driver } from '../../browser/driver.ts';
import type { ElementAction, Reading } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Purpose } from '../../matching/types.ts';
import type { StepResult } from '../../results/report.ts';
import { describe } from '../describe/describe.ts';
import { aroundName, templateFor } from '../describe/template.ts';
import type { StepHealer } from './step-healer.ts';

/** How a step's targets were found, for the report. */
export function resolutionOf(healer: StepHealer): Pick<StepResult, 'resolved_by' | 'healed' | 'heals' | 'reworded'> {
  // An element is found twice if the page redraws it before the click.
  const substitutions = [...new Map(healer.substitutions.map((one) => [one.element.action, one])).values()];
  if (substitutions.length === 0) return { resolved_by: healer.resolvedBy, healed: false };
  const heals = substitutions.map(({ element, before, evidence }) => ({
    old: before ?? element.action.target.phrase,
    new: labelOf(element),
    evidence,
  }));
  return { resolved_by: healer.resolvedBy, healed: true, heals, reworded: healer.substitutions.at(-1)?.reworded };
}

/**
 * Gives the latest substitution the step's sentence with words that find its element. Call it before the action, while
 * the page can still confirm them.
 */
export async function reword(
  driver: Driver,
  healer: StepHealer,
  purposeOf: (action: ElementAction) => Purpose,
): Promise<void> {
  const latest = healer.substitutions.at(-1);
  // A choice such as "the cheapest" is no substitution, and its words stay.
  if (!latest || latest.element !== healer.latest) return;
  const { element } = latest;
  const { target } = element.action;
  const earlier = healer.substitutions.slice(0, -1);
  // Each substitution goes on from the sentence that the one before it left.
  const text = earlier.length > 0 ? earlier.at(-1)?.reworded : driver.step?.text;
  if (!driver.step || text === undefined) return;
  if (earlier.some((one) => one.element.action.target === target)) {
    latest.reworded = text;
    return;
  }
  const step = { ...driver.step, text };
  const namesPlace = Boolean(healer.learned.targets?.at(-1)?.scoped);
  const reading = shortestName(target.readings.filter(({ scope }) => Boolean(scope) === namesPlace));
  const around = reading && aroundName(step, target, reading);
  const template = templateFor(element.action, purposeOf, step);
  const subject = { element, template, around, namesPlace };
  const [described] = await describe(driver.tabs.current, [subject], driver.settings.timeoutMs);
  if (described?.isWholeStep) latest.reworded = described.sentence;
}

/** It leaves most of the step's own words, such as a kind or an ordinal. */
function shortestName(readings: Reading[]): Reading | undefined {
  return readings.filter(({ name }) => name).sort((a, b) => Number(a.name?.length) - Number(b.name?.length))[0];
}
