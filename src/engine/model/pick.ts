import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import type { ElementAction } from '../../language/types.ts';
import { sentenceFor } from '../../language/write.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Wanted } from '../../matching/vetoes.ts';
import { clip } from '../../shared/text.ts';
import type { ListedControl } from '../locate/controls.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';

const SHORTLIST = 30;

const schema = z.object({
  reason: z.string().describe('One short sentence'),
  element: z.number().describe('Its number, or 0 for none'),
  confidence: z.number().describe('From 0 to 1'),
});

const SYSTEM = `A step of a browser test names an element that the page does not have under that name.
Pick the numbered element that is the same thing in other words. If every element is something else, however similar, answer 0.`;

export type Pick =
  { element: ListedControl; reason: string; confidence: number; resolvedBy: 'model' | 'vision' } | { problem: string };

interface Request {
  action: ElementAction;
  wanted: Wanted;
  elements: ListedControl[];
}

/** Asks which element a step means: from a list and then, if some elements have no name, with a picture. */
export async function pickElement(
  maskedModel: MaskedModel,
  driver: Driver,
  { action, wanted, elements }: Request,
): Promise<Pick> {
  const likelihood = ({ name }: ListedControl): number => similarity(wanted.name ?? '', name);
  const likeliest = elements
    .filter(({ behindOverlay }) => !behindOverlay)
    .sort((a, b) => likelihood(b) - likelihood(a))
    .slice(0, SHORTLIST);
  const shortlist = elements.filter((element) => likeliest.includes(element));
  if (shortlist.length === 0) return { problem: '' };
  // The value does not help to find the field, and may be private.
  const step = sentenceFor(action.type === 'fill' ? { ...action, value: '…' } : action, action.target.phrase);

  const attempt = async (
    resolvedBy: 'model' | 'vision',
    listed = shortlist,
  ): Promise<Pick & { isUnsure?: boolean }> => {
    const prompt = `Step: ${step}\n\nElements:\n${maskedModel.list(listed, resolvedBy === 'vision')}`;
    const answer = await maskedModel.ask(driver, { system: SYSTEM, prompt, schema }, resolvedBy === 'vision');
    const element = listed[answer.element - 1];
    const reason = clip(answer.reason, 200);
    if (answer.element === 0) return { problem: `The model found nothing that fits: ${reason}`, isUnsure: true };
    if (!element) return { problem: `The model named element ${answer.element}, but was given ${shortlist.length}` };
    const { confidence } = answer;
    if (isConfident(confidence))
      return { element, reason: `a model's pick, with confidence ${confidence}: ${reason}`, confidence, resolvedBy };
    return {
      problem: `For review: the model suggests ${labelOf(element)}, but with confidence ${confidence}: ${reason}`,
      isUnsure: true,
    };
  };
  try {
    const first = await attempt('model');
    const hasPictures = shortlist.some(({ name }) => !/\p{L}/u.test(name));
    // Without a screenshot, picking an element that has no name is a guess.
    const wasBlind = 'element' in first && !first.element.name;
    const pick = hasPictures && (first.isUnsure || wasBlind) ? await attempt('vision') : first;
    if ('problem' in pick || shortlist.length === 1) return pick;
    // A model that guesses is as confident as one that knows, but its guess follows the order of the list.
    const again = await attempt(pick.resolvedBy, shortlist.toReversed());
    if ('element' in again && again.element === pick.element) return pick;
    return { problem: `For review: the model suggests ${labelOf(pick.element)}, but not when asked again` };
  } catch (error) {
    return { problem: `No pick was made: ${messageOfModelError(error)}` };
  }
}
