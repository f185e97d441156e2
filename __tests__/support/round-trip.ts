import { Driver } from '../../src/browser/driver.ts';
import { scanPage } from '../../src/browser/scan.ts';
import { Stop } from '../../src/browser/stop.ts';
import { Tabs } from '../../src/browser/tabs.ts';
import { ask } from '../../src/browser/toolkit.ts';
import { Traffic } from '../../src/browser/traffic.ts';
import { purposeOf } from '../../src/engine/actions/perform.ts';
import { describe } from '../../src/engine/describe/describe.ts';
import { templateFor } from '../../src/engine/describe/template.ts';
import { resolve } from '../../src/engine/locate/resolve.ts';
import { parseSentence } from '../../src/language/parse.ts';
import { named } from '../../src/language/target.ts';
import { isElementAction } from '../../src/language/types.ts';

const ACTIONS = {
  textbox: { type: 'fill', value: 'x' },
  select: { type: 'select', values: ['x'] },
  combobox: { type: 'select', values: ['x'] },
  checkbox: { type: 'toggle', on: true },
  file: { type: 'upload', files: ['x.txt'] },
};

export function driverOf(page) {
  return new Driver(new Tabs(page), new Traffic(() => true, 0), { timeoutMs: 15_000, ignoreRequests: [] });
}

/** Each usable control of the page, with the sentence that describes it. */
export async function describeControls(page) {
  const { frames } = await scanPage(page, []);
  const lists = frames.map(async (frame) =>
    (await ask(frame, 'elementsFor', 'click', [])).map((one) => ({ ...one, frame })),
  );
  const controls = (await Promise.all(lists)).flat().filter(({ isUsable }) => isUsable);
  const described = await describe(
    page,
    controls.map((element) => ({
      element,
      template: templateFor({ type: 'click', ...ACTIONS[element.role], target: named('') }, purposeOf),
    })),
  );
  return controls.map((control, index) => ({ ...control, sentence: described[index]?.sentence }));
}

/** The element that a run would act on, or undefined if it would stop. */
export async function elementFor(page, sentence) {
  const [{ options }] = parseSentence(sentence, (name) => `the value of ${name}`);
  const settings = { purposeOf, timeoutMs: 0, mayBeAbsent: true };
  return resolve(driverOf(page), options.filter(isElementAction), settings).catch((error) => {
    if (!(error instanceof Stop)) throw error;
  });
}

/** Whether the sentence finds the control, and whether it finds anything else while the control is off the page. */
export async function roundTrip(page, { frame, identity, sentence }) {
  const found = await elementFor(page, sentence);
  const [{ keys }] = await ask(frame, 'traitsOf', [identity.key]);
  if (found?.frame !== frame || !keys.includes(found.identity.key)) return { isFound: false };
  const mark = await found.handle.evaluateHandle((element) => {
    const comment = document.createComment('');
    element.replaceWith(comment);
    return comment;
  });
  const other = await elementFor(page, sentence);
  await mark.evaluate((comment, element) => comment.replaceWith(element), found.handle);
  return { isFound: true, findsAnother: other !== undefined && !other.inert };
}

export const goesByPosition = (sentence) => /\bthe (first|second|third|\w+th|\d+\w\w) |:nth-child/.test(sentence);
