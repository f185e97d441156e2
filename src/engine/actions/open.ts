import type { Driver } from '../../browser/driver.ts';
import { knownWall } from '../../browser/page-status.ts';
import { Stop } from '../../browser/stop.ts';
import { isHttpUrl, withScheme } from '../../shared/url.ts';
import { holdsAtRest } from '../checks/verify.ts';
import type { PageHandler } from './handler.ts';
import { navigate } from './navigation.ts';
export const openAction: PageHandler<'open'> = async (driver, { address, unless }) => {
  const isOpen = unless && isHttpUrl(driver.tabs.current.url()) && (await holdsAtRest(driver, unless));
  if (!isOpen) await open(driver, address);
};

export function addressOf(written: string, base: string | undefined): string {
  const address = withScheme(written);
  const url = URL.canParse(address, base) ? new URL(address, base).href : '';
  if (isHttpUrl(url)) return url;
  const observed = base
    ? `'${written}' is not an http or https address`
    : "there is no base URL; add 'base_url' to the suite, or pass --base-url";
  throw new Stop('broken', { expected: 'an address to open', observed, notFiled: 'suite_mistake' });
}

export async function open(driver: Driver, written: string): Promise<void> {
  const current = driver.tabs.current.url();
  const base =
    /^[?#]/.test(written) && isHttpUrl(current)
      ? current
      : (driver.settings.baseUrl ?? (isHttpUrl(current) ? current : undefined));
  const url = addressOf(written, base);
  await navigate(driver, `${url} to open`, (page, options) => page.goto(url, options));
  const wall = knownWall(driver);
  if (wall) throw new Stop('broken', wall);
}
