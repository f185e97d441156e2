import { quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';

export const screenshotCheck: CheckHandler<'screenshot'> = {
  expectation: ({ name, target, masks }) => {
    const apart = masks.length > 0 ? `, apart from ${masks.map(({ phrase }) => phrase).join(' and ')}` : '';
    return `${target?.phrase ?? 'the page'} to match the screenshot ${quote(name)}${apart}`;
  },
  observe: async (driver, check) => {
    const { matchBaseline } = await import('../screenshots/match.ts');
    return { ...(await matchBaseline(driver, check)), isFinal: true };
  },
  confirmsPage: true,
  changesPage: true,
};
