import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { isDefinite } from '../../language/prose.ts';
import type { CheckOf, Target } from '../../language/types.ts';
import { anyDateValues } from '../../matching/dates.ts';
import { showsText, showsValue } from '../../matching/shown-text.ts';
import { similarity } from '../../matching/similarity.ts';
import { passesTest } from '../../matching/text-test.ts';
import { clip, joinWithAnd, quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, notOnPage, readAll } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
import { EXCERPT, excerptOf, noticesOf, pageText, placeInWords, readPlace } from './texts.ts';
import { testInWords } from './wording.ts';

type TextCheck = CheckOf<'visible_text'>;

export const visibleTextCheck: CheckHandler<'visible_text'> = {
  expectation: (check) => {
    const { contains, equals, target, isDenied } = check;
    if (isDenied || (contains ?? equals) === undefined) return `${target?.phrase ?? 'a message'} ${testInWords(check)}`;
    return `${joinWithAnd(contains && quote(contains), equals !== undefined && `exactly ${quote(equals)}`)} ${placeInWords(target)}`;
  },
  observe: async (driver, check, scan) => {
    const { target, noun } = check;
    const seen = await (target ? observePlace(driver, check, target, scan) : observePage(driver, check, scan));
    const doubt = seen.holds && (await doubtAboutTone(driver, check, scan));
    return doubt || (noun && (seen.holds || target) && (await observeUnderNoun(driver, check, noun, scan))) || seen;
  },
  confirmsPage: true,
};

/** The success message 'Saved' is not shown by the error "Could not be saved", nor the other way round. */
async function doubtAboutTone(
  driver: Driver,
  check: TextCheck,
  { frames }: PageScan,
): Promise<Observation | undefined> {
  if (check.tone !== 'success' && check.tone !== 'error') return undefined;
  const all = (await Promise.all(frames.map((frame) => ask(frame, 'messages', driver.stepActedAt)))).flat();
  const holders = all.filter(({ text }) => fits(text, check));
  const opposite = holders.find(
    ({ tone, isSure }) => isSure && tone === (check.tone === 'error' ? 'success' : 'error'),
  );
  if (!opposite || holders.some(({ tone }) => tone === check.tone)) return undefined;
  return cannotTell(`the page shows ${excerptOf(driver, opposite.text)} as its ${opposite.tone} message`);
}

function wantedBy({ contains, equals, startsWith, endsWith }: TextCheck): string {
  return contains ?? equals ?? startsWith ?? endsWith ?? '';
}

function fits(text: string, check: TextCheck): boolean {
  const { contains, isValue, isMessage, target } = check;
  if (contains) return passesTest(text, check) && (!isValue || showsValue(text, contains, target !== undefined));
  // A message stands among a field's label and hints.
  return [text, ...(isMessage || !target ? text.split('\n') : [])].some((part) => passesTest(part, check));
}

async function observePlace(driver: Driver, check: TextCheck, target: Target, scan: PageScan): Promise<Observation> {
  const { contains, whole, isMessage, guess } = check;
  const wanted = wantedBy(check);
  const { texts, values } = await readPlace(driver, target, scan, {
    isMessage,
    whole,
    wanted: contains ? [contains] : [],
  });
  if (texts.length === 0)
    return check.mayBeAnywhere
      ? observePage(driver, { ...check, target: undefined }, scan)
      : missingPlace(driver, target);
  const holds = texts.some((text) => fits(text, check));
  if (!holds && check.equals && (await isSoWithoutButtons(driver, check, target)))
    return { holds: true, observed: `it shows ${quote(check.equals)}` };
  if (!holds && check.isValue && texts.some((text) => showsText(text, wanted)))
    return withinLongerText(`it shows ${nearestLines(driver, texts.join('\n'), wanted)}`);
  const others = values.filter(({ text, whole: all }) => !fits(text, check) && !fits(all, check));
  if (holds && !contains && others.length > 0 && others.length < values.length)
    return {
      ...cannotTell(
        `that label stands with several values: ${excerptOf(driver, values.map(({ text }) => text).join(' · '))}`,
      ),
      hint: 'Say which one is meant',
    };
  // Several lines are a part of the page, which cannot be the one value that the sentence speaks of.
  const isArea = !contains && !isMessage && texts.every((text) => text.includes('\n'));
  const fitting = texts.filter((text) => fits(text, check));
  const quoted = holds ? fitting : contains ? texts : texts.slice(0, 1);
  return {
    holds,
    observed: `it shows ${nearestLines(driver, quoted.join('\n'), wanted)}`,
    isUnsure:
      guess !== undefined ||
      (isArea && target.isProvisional) ||
      (!holds && (await mayMeanOther(check, target, texts, scan))),
    isClose:
      isArea || (values.length > 0 ? values.map(({ text }) => text) : texts).some((text) => showsText(text, wanted)),
  };
}

/** A cell that shows "Active" beside a Change button is 'Active'. */
async function isSoWithoutButtons(driver: Driver, check: TextCheck, target: Target): Promise<boolean> {
  if (!target.readings.some(({ scope }) => scope?.kind === 'row')) return false;
  const { elements } = await matchesOf(driver, target, 'area');
  return elements.length === 1 && (await readAll(elements)).some(({ apart }) => passesTest(apart.text, check));
}

/** A column's name may be a guess, but a cell is surely missing if the row that the sentence names is. */
async function missingPlace(driver: Driver, target: Target): Promise<Observation> {
  const rows = target.readings.flatMap(({ scope }) => (scope?.kind === 'row' && isDefinite(scope) ? scope : []));
  const isRowMissing = rows.length > 0 && (await matchesOf(driver, { ...target, readings: rows }, 'area')).count === 0;
  return notOnPage(isRowMissing ? { ...target, isProvisional: false } : target, false);
}

/** "The bar" or "the result" may be another element than the one that was read, and a date may be spelt otherwise. */
async function mayMeanOther(check: TextCheck, { readings }: Target, texts: string[], scan: PageScan): Promise<boolean> {
  const dates = anyDateValues(wantedBy(check));
  if (texts.some((text) => anyDateValues(text).some((date) => dates.includes(date)))) return true;
  const isVague = readings.some(
    ({ noun = '', name, ordinal }) => !name && !ordinal && /^(bar|box|area|panel|result)$/.test(noun),
  );
  return isVague && showsText(await pageText(scan), wantedBy(check));
}

function withinLongerText(observed: string): Observation {
  return { ...cannotTell(observed), hint: 'Put the words in quotes to find them within a longer text' };
}

async function observePage(driver: Driver, check: TextCheck, scan: PageScan): Promise<Observation> {
  const { isMessage, isValue, guess } = check;
  const wanted = wantedBy(check);
  const isWanted = (text: string): boolean => fits(text, check);
  const likely = isMessage
    ? []
    : await Promise.all(scan.frames.map((frame) => ask(frame, 'textsLike', wanted, isValue)));
  if (likely.flat().some(isWanted)) return { holds: true, observed: '' };
  const page = await pageText(scan, isMessage);
  if (isWanted(page)) return { holds: true, observed: '' };
  // A toast may have come and gone since the step.
  const wasShown = (await noticesOf(driver, scan)).some(isWanted);
  const observed = `the page shows ${nearestLines(driver, page, wanted)}`;
  if (!wasShown && isValue && showsText(page, wanted)) return withinLongerText(observed);
  return { holds: wasShown, isFinal: wasShown, observed, isUnsure: guess !== undefined };
}

/** "The price '$4'" is not shown by a $4 for shipping, if the page has a price and it is another. */
async function observeUnderNoun(
  driver: Driver,
  check: TextCheck,
  noun: string,
  { frames }: PageScan,
): Promise<Observation | undefined> {
  const places = check.target && (await matchesOf(driver, check.target, 'area')).elements;
  const asked = places?.map(({ frame, id }) => ask(frame, 'valuesCalled', noun, id));
  const values = (await Promise.all(asked ?? frames.map((frame) => ask(frame, 'valuesCalled', noun)))).flat();
  if (values.length === 0) return undefined;
  if (values.some((value) => fits(value, check) || fits(`${noun} ${value}`, check)))
    return { holds: true, observed: '' };
  const observed = `under ${quote(noun)} it shows ${excerptOf(driver, values.join(' · '))}`;
  // "User: Ada" in a header does not rule out a user Bob in a list.
  return { holds: false, observed, isUnsure: !places && !/\d/.test(wantedBy(check)) };
}

function nearestLines(driver: Driver, text: string, wanted: string): string {
  const lines = [...new Set(driver.settings.redact(text).split('\n').filter(Boolean))].slice(0, 2000);
  if (lines.length === 0) return 'no text';
  const scored = lines.map((line) => ({ line, score: line.length < 300 ? similarity(wanted, line) : 0 }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  return quote(clip(best.score >= 0.5 ? best.line : lines.join(' · '), EXCERPT));
}
