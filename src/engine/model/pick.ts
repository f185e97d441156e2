import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { takesAny } from '../../language/prose.ts';
import type { ElementAction } from '../../language/types.ts';
import { sentenceFor } from '../../language/write.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Wanted } from '../../matching/vetoes.ts';
import { clip } from '../../shared/text.ts';
import { type Choosable, type Listing, pointAt, shortlist, shownName } from './listing.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';
import { POINT, POINTING, pointIn } from './pointing.ts';

const MOST_FOR_A_NAME = 30;
const MOST_FOR_A_DESCRIPTION = 120;

const schema = z.object({
  reason: z.string().describe('One short sentence'),
  element: z.number().describe('Its number, or 0 for none'),
  confidence: z.number().describe('From 0 to 1'),
});

const FOR_A_NAME = `A step of a browser test names an element that the page does not have under that name.
Pick the numbered element that is the same thing in other words. If every element is something else, however similar, answer 0.`;

const FOR_A_DESCRIPTION = `A step of a browser test describes an element. Pick the numbered element that it means.
Answer 0 if none fits, if the step does not say which of several it means, or if that one action on one element would not carry out the step.`;

export interface Picked {
  element: Choosable;
  /** All that was listed when it was picked. */
  elements: Choosable[];
  reason: string;
  confidence: number;
  resolvedBy: 'model' | 'vision';
}

export type Pick = Picked | { problem: string };

interface Request {
  action: ElementAction;
  wanted: Wanted;
  elements: Choosable[];
  /** For a target that is described and not named: the step as it was written. */
  sentence?: string;
  /** How the elements were listed. Without it, the model cannot point at others. */
  listing?: Listing;
}

/** Asks which element a step means: from a list and then, if that may not say enough, with a picture. */
export async function pickElement(maskedModel: MaskedModel, driver: Driver, request: Request): Promise<Pick> {
  const { action, wanted, sentence, listing } = request;
  let { elements } = request;
  const listOf = (all: Choosable[]): Choosable[] =>
    sentence ? shortlist(all, sentence, MOST_FOR_A_DESCRIPTION) : likeliestFor(wanted.name ?? '', all);
  const mayPoint = listing !== undefined && /^(click|visit|choose|thing)$/.test(listing.purpose);
  const hasPictures = elements.some((one) => !one.behindOverlay && !/\p{L}/u.test(shownName(one)));
  const mayLook = hasPictures || (mayPoint && sentence !== undefined);
  if (listOf(elements).length === 0 && !(mayLook && mayPoint)) return { problem: '' };
  // The value does not help to find a named field, and may be private.
  const step =
    sentence ?? sentenceFor(action.type === 'fill' ? { ...action, value: '…' } : action, action.target.phrase);
  const page = sentence ? `The page's text:\n${JSON.stringify((await maskedModel.read(driver)).text)}\n\n` : '';

  const attempt = async (
    resolvedBy: 'model' | 'vision',
    listed: Choosable[],
  ): Promise<Pick & { isUnsure?: boolean }> => {
    const withPicture = resolvedBy === 'vision';
    const canPoint = withPicture && mayPoint;
    const question = {
      system: (sentence ? FOR_A_DESCRIPTION : FOR_A_NAME) + (canPoint ? POINTING : ''),
      prompt: `${page}Step: ${step}\n\nElements:\n${maskedModel.list(listed, withPicture, step)}`,
      schema: canPoint ? schema.extend(POINT) : schema,
    };
    const answer = await maskedModel.ask<z.infer<typeof schema>>(driver, question, withPicture);
    const point = pointIn(answer);
    const pointed = point && listing && (await pointAt(driver, listing, point));
    elements = pointed?.elements ?? elements;
    const element = pointed?.element ?? listed[answer.element - 1];
    const reason = clip(answer.reason, 200);
    if (point && !pointed)
      return { problem: `The model pointed at x=${point.x} y=${point.y}, where there is nothing to use` };
    if (!element && answer.element === 0)
      return { problem: `The model found nothing that fits: ${reason}`, isUnsure: true };
    if (!element) return { problem: `The model named element ${answer.element}, but was given ${listed.length}` };
    const { confidence } = answer;
    const evidence = `a model's pick, with confidence ${confidence}: ${reason}`;
    if (isConfident(confidence)) return { element, elements, reason: evidence, confidence, resolvedBy };
    return {
      problem: `For review: the model suggests ${labelOf(element)}, but with confidence ${confidence}: ${reason}`,
      isUnsure: true,
    };
  };
  try {
    const first = await attempt(listOf(elements).length > 0 ? 'model' : 'vision', listOf(elements));
    // Without a screenshot, picking an element that has no name is a guess.
    const wasBlind = 'element' in first && !shownName(first.element) && !first.element.details?.icon;
    const mayRetry = mayLook && listOf(elements).length > 0 && (first.isUnsure || wasBlind);
    const pick = mayRetry ? await attempt('vision', listOf(elements)) : first;
    const listed = listOf(elements);
    if ('problem' in pick || (listed.length === 1 && listed[0] === pick.element)) return pick;
    // A model that guesses is as confident as one that knows, but its guess follows the order of the list.
    const again = await attempt(pick.resolvedBy, reordered(listed, pick.element));
    if ('element' in again && again.element.identity.key === pick.element.identity.key) return again;
    // For "any tag", another tag is as right an answer.
    const isAsGood = 'element' in again && sentence && takesAny(action.target.phrase) && arePeers(pick, again);
    if (isAsGood) return again.elements === pick.elements ? pick : again;
    return { problem: `For review: the model suggests ${labelOf(pick.element)}, but not when asked again` };
  } catch (error) {
    return { problem: `No pick was made: ${messageOfModelError(error)}` };
  }
}

function arePeers({ element: { description: a } }: Picked, { element: { description: b } }: Picked): boolean {
  return a.role === b.role && a.path === b.path;
}

/** A name stands for a control, so plain texts and pictures are left out. */
function likeliestFor(name: string, elements: Choosable[]): Choosable[] {
  const likeliest = elements
    .filter(({ behindOverlay, inert }) => !behindOverlay && !inert)
    .sort((a, b) => similarity(name, b.name) - similarity(name, a.name))
    .slice(0, MOST_FOR_A_NAME);
  return elements.filter((element) => likeliest.includes(element));
}

/** In reverse, with controls still before plain texts, and with the picked element under another number. */
function reordered(listed: Choosable[], picked: Choosable): Choosable[] {
  const reversed = listed.toReversed().sort((a, b) => Number(a.inert) - Number(b.inert));
  if (reversed.indexOf(picked) !== listed.indexOf(picked) || !listed.includes(picked)) return reversed;
  const others = reversed.filter((element) => element !== picked);
  return others.toSpliced(reversed[0] === picked ? 1 : 0, 0, picked);
}
