import type { Driver } from '../../browser/driver.ts';
import type { Message } from '../../browser/in-page/messages.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { readsAsError, readsAsSuccess } from '../../language/tones.ts';
import type { Target } from '../../language/types.ts';
import { cannotTell, matchesOf, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { excerptOf, noticesOf, placeInWords } from './texts.ts';
export const messageCheck: CheckHandler<'message'> = {
  expectation: ({ tone, shown, target }) =>
    `${shown ? (tone === 'error' ? 'an' : 'a') : 'no'} ${tone} message ${placeInWords(target)}`,
  observe: async (driver, { tone, shown, target, eventually }, scan) => {
    const all = target ? await messagesAt(driver, target) : await messagesOfPage(driver, scan, !eventually);
    if (target && !all) return notOnPage(target, false);
    const messages = (all ?? []).filter((message) => message.tone === tone);
    const message = messages.find(({ isSure }) => isSure) ?? messages[0];
    // A success is often plain text, so not finding one proves nothing.
    if (!message) return { holds: !shown, observed: 'there is none', isUnsure: tone === 'success' };
    const observed = `${target ? 'it' : 'the page'} shows ${excerptOf(driver, message.text)}`;
    return message.isSure ? { holds: shown, observed } : cannotTell(`${observed}, which may or may not be one`);
  },
  needsRest: true,
  claimsAbsence: ({ shown }) => !shown,
};

async function messagesOfPage(driver: Driver, scan: PageScan, withFaded: boolean): Promise<Message[]> {
  const shown = (await Promise.all(scan.frames.map((frame) => ask(frame, 'messages', driver.stepActedAt)))).flat();
  // Of a toast that has faded, only its words are known.
  const faded = (withFaded ? await noticesOf(driver, scan) : []).flatMap((text): Message[] => {
    const tone = readsAsError(text) ? 'error' : readsAsSuccess(text) && 'success';
    return tone && !shown.some((message) => text.includes(message.text)) ? [{ text, tone, isSure: true }] : [];
  });
  return [...shown, ...faded];
}

/** Undefined if the place is not on the page. */
async function messagesAt(driver: Driver, target: Target): Promise<Message[] | undefined> {
  for (const purpose of ['field', 'area'] as const) {
    const { elements } = await matchesOf(driver, target, purpose);
    if (elements.length > 0)
      return (
        await Promise.all(elements.map(({ frame, id }) => ask(frame, 'messages', driver.stepActedAt, id)))
      ).flat();
  }
  return undefined;
}
