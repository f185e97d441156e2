import { showsText } from '../../matching/shown-text.ts';
import { plural, quote } from '../../shared/text.ts';
import { cannotTell, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { linesOf, placeInWords } from './texts.ts';
export const textCountCheck: CheckHandler<'text_count'> = {
  expectation: ({ text, times, target }) => `${quote(text)} ${plural(times, 'time')} ${placeInWords(target)}`,
  observe: async (driver, { text, times, target }, scan) => {
    const all = await linesOf(driver, target, scan);
    if (target && !all) return notOnPage(target, false);
    const lines = (all ?? []).filter((line) => showsText(line, text));
    if (lines.some((line) => line.toLowerCase().split(text.toLowerCase()).length > 2))
      return cannotTell('one line has it more than once');
    return { holds: lines.length === times, observed: `it is shown ${plural(lines.length, 'time')}` };
  },
  needsRest: true,
};
