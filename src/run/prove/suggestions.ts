// Checks that might tell a page that has saved from one that has not.
import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import { noticesOf, pageText } from '../../engine/checks/texts.ts';
import { verify } from '../../engine/checks/verify.ts';
import { parseAssertion } from '../../language/parse.ts';
import { readsAsSuccess } from '../../language/tones.ts';
import { typedValues } from '../../language/typed.ts';
import { fillIn, substitute, unfilled, variablesIn } from '../../language/variables.ts';
import { leavesOf } from '../../suite/leaves.ts';
import type { Case, Step } from '../../suite/types.ts';
import type { AttemptContext } from '../attempt.ts';

export const NO_FAILED_REQUESTS = 'Expect no failed requests';

const MOST_TEXTS = 6;
const LONGEST_TEXT = 60;
const PLAIN_WORD = /^\p{L}[\p{Ll}\p{Lo}\p{M}]{0,19}[,.:!]?$/u;

export const shows = (text: string): string => `Expect the page to show '${text}'`;
export const lacks = (text: string): string => `Expect the page not to show '${text}'`;

/** What the case has typed or chosen, the latest first. Variables stay variables, and secrets are left out. */
export function enteredTexts({ steps }: Case, context: AttemptContext): string[] {
  const own = steps.flatMap(leavesOf).filter(({ request, mock, code, secret }) => !(request || mock || code || secret));
  const sentences = own.map(({ text, args }) => substitute(text, args)).filter((text) => !/^\W*open\b/i.test(text));
  return usable(
    sentences.flatMap((text) => typedValues(text, unfilled).filter((value) => value !== text)).reverse(),
    context,
  );
}

/** What the step names in quotes, such as the row that it deletes. */
export function namedTexts({ text, args, secret }: Step, context: AttemptContext): string[] {
  const quoted = [...substitute(text, args).matchAll(/(?<!\w)(['"])(.+?)\1(?!\w)/g)].map((match) => match[2] ?? '');
  return secret ? [] : usable(quoted.reverse(), context);
}

/** The page's confirmations. Each ends as early as it can, since an id or a time often follows. */
export async function confirmations(driver: Driver, context: AttemptContext): Promise<string[]> {
  const scan = await scanPage(driver.tabs.current, []);
  if (!scan) return [];
  const lines = [...(await noticesOf(driver, scan)), await pageText(scan, true)].flatMap((text) => text.split('\n'));
  const found = lines
    .filter((line) => line.length < 200)
    .flatMap((line) => confirmationIn(context.values.byName(line)));
  return usable(found, context);
}

/** The first run of plain words in the line that says that something has worked. */
export function confirmationIn(line: string): string[] {
  if (!readsAsSuccess(line)) return [];
  let run: string[] = [];
  for (const word of line.split(/\s+/)) {
    run = PLAIN_WORD.test(word) ? [...run, word] : [];
    if (run.length > 0 && readsAsSuccess(run.join(' '))) return [run.join(' ').replace(/[,.:!]$/, '')];
  }
  return [];
}

function usable(texts: string[], { values, redactor, users }: AttemptContext): string[] {
  const isSecret = (text: string): boolean =>
    redactor.text(text) !== text ||
    [...users.takingPart.values()].some(({ driver }) => driver.passwords.text(text) !== text);
  const isUsable = (text: string): boolean => {
    const shown = fillIn(text, values.showShared);
    // In a suite file, ': ' and ' #' would need quotes around the whole step.
    const needsQuotes = /['"\n]|: | #/.test(text);
    const isSized = shown.length > 1 && text.length <= LONGEST_TEXT;
    return isSized && !needsQuotes && variablesIn(shown).length === 0 && !isSecret(shown);
  };
  return [...new Set(texts)].filter(isUsable).slice(0, MOST_TEXTS);
}

/** Sorts the sentences by one look at the page. One that the page does not settle is in neither list. */
export async function tryChecks(
  sentences: string[],
  driver: Driver,
  { values }: AttemptContext,
): Promise<{ holding: string[]; failing: string[] }> {
  const parsed = sentences.flatMap((sentence) => {
    const [check] = parseAssertion(sentence, values.showShared)?.checks ?? [];
    return check ? [{ sentence, check }] : [];
  });
  const { expectedDocument } = driver;
  const checks = parsed.map(({ check }) => check);
  const misses = await verify(driver, checks, 0);
  driver.expectedDocument = expectedDocument;
  return {
    holding: parsed.filter((_, at) => !misses[at]).map(({ sentence }) => sentence),
    failing: parsed.filter((_, at) => misses[at] && !misses[at].notFiled).map(({ sentence }) => sentence),
  };
}
