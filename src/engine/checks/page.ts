import { pageProblem } from '../../browser/page-status.ts';
import { ask } from '../../browser/toolkit.ts';
import { fitOfPage } from '../../matching/page-name.ts';
import { joinWithAnd, quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';

export const pageCheck: CheckHandler<'page'> = {
  expectation: ({ name, isDenied }) => `${isDenied ? 'a page other than ' : ''}the ${name} page`,
  observe: async (driver, { name, isName, isGuard }) => {
    const signs = await ask(driver.tabs.current.mainFrame(), 'pageSigns', name);
    const problem = pageProblem(driver);
    // An error page keeps the address of the page that was asked for.
    const own = problem ? { ...signs, address: new URL('/-', 'http://any/').href } : signs;
    const fit = fitOfPage(name, own, driver.settings.baseUrl);
    const [heading] = signs.headings;
    const observed = `the page has ${joinWithAnd(
      signs.title && `the title ${quote(signs.title)}`,
      heading && `the heading ${quote(heading)}`,
      `the address ${signs.address}`,
    )}`;
    // A page that has a heading, and that name nowhere, may well be another one with the same button.
    const mayBeOther = fit === 'other' || (fit === 'unnamed' && isName && heading !== undefined);
    if (fit === 'same' || (isGuard && !mayBeOther)) return { holds: true, observed };
    if (problem) return { holds: false, observed: problem, isMissing: true };
    return {
      holds: false,
      observed,
      isUnsure: isGuard || fit === 'unsure' || (fit === 'unnamed' && !isName),
      hint: fit === 'other' ? undefined : 'Call the page as its heading, title or address does',
    };
  },
};
