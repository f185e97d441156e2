import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { Stop } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { singleChecks } from '../../language/check-words.ts';
import type { Check } from '../../language/types.ts';
import { includesText, squash, wordsOf } from '../../matching/match.ts';
import { clip, quote } from '../../shared/text.ts';
import { alsoNeedsJudging } from '../checks/absence.ts';
import { checkHandler } from '../checks/table.ts';
import { type Evidence, evidenceOf } from './evidence.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';

const schema = z.object({
  quote: z.string().describe("The words of the page's text that decide it, copied exactly. Put … between passages"),
  reason: z.string().describe('One short sentence'),
  verdict: z.enum(['true', 'false', 'cannot_tell']),
  confidence: z.number().describe('From 0 to 1'),
});

type Answer = z.infer<typeof schema>;

const SYSTEM = `You judge whether a statement about a web page is true, from what the page shows.
Quote the words on the page that decide it or, if a picture or an absence decides it, the words nearest to that place. If the page does not show enough, answer cannot_tell.`;

function askAbout(
  model: MaskedModel,
  driver: Driver,
  claim: string,
  page: Evidence,
  withPicture: boolean,
): Promise<Answer> {
  return model.ask(driver, { system: SYSTEM, schema, prompt: `Statement: ${claim}\n\n${page.prompt}` }, withPicture);
}

/**
 * Has a model judge a statement. It must quote words that are on the page, which are returned. Otherwise the case
 * stops.
 */
export async function judge(
  maskedModel: MaskedModel,
  driver: Driver,
  statement: string,
): Promise<{ quote: string; resolvedBy: 'model' | 'vision' }> {
  await settle(driver, 'absence', true);
  const page = await evidenceOf(maskedModel, driver);
  const ask = (claim: string, withPicture: boolean, soFar = ''): Promise<Answer> =>
    askAbout(maskedModel, driver, claim, page, withPicture).catch((error: unknown) => {
      throw undecided(statement, soFar + messageOfModelError(error));
    });

  let answer = await ask(statement, false);
  const resolvedBy = answer.verdict === 'cannot_tell' ? 'vision' : 'model';
  if (resolvedBy === 'vision')
    answer = await ask(statement, true, `the model could not tell from the text (${clip(answer.reason, 200)}), and `);
  if (answer.verdict === 'cannot_tell' || !isConfident(answer.confidence))
    throw undecided(statement, `the model could not tell: ${clip(answer.reason, 300)}`);
  const words = quotationIn(answer, page);
  if (words === undefined)
    throw undecided(statement, `the model quoted ${quote(clip(answer.quote.trim(), 200))}, which is not on the page`);
  if (answer.verdict === 'false') throw failure(statement, words, answer);
  const problem = pageProblem(driver);
  if (problem) throw undecided(statement, problem);
  // The model saw only the start of the page, which cannot prove that something is absent.
  if (page.isCut && /\b(no|not|none|never|nothing|without|only|all|every|each|sorted|ordered)\b|n't/i.test(statement))
    throw undecided(statement, 'the page is too long for the model to read whole');
  // A model may agree with any statement, so it must also reject the opposite one.
  const denial = await ask(`It is not the case that ${statement}`, resolvedBy === 'vision');
  if (denial.verdict !== 'false')
    throw undecided(statement, 'the model agreed with the statement, but did not reject its denial');
  return { quote: words, resolvedBy };
}

/**
 * For checks that found no error, warning or spinner: a model looks too, since a page may show one with no sign in its
 * markup. The checks' result stands unless the model is sure that it sees one. `sentence` says just these checks.
 */
export async function confirmAbsence(
  maskedModel: MaskedModel,
  driver: Driver,
  checks: Check[],
  sentence: string | undefined,
): Promise<void> {
  const all = checks.flatMap(singleChecks);
  const judged = all.filter(alsoNeedsJudging);
  if (judged.length === 0) return;
  const expectations = judged.map((check) => checkHandler(check.kind).expectation(check));
  const statement = (judged.length === all.length && sentence) || `Expect ${expectations.join(', and ')}`;
  const page = await driver.watchdog.guard(evidenceOf(maskedModel, driver));
  const ask = (withPicture: boolean): Promise<Answer | undefined> =>
    askAbout(maskedModel, driver, statement, page, withPicture).catch((error: unknown) => {
      const problem = messageOfModelError(error);
      if (!withPicture) driver.notes.push(`no model has confirmed this: ${problem}`);
      return undefined;
    });
  // Not every model can take a picture.
  const answer = (await ask(true)) ?? (await ask(false));
  if (answer?.verdict !== 'false' || !isConfident(answer.confidence)) return;
  const words = quotationIn(answer, page);
  throw words === undefined
    ? undecided(statement, `the model disagrees, but quotes nothing that is on the page: ${clip(answer.reason, 300)}`)
    : failure(statement, words, answer);
}

function undecided(statement: string, observed: string): Stop {
  return new Stop('broken', {
    expected: `a verdict on: ${statement}`,
    observed,
    hint: 'Give it a check, or say it more exactly',
    notFiled: 'not_understood',
  });
}

function failure(statement: string, words: string, { reason }: Answer): Stop {
  const observed = `the page shows ${quote(words)}. A model's judgement: ${clip(reason, 300)}`;
  return new Stop('failed', { expected: statement, observed });
}

/** The answer's quote, if all of it is on the page: as one passage, or as several with an ellipsis or a line between. */
function quotationIn(answer: Answer, { text }: Evidence): string | undefined {
  const unquoted = (words: string): string => words.trim().replace(/^["'“](.*)["'”]$/s, '$1');
  const whole = unquoted(answer.quote).replaceAll('\\n', '\n');
  const passages = whole
    .split(/…|\.\.\.|\n| \| |[,;] /)
    .map(unquoted)
    .filter(squash);
  const isThere = isQuotation(whole, text) || (passages.length > 1 && passages.every((one) => isQuotation(one, text)));
  return isThere ? clip(whole.replaceAll('\n', ' '), 300) : undefined;
}

/**
 * Whole words of the page, and more than a scrap unless that is a whole line or an amount. Scripts without spaces have
 * no such edges.
 */
function isQuotation(words: string, page: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const isWhole =
    spaced(page).includes(spaced(words)) || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(words);
  const isEnough =
    squash(words).length >= 4 ||
    (/\d/.test(words) && /[\p{Sc}%]/u.test(words)) ||
    (squash(words) !== '' && page.split('\n').some((line) => squash(line) === squash(words)));
  return includesText(page, words) && isWhole && isEnough;
}
