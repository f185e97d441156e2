// One look at whether a check holds right now.

import fs from 'node:fs/promises';
import picomatch from 'picomatch';
import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import type { Check, CheckOf } from '../../language/types.ts';
import { collapse, includesText } from '../../matching/match.ts';
import type { NotFiledReason } from '../../results/report.ts';
import { plural, quote } from '../../shared/text.ts';
import { unlessSlow } from '../../shared/time.ts';
import { observeElement } from './elements.ts';
import { observeAbsence, observeText } from './texts.ts';

export interface Observation {
  holds: boolean;
  observed: string;
  hint?: string;
  /** Waiting cannot change it. */
  isFinal?: boolean;
  notFiled?: NotFiledReason;
}

export async function observe(driver: Driver, check: Check, scan: PageScan): Promise<Observation> {
  switch (check.kind) {
    case 'url':
      return observeAddress(driver.tabs.current.url(), check);
    case 'title': {
      const title = collapse(await driver.tabs.current.title());
      return {
        holds: check.contains ? includesText(title, check.contains) : title === collapse(check.equals ?? ''),
        observed: `it is ${quote(title)}`,
      };
    }
    case 'visible_text':
      return observeText(driver, check, scan);
    case 'absent_text':
      return observeAbsence(driver, check, scan);
    case 'download':
      return observeDownloads(driver, check);
    case 'no_console_errors': {
      const errors = [...driver.pageErrors, ...driver.consoleErrors].filter(({ url }) => !driver.ignores(url));
      return noneOf(
        errors
          .filter(({ text, url }) => !check.ignore.some((part) => text.includes(part) || url.includes(part)))
          .map(({ text }) => text),
        'error',
      );
    }
    case 'no_failed_requests': {
      const failed = driver.failedRequests().filter(({ url }) => !check.ignore.some((part) => url.includes(part)));
      return noneOf(
        failed.map(({ method, url, status, error }) => `${method} ${url} → ${status ?? error}`),
        'failed request',
      );
    }
    default:
      return observeElement(driver, check);
  }
}

function noneOf(found: string[], noun: string): Observation {
  const lines = [...new Set(found.map((text) => text.split('\n')[0]))].slice(0, 5);
  return {
    holds: found.length === 0,
    observed: `${plural(found.length, noun)}: ${lines.join('; ')}`,
    isFinal: found.length > 0,
  };
}

function observeAddress(address: string, { pathIs, contains, endsWith = '' }: CheckOf<'url'>): Observation {
  const url = new URL(address);
  const decoded = (text: string): string =>
    text.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
  const isAtPath = (path: string): boolean => {
    const wanted = new URL(path, 'http://any/');
    const trimmed = (text: string): string => decoded(text).replace(/\/$/, '');
    const same = (part: 'search' | 'hash'): boolean => !wanted[part] || trimmed(wanted[part]) === trimmed(url[part]);
    return (
      trimmed(wanted.pathname) === trimmed(url.pathname) &&
      same('search') &&
      same('hash') &&
      (wanted.host === 'any' || wanted.host === url.host)
    );
  };
  const holds =
    (!pathIs || isAtPath(pathIs)) &&
    [address, address.replace(/\/$/, '')].some((form) => decoded(form).endsWith(decoded(endsWith))) &&
    (!contains || decoded(address).toLowerCase().includes(decoded(contains).toLowerCase()));
  return { holds, observed: `the address is ${address}` };
}

async function observeDownloads({ downloads }: Driver, { name, contains }: CheckOf<'download'>): Promise<Observation> {
  const names = downloads.map((download) => quote(download.suggestedFilename()));
  const named = downloads.filter((download) =>
    picomatch.isMatch(download.suggestedFilename(), name, { nocase: true, dot: true }),
  );
  let observed = names.length > 0 ? `downloaded ${names.join(', ')}` : 'nothing was downloaded';
  for (const download of named) {
    const failure = await unlessSlow(100, download.failure());
    if (failure === undefined)
      return { holds: false, observed: `${quote(download.suggestedFilename())} has not finished downloading` };
    if (!failure && (!contains || includesText(await fs.readFile(await download.path(), 'utf8'), contains)))
      return { holds: true, observed, isFinal: true };
    observed = `${quote(download.suggestedFilename())} ${failure ? `failed to download: ${failure}` : 'does not contain it'}`;
  }
  return { holds: false, observed };
}
