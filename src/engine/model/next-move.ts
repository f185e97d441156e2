import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import { REDACTED } from '../../shared/redact.ts';
import { clip } from '../../shared/text.ts';
import type { RememberedMove } from '../healing/memory.ts';
import type { ListedControl } from '../locate/controls.ts';
import { takesPassword } from './made-up-password.ts';
import { isConfident, type MaskedModel, messageOfModelError } from './masked-model.ts';

const MOST_LISTED = 80;

const schema = z.object({
  reason: z.string().describe('One short sentence'),
  action: z.enum(['click', 'type', 'select', 'check', 'uncheck', 'press', 'done', 'look', 'give_up']),
  element: z.number().describe('Its number, or 0 for none'),
  value: z.string().describe('The text to type, option to select or key to press; otherwise empty'),
  confidence: z.number().describe('From 0 to 1'),
});

const SYSTEM = `You carry out one step of a browser test, one action at a time, and see the page again after each.
Choose the next action on a numbered element. Do nothing that the step does not ask for.
Answer done once the actions so far have carried out the step, look if you need a screenshot, and give_up if this page does not allow the step.`;

export type NextMove =
  | { action: RememberedMove['action']; element: ListedControl; value: string; resolvedBy: 'model' | 'vision' }
  | { action: 'done'; resolvedBy: 'model' | 'vision' }
  /** `isPageAtFault` when the model answered, and says that the page does not allow the step. */
  | { action: 'stop'; problem: string; isPageAtFault?: boolean };

/** Asks for the next action towards a goal. */
export async function nextMove(
  maskedModel: MaskedModel,
  driver: Driver,
  goal: string,
  done: string[],
  elements: ListedControl[],
): Promise<NextMove> {
  const relevance = ({ name, description }: ListedControl): number =>
    similarity(goal, `${name} ${description.row ?? ''}`);
  const usable = elements.filter(({ behindOverlay }) => !behindOverlay);
  const kept = usable.toSorted((a, b) => relevance(b) - relevance(a)).slice(0, MOST_LISTED);
  const listed = usable.filter((element) => kept.includes(element));
  const page = await maskedModel.read(driver);
  const ask = (withPicture: boolean): Promise<z.infer<typeof schema>> => {
    const prompt = `The page's text:\n${JSON.stringify(page.text)}\n\nElements:\n${maskedModel.list(listed, withPicture)}\n\nStep: ${goal}\n\nActions so far:\n${done.join('\n') || 'none'}`;
    return maskedModel.ask(driver, { system: SYSTEM, prompt, schema }, withPicture);
  };
  try {
    let answer = await ask(false);
    const resolvedBy = answer.action === 'look' ? 'vision' : 'model';
    if (resolvedBy === 'vision') answer = await ask(true);
    const { action, value, confidence } = answer;
    const element = listed[answer.element - 1];
    const mayBePassword = value !== '' && (!element || takesPassword(element));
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
        problem: `for review: the model suggests ${action}${element ? ` on ${labelOf(element)}` : ''}, but with confidence ${confidence}: ${reason}`,
      };
    }
    if (action === 'done') return { action, resolvedBy };
    return element
      ? { action, element, value, resolvedBy }
      : { action: 'stop', problem: `the model named element ${answer.element}, but was given ${listed.length}` };
  } catch (error) {
    return { action: 'stop', problem: messageOfModelError(error) };
  }
}
