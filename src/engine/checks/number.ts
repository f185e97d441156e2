import type { Comparison } from '../../language/types.ts';
import { amountsIn } from '../../matching/amounts.ts';
import { cannotTell, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { excerptOf, textsOf } from './texts.ts';

const COMPARE: Record<Comparison, (shown: number, wanted: number) => boolean> = {
  'more than': (shown, wanted) => shown > wanted,
  'less than': (shown, wanted) => shown < wanted,
  'at least': (shown, wanted) => shown >= wanted,
  'at most': (shown, wanted) => shown <= wanted,
};

export const numberCheck: CheckHandler<'number'> = {
  expectation: ({ target, is, than, isDenied }) => `${target.phrase} ${isDenied ? 'not ' : ''}to be ${is} ${than}`,
  observe: async (driver, { target, is, than }, scan) => {
    const texts = await textsOf(driver, target, scan, { whole: true, wanted: [than] });
    if (texts.length === 0) return notOnPage(target);
    const observed = `it shows ${excerptOf(driver, texts.join(' · '))}`;
    const [[wanted], amounts] = [amountsIn(than), texts.flatMap(amountsIn)];
    const [shown] = amounts;
    const isOneNumber = shown && amounts.every(({ value }) => value === shown.value && !Number.isNaN(Number(value)));
    if (!wanted || !isOneNumber || /\d ?[kKM]\b|[1-9]\d{0,2}\.\d{3}(?![\d,])/.test(texts.join(' ')))
      return cannotTell(`${observed}, which is not one plain number`);
    if (wanted.currency && shown.currency && wanted.currency !== shown.currency) return cannotTell(observed);
    return { holds: COMPARE[is](Number(shown.value), Number(wanted.value)), observed };
  },
};
