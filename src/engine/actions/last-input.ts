// What the last action was, which tells where text with no target belongs.

import type { Driver } from '../../browser/driver.ts';

type Input = 'key' | 'click in field';

const last = new WeakMap<Driver, { input: Input; at: number }>();

export function noteInput(driver: Driver, input: Input): void {
  last.set(driver, { input, at: driver.traffic.actionStartedAt });
}

function follows(driver: Driver, input: Input): boolean {
  const noted = last.get(driver);
  return noted?.input === input && noted.at === driver.traffic.actionStartedAt;
}

export const followsKey = (driver: Driver): boolean => follows(driver, 'key');
export const followsClickInField = (driver: Driver): boolean => follows(driver, 'click in field');
