import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { Stop } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { includesText, squash, wordsOf } from '../../matching/match.ts';
import { clip, quote } from '../../shared/text.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';

const schema = z.object({
  quote: z.string().describe("The words of the page's text that decide it, copied exactly"),
  reason: z.string().describe('One short sentence'),
  verdict: z.enum(['true', 'false', 'cannot_tell']),
  confidence: z.number().describe('From 0 to 1'),
});

const SYSTEM = `You judge whether a statement about a web page is true, from what the page shows.
Quote the words on the page that decide it. If the page does not show enough, answer cannot_tell.`;

/**
 * Has a model judge a statement. It must quote words that are on the page, which are returned. Otherwise the case
 * stops.
 */
export async function judge(
  maskedModel: MaskedModel,
  driver: Driver,
  statement: string,
): Promise<{ quote: string; resolvedBy: 'model' | 'vision' }> {
  const undecided = (observed: string): Stop =>
    new Stop('broken', {
      expected: `a verdict on: ${statement}`,
      observed,
      hint: 'Give it a check, or say it more exactly',
      notFiled: 'not_understood',
    });
  await settle(driver, 'absence', true);
  const page = await maskedModel.read(driver);
  const ask = (claim: string, withPicture: boolean, soFar = ''): Promise<z.infer<typeof schema>> => {
    const prompt = `Statement: ${claim}\n\nThe page's text${page.isCut ? ' (only its start)' : ''}:\n${JSON.stringify(page.text)}`;
    return maskedModel.ask(driver, { system: SYSTEM, schema, prompt }, withPicture).catch((error: unknown) => {
      throw undecided(soFar + messageOfModelError(error));
    });
  };

  let answer = await ask(statement, false);
  const resolvedBy = answer.verdict === 'cannot_tell' ? 'vision' : 'model';
  if (resolvedBy === 'vision')
    answer = await ask(statement, true, `the model could not tell from the text (${clip(answer.reason, 200)}), and `);
  const reason = clip(answer.reason, 300);
  const words = answer.quote
    .trim()
    .replace(/^["'“](.*)["'”]$/s, '$1')
    .replaceAll('\\n', ' ');
  if (answer.verdict === 'cannot_tell' || !isConfident(answer.confidence))
    throw undecided(`the model could not tell: ${reason}`);
  if (!isQuotation(words, page.text))
    throw undecided(`the model quoted ${quote(clip(words, 200))}, which is not on the page`);
  if (answer.verdict === 'false') {
    throw new Stop('failed', {
      expected: statement,
      observed: `the page shows ${quote(clip(words, 300))}. A model's judgement: ${reason}`,
    });
  }
  const problem = pageProblem(driver);
  if (problem) throw undecided(problem);
  // The model saw only the start of the page, which cannot prove that something is absent.
  if (page.isCut && /\b(no|not|none|never|without|only|all|every|each)\b|n't/i.test(statement))
    throw undecided('the page is too long for the model to read whole');
  // A model may agree with any statement, so it must also reject the opposite one.
  const denial = await ask(`It is not the case that ${statement}`, resolvedBy === 'vision');
  if (denial.verdict !== 'false') throw undecided('the model agreed with the statement, but did not reject its denial');
  return { quote: clip(words, 300), resolvedBy };
}

/**
 * Whole words of the page, and more than a scrap unless that is a whole line. Scripts without spaces have no such
 * edges.
 */
function isQuotation(words: string, page: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const isWhole =
    spaced(page).includes(spaced(words)) || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(words);
  const isEnough =
    squash(words).length >= 4 ||
    (squash(words) !== '' && page.split('\n').some((line) => squash(line) === squash(words)));
  return includesText(page, words) && isWhole && isEnough;
}
