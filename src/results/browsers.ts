// Which browsers results are from, and when an output names them.
import { BROWSER_NAMES, type BrowserName, browserOf, casesOf, type Report } from './report.ts';

/** Each once, and always in the same order. */
export function browsersOf(results: { browser?: BrowserName }[]): BrowserName[] {
  const used = new Set(results.map(browserOf));
  return BROWSER_NAMES.filter((name) => used.has(name));
}

export function browsersIn(report: Pick<Report, 'suites'>): BrowserName[] {
  return browsersOf(casesOf(report).map(({ result }) => result));
}

/** Where only Chromium is used, no output names a browser. */
export function isOnlyChromium(browsers: readonly string[]): boolean {
  return browsers.every((name) => name === 'chromium');
}
