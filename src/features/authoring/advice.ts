// Sentences that would work in place of one that did not. Each has just been tried on the page.
import type { Driver } from '../../browser/driver.ts';
import { ask } from '../../browser/toolkit.ts';
import { verify } from '../../engine/checks/verify.ts';
import { parseSentence } from '../../language/parse.ts';
import { acts } from '../../language/plan.ts';
import { fillIn, literal, unfilled } from '../../language/variables.ts';
import { quotation, type WrittenStep } from '../../language/write.ts';
import { wordsOf } from '../../matching/match.ts';
import { similarity } from '../../matching/similarity.ts';
import { REDACTED } from '../../shared/redact.ts';
import { type Offered, offersOf, withSentences } from './controls.ts';
import { firstClauses } from './worked.ts';

const MOST_OFFERED = 3;
const MOST_WORDS = 40;
const FILLERS = /^(an?|and|are|be|click|expect|from|into|is|shown|shows|the|then)$/;
/** Words that are less alike than this are no misspelling of each other. */
const ALIKE = 0.6;
/** The engine's hints that already end in a sentence which it has tried. */
const HAS_SENTENCE = /(write|for example): /;
/** Its hints that only show the form of a sentence. */
const GENERAL = /\s*(Say what to do on the page|Quote the page's own words), as in: .*/;

const DIALOG_ADVICE =
  "A browser's own dialog is answered as it opens, so answer on the line that opens it, as in: Click 'Delete' and dismiss the dialog";

/** For a note on a dialog that was accepted, and had another answer. */
export function withDialogAdvice(note: string, sentence: string): string {
  const isAnswered = parseSentence(sentence, unfilled)?.some(({ options }) =>
    options.some(({ type }) => type === 'dialog'),
  );
  if (isAnswered || !/^accepted the (confirm|prompt) /.test(note)) return note;
  return `${note}; to dismiss it, put "and dismiss the dialog" on the same line`;
}

/** The miss's own hint, followed by the nearest sentences that work. */
export async function adviceOn(
  driver: Driver,
  sentence: string,
  given: string | undefined,
  wording: WrittenStep,
): Promise<string | undefined> {
  const hint = given ?? '';
  if (HAS_SENTENCE.test(hint)) return hint;
  const missed = parseSentence(sentence, wording.lookup)?.[driver.clausesDone];
  if (missed?.options.every(({ type }) => type === 'dialog')) return DIALOG_ADVICE;
  const rest = sentence.slice((driver.clausesDone > 0 && firstClauses(sentence, driver.clausesDone)?.length) || 0);
  const words = wordsOf(fillIn(rest, wording.lookup))
    .filter((word) => !FILLERS.test(word))
    .slice(0, MOST_WORDS);
  const isCheck = missed && !acts(missed) && missed.options.some(({ type }) => type === 'check');
  const sentences = await (isCheck ? checksNear : actionsNear)(driver, words, wording);
  if (sentences.length === 0) return hint || undefined;
  const heading = isCheck ? 'These hold on this page:' : 'These work on this page:';
  return [hint.replace(GENERAL, ''), heading, ...sentences.map((one) => `  ${one}`)].filter(Boolean).join('\n');
}

async function actionsNear(driver: Driver, words: string[], wording: WrittenStep): Promise<string[]> {
  const { offers } = await offersOf(driver);
  const scoreOf = ({ name, options, record }: Offered): number =>
    shareIn(words, name) + shareIn(words, options.at(-1) ?? '') + shareIn(words, record) / 2;
  const ranked = offers
    .map((offer) => ({ ...offer, options: offer.options.toSorted((a, b) => shareIn(words, a) - shareIn(words, b)) }))
    .map((offer) => ({ ...offer, score: scoreOf(offer) }))
    .sort((a, b) => b.score - a.score);
  // With nothing alike, the page's own controls say more than those of its first rows, and are quicker to describe.
  const choices = [ranked.filter(({ score }) => score > 0), ranked.filter(({ record }) => !record), ranked];
  const nearest = choices.find((some) => some.length > 0) ?? [];
  const controls = await withSentences(driver, nearest.slice(0, MOST_OFFERED), wording);
  return controls.map(({ sentence }) => sentence);
}

async function checksNear(driver: Driver, words: string[], { lookup, generalise }: WrittenStep): Promise<string[]> {
  const texts = await ask(driver.tabs.current.mainFrame(), 'offeredTexts', words, MOST_OFFERED);
  const offered = texts.flatMap((text) => {
    const sentence = `Expect ${quotation(generalise(literal(text)))}`;
    const [option] = parseSentence(sentence, lookup)?.[0]?.options ?? [];
    return option?.type === 'check' && !sentence.includes(REDACTED) ? { sentence, check: option.check } : [];
  });
  const misses = await verify(
    driver,
    offered.map(({ check }) => check),
    0,
  );
  return offered.flatMap(({ sentence }, at) => (misses[at] ? [] : sentence));
}

/** How much of the text the words hold, from 0 to 1, allowing for misspellings. */
function shareIn(words: string[], text: string): number {
  const own = wordsOf(text).slice(0, 12);
  const likenesses = own.map((word) => Math.max(0, ...words.map((other) => similarity(word, other))));
  return likenesses.filter((likeness) => likeness >= ALIKE).reduce((sum, one) => sum + one, 0) / (own.length || 1);
}
