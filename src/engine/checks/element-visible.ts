import { placesOf } from '../../language/places.ts';
import { showsText } from '../../matching/shown-text.ts';
import { showsNativeDialog, unmarkedMatch } from './absence.ts';
import { areDoubtful, cannotTell, DOUBTFUL, matchesOf, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { pageText } from './texts.ts';
export const elementVisibleCheck: CheckHandler<'element_visible'> = {
  expectation: ({ target }) => `${target.phrase} to be shown`,
  observe: async (driver, { target }, scan) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    if (elements.length === 0 && (await unmarkedMatch(target, scan))) return { holds: true, observed: '' };
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    if (elements.length > 0 || showsNativeDialog(driver, target)) return { holds: true, observed: '' };
    // A place may be a mere description. Once it is found, a quoted name that the page lacks is surely missing.
    const quoted = target.readings.filter(({ literal, qualifiers }) => literal && !qualifiers);
    const places = target.isProvisional ? placesOf({ ...target, readings: quoted }) : [];
    const found = places.length > 0 ? (await matchesOf(driver, { ...target, readings: places }, 'area')).elements : [];
    const isSure = found.length > 0 && !areDoubtful(found) && !showsText(await pageText(scan), quoted[0]?.name ?? '');
    return notOnPage(isSure ? { ...target, isProvisional: false } : target);
  },
  confirmsPage: true,
};
