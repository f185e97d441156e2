import { showsText } from '../../matching/shown-text.ts';
import { quote } from '../../shared/text.ts';
import { cannotTell, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { linesOf, placeInWords } from './texts.ts';
export const textOrderCheck: CheckHandler<'text_order'> = {
  expectation: ({ texts, target }) => `${texts.map(quote).join(' before ')} ${placeInWords(target)}`,
  observe: async (driver, { texts, target }, scan) => {
    const lines = (await linesOf(driver, target, scan)) ?? [];
    if (target && lines.length === 0) return notOnPage(target, false);
    // A position is a line's number, with the place in that line as its fraction.
    const positions = texts.map((text) =>
      lines.flatMap((line, at) =>
        showsText(line, text) ? at + Math.max(0, line.toLowerCase().indexOf(text.toLowerCase())) / line.length : [],
      ),
    );
    const missing = texts.find((_, at) => positions[at]?.length === 0);
    if (missing !== undefined) return { holds: false, observed: `${quote(missing)} is not shown` };
    const rises = (end: 0 | -1): boolean =>
      positions.every((own, at) => at === 0 || (own.at(end) as number) > (positions[at - 1]?.at(end) as number));
    if (rises(0) !== rises(-1))
      return { ...cannotTell('the page shows them in both orders'), hint: 'Say where to look' };
    return { holds: rises(0), observed: 'they are in another order' };
  },
  needsRest: true,
};
