import type { Driver } from '../../browser/driver.ts';
import { PROGRESS } from '../../browser/in-page/recording.ts';
import type { PageScan } from '../../browser/scan.ts';
import type { CheckOf } from '../../language/types.ts';
import { collapse, includesText } from '../../matching/match.ts';
import { showsText } from '../../matching/shown-text.ts';
import { clip, quote } from '../../shared/text.ts';
import { cannotTell, notOnPage } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
import { EXCERPT, hasText, noticesOf, pageText, placeInWords, textsOf } from './texts.ts';
export const absentTextCheck: CheckHandler<'absent_text'> = {
  expectation: ({ anyOf, target }) => `no ${anyOf.map(quote).join(' or ')} ${placeInWords(target)}`,
  observe: observeAbsence,
  needsRest: true,
  claimsAbsence: () => true,
};

async function observeAbsence(
  driver: Driver,
  { anyOf, shortForm, target, eventually, whole, isMessage }: CheckOf<'absent_text'>,
  scan: PageScan,
): Promise<Observation> {
  const foundIn = (text: string): string | undefined => anyOf.find((unwanted) => hasText(text, unwanted, whole));
  const inPlace = target ? await textsOf(driver, target, scan, { whole, isMessage, wanted: anyOf }) : [];
  const text = inPlace.length > 0 ? inPlace.join('\n') : await pageText(scan);
  // A misspelt place has no text either. A text may go away together with its place, but must then be nowhere else.
  if (target && inPlace.length === 0 && (!eventually || foundIn(text))) return notOnPage(target, false);
  const found = foundIn(text);
  if (found) return { holds: false, observed: `${target ? 'it' : 'the page'} shows ${excerpt(driver, text, found)}` };
  if (shortForm && showsText(text, shortForm)) return cannotTell(`the page shows ${excerpt(driver, text, shortForm)}`);
  // An error that showed itself and then faded was shown all the same.
  const notices = target || eventually ? [] : await noticesOf(driver, scan);
  const notice = notices.find((message) => !PROGRESS.test(message) && foundIn(message));
  return {
    holds: !notice,
    isFinal: Boolean(notice),
    observed: `a message showed ${excerpt(driver, notice ?? '', foundIn(notice ?? '') ?? '')}`,
  };
}

/** Redacted before it is cut, since half a secret would no longer be recognised. */
function excerpt(driver: Driver, text: string, around: string): string {
  const redacted = driver.settings.redact(text);
  const lines = redacted.split('\n');
  const line = lines.find((candidate) => includesText(candidate, around)) ?? collapse(redacted);
  const start = Math.max(0, line.toLowerCase().indexOf(collapse(around).toLowerCase()) - EXCERPT / 2);
  // A bare amount says little without the label before it.
  const label = line.length < 20 ? lines[lines.indexOf(line) - 1] : undefined;
  return quote(clip(`${start > 0 ? '…' : label && label.length < 40 ? `${label} ` : ''}${line.slice(start)}`, EXCERPT));
}
