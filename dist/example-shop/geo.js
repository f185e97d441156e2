export const COUNTRIES = {
    FR: 'France',
    DE: 'Germany',
    GB: 'United Kingdom',
    US: 'United States',
};
export const EURO = { currency: 'EUR', rate: 1 };
export const DOLLAR = { currency: 'USD', rate: 1.1 };
const POUND = { currency: 'GBP', rate: 0.85 };
export const REGIONS = { FR: EURO, DE: EURO, GB: POUND, US: DOLLAR };
/** The bug: Germany is listed under a code that no customer has. */
export const BUGGY_REGIONS = { FR: EURO, GER: EURO, GB: POUND, US: DOLLAR };
export class GeoLookupError extends Error {
    name = 'GeoLookupError';
}
export function lookUpRegion(regions, country) {
    const region = regions[country];
    if (!region)
        throw new GeoLookupError(`no region for country code '${country}'`);
    return region;
}
