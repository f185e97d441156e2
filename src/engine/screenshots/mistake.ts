import { Stop } from '../../browser/stop.ts';

/** The check cannot be made, which is no fault of the app. It is neither retried nor filed. */
export function mistake(observed: string, hint?: string): Stop {
  return new Stop('broken', { expected: 'a screenshot to compare', observed, hint, notFiled: 'suite_mistake' });
}
