// What the suites' checks say about each claim, and when that is not to be trusted.
import type { Miss } from '../../browser/stop.ts';
import { readsAsError, readsAsSuccess } from '../../language/tones.ts';
import { amountsIn } from '../../matching/amounts.ts';
import { showsText } from '../../matching/shown-text.ts';
import { escapeRegExp } from '../../shared/text.ts';
import type { Claim, Wording } from './claims.ts';

export interface Finding {
  claim: Claim;
  /** The one that the page settled, or else the last. */
  wording: Wording;
  /** Undefined if the checks were unsure. */
  isSo: boolean | undefined;
}

/** What the browser showed once every step had been carried out. */
export interface Observation {
  findings: Finding[];
  /** The findings before the last step. */
  earlier: Finding[];
  path: string;
  /** The page's lines after the last step. */
  now: string[];
  /** The page's lines before the last step that changed them. */
  before: string[];
  /** Words that a person can see but that are no line of the page: fields' values, placeholders, the title. */
  otherTexts: string[];
  /** The last step changed the page's text. */
  hasReacted: boolean;
  /** The last step brought a 5xx or an uncaught exception. */
  hasCrashed: boolean;
  hasFailedRequest: boolean;
  pageProblem: string | undefined;
  asksForPassword: boolean;
}

/** Checks a sentence, and gives nothing if it holds. */
type Checker = (sentence: string) => Promise<Miss | undefined>;

export async function findAll(claims: Claim[], missOf: Checker): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const claim of claims) {
    let finding: Finding | undefined;
    for (const wording of claim.wordings)
      if (finding?.isSo === undefined) finding = { claim, wording, isSo: await settle(claim, wording, missOf) };
    if (finding) findings.push(finding);
  }
  return findings;
}

/** A check may fail just because its place is missing, so a thing is not so only if its denial holds. */
async function settle({ error }: Claim, { affirmed, denied }: Wording, missOf: Checker): Promise<boolean | undefined> {
  const miss = affirmed ? await missOf(affirmed) : undefined;
  if (affirmed && !miss) return true;
  if (!denied) return miss?.notFiled || miss?.observed.endsWith('not on the page') ? undefined : false;
  const contrary = await missOf(denied);
  return contrary ? error?.test(contrary.observed) || undefined : false;
}

export function newLinesOf({ now, before }: Observation): string[] {
  return now.filter((line) => !before.includes(line));
}

/** A suite's author copies the page's words. A reporter writes them from memory, so the page may mean another thing. */
export function isDoubtful({ claim: { text }, wording, isSo }: Finding, seen: Observation): boolean {
  // "/orders" is a loose way to say "/orders/17".
  if (!text) return !isSo && seen.path.startsWith(`${wording.affirmed?.split(' ').at(-1)}/`);
  return isSo ? isOnlyMentioned(text, seen) : isShownOtherwise(text, seen);
}

/** "Valid" in "Not valid", "2 item" in "2 items", and "Laundry" in "Laundry deleted". */
function isOnlyMentioned(text: string, { now, otherTexts }: Observation): boolean {
  const words = escapeRegExp(text);
  const altered = new RegExp(`(\\b(not|no|never)|n['’]t)( be| been| yet)? ${words}|${words}(?<=\\p{L})\\p{L}`, 'giu');
  const isName = !readsAsSuccess(text) && !/\d/.test(text);
  const isMention = (line: string): boolean =>
    !showsText(line.replace(altered, ' '), text) || (isName && readsAsSuccess(line));
  const lines = [...now, ...otherTexts].filter((line) => showsText(line, text));
  return lines.length > 0 && lines.every(isMention);
}

/** In a field, with its numbers in other words, or as another message of the same sort. */
function isShownOtherwise(text: string, seen: Observation): boolean {
  if (seen.otherTexts.some((other) => showsText(other, text))) return true;
  const found = seen.findings.flatMap(({ claim, isSo }) => (isSo && claim.side === 'expected' && claim.text) || []);
  const isExplained = (line: string): boolean =>
    found.some((other) => showsText(line, other)) || (showsText(line, text) && readsAsSuccess(line));
  const added = seen.hasReacted ? newLinesOf(seen).filter((line) => !isExplained(line)) : [];
  const wanted = amountsIn(text);
  if (wanted.length > 0)
    return (wanted.some(({ currency }) => currency) ? seen.now : added).some(
      (line) =>
        !showsText(line, text) &&
        wanted.every(({ value, currency }) =>
          amountsIn(line).some((shown) => shown.value === value && !(currency && shown.currency)),
        ),
    );
  if (amountsIn(seen.now.join('\n')).some(({ currency }) => currency === text)) return true;
  const stems = text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu) ?? [];
  const isAlike = (line: string): boolean =>
    [readsAsError, readsAsSuccess].some((readsAs) => readsAs(text) && readsAs(line)) ||
    (readsAsError(text) === readsAsError(line) && stems.some((stem) => line.toLowerCase().includes(stem)));
  return added.some(isAlike);
}
