import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { CheckOf } from '../../language/types.ts';
import { collapse } from '../../matching/match.ts';
import { isSameText } from '../../matching/shown-text.ts';
import { similarity } from '../../matching/similarity.ts';
import { clip, joinWithAnd, quote } from '../../shared/text.ts';
import { notOnPage } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
import { EXCERPT, hasText, noticesOf, pageText, placeInWords, textsOf } from './texts.ts';
export const visibleTextCheck: CheckHandler<'visible_text'> = {
  expectation: ({ contains, equals, target }) =>
    `${joinWithAnd(contains && quote(contains), equals !== undefined && `exactly ${quote(equals)}`)} ${placeInWords(target)}`,
  observe: observeText,
  confirmsPage: true,
};

async function observeText(driver: Driver, check: CheckOf<'visible_text'>, scan: PageScan): Promise<Observation> {
  const { contains, equals, target, whole, isMessage, guess } = check;
  const isProvisional = guess !== undefined;
  const fits = (text: string): boolean =>
    (!contains || hasText(text, contains, whole)) &&
    (equals === undefined || (whole ? isSameText(text, equals) : collapse(text) === collapse(equals)));
  const wanted = contains ?? equals ?? '';
  if (target) {
    const texts = await textsOf(driver, target, scan, { isMessage, whole, wanted: contains ? [contains] : [] });
    if (texts.length === 0) return notOnPage(target, false);
    // Several lines are a part of the page, which cannot be the one value that the sentence speaks of.
    const isArea = equals !== undefined && target.isProvisional && texts.every((text) => text.includes('\n'));
    const observed = `it shows ${nearestLines(driver, (contains ? texts : texts.slice(0, 1)).join('\n'), wanted)}`;
    return { holds: texts.some(fits), observed, isUnsure: isProvisional || isArea };
  }
  const likely = isMessage ? [] : await Promise.all(scan.frames.map((frame) => ask(frame, 'textsLike', wanted)));
  if (likely.flat().some(fits)) return { holds: true, observed: '' };
  const page = await pageText(scan, isMessage);
  if (equals ? page.split('\n').some(fits) : fits(page)) return { holds: true, observed: '' };
  // A toast may have come and gone since the step.
  const wasShown = (await noticesOf(driver, scan)).some((text) => fits(text) || text.split('\n').some(fits));
  const observed = `the page shows ${nearestLines(driver, page, wanted)}`;
  return { holds: wasShown, isFinal: wasShown, observed, isUnsure: isProvisional };
}

function nearestLines(driver: Driver, text: string, wanted: string): string {
  const lines = [...new Set(driver.settings.redact(text).split('\n').filter(Boolean))].slice(0, 2000);
  if (lines.length === 0) return 'no text';
  const scored = lines.map((line) => ({ line, score: line.length < 300 ? similarity(wanted, line) : 0 }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  return quote(clip(best.score >= 0.5 ? best.line : lines.join(' · '), EXCERPT));
}
