import { showsText } from '../../matching/shown-text.ts';
import { quote } from '../../shared/text.ts';
import { notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { excerptOf, textsOf } from './texts.ts';
export const textsTogetherCheck: CheckHandler<'texts_together'> = {
  expectation: ({ texts, target }) => `${texts.map(quote).join(' and ')} in ${target.phrase}`,
  observe: async (driver, { texts, target }, scan) => {
    const shown = await textsOf(driver, target, scan, { whole: true, wanted: texts });
    if (shown.length === 0) return notOnPage(target, false);
    return {
      holds: shown.some((one) => texts.every((text) => showsText(one, text))),
      observed: `it shows ${excerptOf(driver, shown.join(' · '))}`,
    };
  },
  confirmsPage: true,
};
