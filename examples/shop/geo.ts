export interface Region {
  currency: string;
  /** What one euro buys. */
  rate: number;
}

export type RegionTable = Readonly<Record<string, Region>>;

export const COUNTRIES: Readonly<Record<string, string>> = {
  FR: 'France',
  DE: 'Germany',
  GB: 'United Kingdom',
  US: 'United States',
};

export const EURO: Region = { currency: 'EUR', rate: 1 };
export const DOLLAR: Region = { currency: 'USD', rate: 1.1 };
const POUND: Region = { currency: 'GBP', rate: 0.85 };

export const REGIONS: RegionTable = { FR: EURO, DE: EURO, GB: POUND, US: DOLLAR };

/** The bug: Germany is listed under a code that no customer has. */
export const BUGGY_REGIONS: RegionTable = { FR: EURO, GER: EURO, GB: POUND, US: DOLLAR };

export class GeoLookupError extends Error {
  override name = 'GeoLookupError';
}

export function lookUpRegion(regions: RegionTable, country: string): Region {
  const region = regions[country];
  if (!region) throw new GeoLookupError(`no region for country code '${country}'`);
  return region;
}
