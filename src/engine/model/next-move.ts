import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { labelOf } from '../../matching/element-label.ts';
import { REDACTED } from '../../shared/redact.ts';
import { clip } from '../../shared/text.ts';
import { type Choosable, type Listing, pointAt, secretKindOf, shortlist } from './listing.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';
import { directionOf, MOVE_TYPES, type MoveType } from './moves.ts';
import { POINT, POINTING, pointIn } from './pointing.ts';

const MOST_LISTED = 120;

const schema = z.object({
  reason: z.string().describe('One short sentence'),
  action: z.enum([...MOVE_TYPES, 'done', 'look', 'give_up']),
  element: z.number().describe('Its number, or 0 for none'),
  value: z
    .string()
    .describe(
      'The text to type, option to select or key to press. For drag, the number of the element to drop on. For scroll with no element: up, down, top or bottom. Otherwise empty',
    ),
  unique: z.boolean().optional().describe('You made the text up, and the app would refuse it a second time'),
  confidence: z.number().describe('From 0 to 1'),
});

const SYSTEM = `You carry out one step of a browser test, one action at a time, and see the page again after each.
Choose the next action on a numbered element. Do nothing that the step does not ask for. To type a hidden value again, write it as you see it, such as \${name} or [email 1].
Answer done once the actions so far have carried out the step, look if you need a screenshot, and give_up if this page does not allow the step.`;

export interface Move {
  action: MoveType;
  /** Undefined for scrolling the page. */
  element: Choosable | undefined;
  value?: string;
  /** Where a drag ends, if the model gave a number for that. */
  onto?: Choosable;
  /** The model says that it made the value up, and that the app takes it only once. */
  isUnique?: boolean;
}

export type NextMove =
  | (Move & { elements: Choosable[]; resolvedBy: 'model' | 'vision' })
  | { action: 'done'; resolvedBy: 'model' | 'vision' }
  /** `isPageAtFault` when the model answered, and says that the page does not allow the step. */
  | { action: 'stop'; problem: string; isPageAtFault?: boolean };

interface Request {
  goal: string;
  /** The moves so far, in words. */
  done: string[];
  elements: Choosable[];
  listing: Listing;
  page: { text: string; isCut: boolean };
}

/** Asks for the next action towards a goal. */
export async function nextMove(maskedModel: MaskedModel, driver: Driver, request: Request): Promise<NextMove> {
  const { goal, done, elements, listing, page } = request;
  const listed = shortlist(elements, goal, MOST_LISTED);
  const isPart = listed.length === MOST_LISTED ? ' (not all of them; scroll for others)' : '';
  const ask = (withPicture: boolean): Promise<z.infer<typeof schema>> => {
    const prompt = `The page's text${page.isCut ? ' (only its start)' : ''}:\n${JSON.stringify(page.text)}\n\nElements${isPart}:\n${maskedModel.list(listed, withPicture, goal)}\n\nStep: ${goal}\n\nActions so far:\n${done.join('\n') || 'none'}`;
    const question = withPicture
      ? { system: SYSTEM + POINTING, schema: schema.extend(POINT) }
      : { system: SYSTEM, schema };
    return maskedModel.ask<z.infer<typeof schema>>(driver, { ...question, prompt }, withPicture);
  };
  try {
    let answer = await ask(false);
    const resolvedBy = answer.action === 'look' ? 'vision' : 'model';
    if (resolvedBy === 'vision') answer = await ask(true);
    const { action, value, confidence } = answer;
    const numbered = listed[answer.element - 1];
    const mayBePassword = value !== '' && action !== 'scroll' && (!numbered || secretKindOf(numbered));
    const reason = clip(mayBePassword ? answer.reason.replaceAll(value, REDACTED) : answer.reason, 200);
    if (action === 'give_up' || action === 'look')
      return {
        action: 'stop',
        problem: `the model found no way: ${reason}`,
        isPageAtFault: action === 'give_up' && isConfident(confidence),
      };
    if (!isConfident(confidence)) {
      return {
        action: 'stop',
        problem: `for review: the model suggests ${action}${numbered ? ` on ${labelOf(numbered)}` : ''}, but with confidence ${confidence}: ${reason}`,
      };
    }
    if (action === 'done') return { action, resolvedBy };
    if (action === 'scroll' && answer.element === 0)
      return { action, element: undefined, value: directionOf(value) ?? 'down', elements, resolvedBy };
    const point = pointIn(answer);
    const chosen = point ? await pointAt(driver, listing, point) : numbered && { element: numbered, elements };
    if (!chosen) {
      const what = point ? `pointed at x=${point.x} y=${point.y}, where there is nothing to use` : undefined;
      return {
        action: 'stop',
        problem: `the model ${what ?? `named element ${answer.element}, but was given ${listed.length}`}`,
      };
    }
    const onto = action === 'drag' && /^\d+$/.test(value) ? listed[Number(value) - 1] : undefined;
    const hasValue = /^(type|select|press|drag)$/.test(action);
    return { action, ...chosen, value: hasValue ? value : undefined, onto, isUnique: answer.unique, resolvedBy };
  } catch (error) {
    return { action: 'stop', problem: messageOfModelError(error) };
  }
}
