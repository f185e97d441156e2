import type { Driver } from '../../browser/driver.ts';
import { PROGRESS } from '../../browser/in-page/watched.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { CheckOf, Target } from '../../language/types.ts';
import { collapse, includesText } from '../../matching/match.ts';
import { similarity } from '../../matching/similarity.ts';
import { clip, quote } from '../../shared/text.ts';
import { matchesOf, readAll } from './elements.ts';
import type { Observation } from './observe.ts';

const EXCERPT = 200;

export async function observeText(
  driver: Driver,
  { contains, equals, target }: CheckOf<'visible_text'>,
  scan: PageScan,
): Promise<Observation> {
  const fits = (text: string): boolean =>
    (!contains || includesText(text, contains)) && (equals === undefined || collapse(text) === collapse(equals));
  const wanted = contains ?? equals ?? '';
  if (target) {
    const texts = await textsOf(driver, target, scan);
    const observed =
      texts.length > 0
        ? `it shows ${nearestLines(driver, texts.join('\n'), wanted)}`
        : `${target.phrase} is not on the page`;
    return { holds: texts.some(fits), observed };
  }
  const likely = await Promise.all(scan.frames.map((frame) => ask(frame, 'textsLike', wanted)));
  if (likely.flat().some(fits)) return { holds: true, observed: '' };
  const page = await pageText(scan);
  if (equals ? page.split('\n').some(fits) : fits(page)) return { holds: true, observed: '' };
  // A toast may have come and gone since the step.
  const wasShown = (await noticesOf(driver, scan)).some((text) => fits(text) || text.split('\n').some(fits));
  return { holds: wasShown, isFinal: wasShown, observed: `the page shows ${nearestLines(driver, page, wanted)}` };
}

export async function observeAbsence(
  driver: Driver,
  { anyOf, target, eventually }: CheckOf<'absent_text'>,
  scan: PageScan,
): Promise<Observation> {
  const foundIn = (text: string): string | undefined => anyOf.find((unwanted) => includesText(text, unwanted));
  const texts = target ? await textsOf(driver, target, scan) : [await pageText(scan)];
  // A misspelt place has no text either.
  if (target && texts.length === 0 && !eventually)
    return { holds: false, observed: `${target.phrase} is not on the page` };
  const text = texts.join('\n');
  const found = foundIn(text);
  if (found) return { holds: false, observed: `${target ? 'it' : 'the page'} shows ${excerpt(driver, text, found)}` };
  // An error that showed itself and then faded was shown all the same.
  const notices = target || eventually ? [] : await noticesOf(driver, scan);
  const notice = notices.find((message) => !PROGRESS.test(message) && foundIn(message));
  return {
    holds: !notice,
    isFinal: Boolean(notice),
    observed: `a message showed ${excerpt(driver, notice ?? '', foundIn(notice ?? '') ?? '')}`,
  };
}

export async function pageText({ frames }: PageScan): Promise<string> {
  return (await Promise.all(frames.map((frame) => ask(frame, 'pageText')))).join('\n');
}

export async function noticesOf(driver: Driver, { frames }: PageScan): Promise<string[]> {
  const since = driver.stepActedAt;
  const shown = await Promise.all(frames.map((frame) => ask(frame, 'notices', since)));
  return [...shown.flat(), ...driver.dialogs.messagesSince(since)];
}

/** What a place shows: a selector's elements, a field's value, a labelled value, or a part of the page. */
export async function textsOf(driver: Driver, target: Target, { frames }: PageScan): Promise<string[]> {
  const read = async (purpose: 'area' | 'field'): Promise<string[]> => {
    const { elements } = await matchesOf(driver, target, purpose);
    return (await readAll(elements)).map(({ text, isSecret }) => (isSecret ? '' : text));
  };
  const [areas, fields] = [await read('area'), target.css ? [] : await read('field')];
  const isField = target.readings.some(({ kind }) => kind === 'field');
  if (fields.length > 0 && (isField || areas.length === 0)) return fields;
  const labels = target.readings.flatMap(({ name, kind, scope, ordinal }) =>
    name && !kind && !scope && !ordinal ? [name] : [],
  );
  const values = (
    await Promise.all(frames.flatMap((frame) => labels.map((label) => ask(frame, 'valuesLabelled', label))))
  ).flat();
  return [...new Set([...values, ...fields, ...areas])];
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

function nearestLines(driver: Driver, text: string, wanted: string): string {
  const lines = [...new Set(driver.settings.redact(text).split('\n').filter(Boolean))].slice(0, 2000);
  if (lines.length === 0) return 'no text';
  const scored = lines.map((line) => ({ line, score: line.length < 300 ? similarity(wanted, line) : 0 }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  return quote(clip(best.score >= 0.5 ? best.line : lines.join(' · '), EXCERPT));
}
