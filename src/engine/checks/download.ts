import fs from 'node:fs/promises';
import picomatch from 'picomatch';
import type { Driver } from '../../browser/driver.ts';
import type { CheckOf } from '../../language/types.ts';
import { includesText } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { CheckHandler, Observation } from './handler.ts';

export const downloadCheck: CheckHandler<'download'> = {
  expectation: ({ name, contains }) =>
    `a download named ${quote(name)}${contains ? ` that contains ${quote(contains)}` : ''}`,
  observe: observeDownloads,
};

async function observeDownloads(
  { log: { downloads } }: Driver,
  { name, contains }: CheckOf<'download'>,
): Promise<Observation> {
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
