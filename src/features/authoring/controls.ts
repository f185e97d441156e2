// The page's controls, each with a sentence that has just been resolved to it.

import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import type { Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { Offer } from '../../browser/in-page/offers.ts';
import { ERROR_PAGE } from '../../browser/net-errors.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { purposeOf } from '../../engine/actions/perform.ts';
import { describe } from '../../engine/describe/describe.ts';
import { templateFor } from '../../engine/describe/template.ts';
import { named } from '../../language/target.ts';
import type { ElementAction } from '../../language/types.ts';
import type { WrittenStep } from '../../language/write.ts';

export interface Control {
  /** Its ARIA role. */
  role: string;
  name: string;
  sentence: string;
}

export interface Controls {
  controls: Control[];
  /** The page has more, which a filter would show. */
  isCut: boolean;
}

export interface Offered extends Offer {
  frame: Frame;
}

/** What a field of each type will take. */
const SAMPLES: Record<string, string> = {
  color: '#336699',
  date: '2031-03-09',
  'datetime-local': '2031-03-09 10:00',
  email: 'name@example.com',
  month: '2031-03',
  number: '1',
  range: '1',
  tel: '5550100',
  time: '10:00',
  url: 'https://example.com',
  week: '2031-W10',
};

/** Those that can be used now, without describing them, which is the slow part. */
export async function offersOf(driver: Driver, filter = ''): Promise<{ offers: Offered[]; isCut: boolean }> {
  const page = driver.tabs.current;
  const words = filter.toLowerCase().match(/[^\s'"]+/g) ?? [];
  const { frames = [] } = (await scanPage(page, [])) ?? {};
  const lists = await Promise.all(
    frames
      .filter((frame) => !ERROR_PAGE.test(frame.url()))
      .map(async (frame) => {
        const { offers = [], isCut = false } = (await unlessGone(page, ask(frame, 'offeredControls', words))) ?? {};
        return { offers: (await isCovered(frame)) ? [] : offers.map((offer) => ({ ...offer, frame })), isCut };
      }),
  );
  return { offers: lists.flatMap(({ offers }) => offers), isCut: lists.some(({ isCut }) => isCut) };
}

async function isCovered(frame: Frame): Promise<boolean> {
  const parent = frame.parentFrame();
  if (!parent) return false;
  const element = await frame.frameElement();
  const seen = await ask(parent, 'frameVisibility', element, []).finally(() => element.dispose());
  return seen?.behindOverlay || isCovered(parent);
}

export async function namesOn(driver: Driver): Promise<string[]> {
  const { offers } = await offersOf(driver);
  return [...new Set(offers.flatMap(({ name, options }) => [name, ...options]))].filter(Boolean);
}

export async function controlsOf(driver: Driver, filter: string, wording: WrittenStep): Promise<Controls> {
  const { offers, isCut } = await offersOf(driver, filter);
  const controls = await withSentences(driver, offers, wording);
  return { controls, isCut: isCut || controls.length < offers.length };
}

/** One for which no sentence is found in time is left out. A list's sentence takes the last of its options. */
export async function withSentences(driver: Driver, offers: Offered[], wording: WrittenStep): Promise<Control[]> {
  const subjects = offers.map((element) => ({
    element,
    template: templateFor(sampleAction(element, driver), purposeOf, wording),
  }));
  const described = await describe(driver.tabs.current, subjects, driver.settings.timeoutMs);
  return offers.flatMap(({ identity: { role }, name }, at) => {
    const sentence = described[at]?.sentence;
    return sentence ? { role, name, sentence } : [];
  });
}

function sampleAction(offer: Offer, { settings }: Driver): ElementAction {
  const { role, info, options, checked } = offer;
  const target = named('');
  const option = options.at(-1);
  if (role === 'file') return { type: 'upload', files: [sampleFile(settings.folder)], target };
  if (role === 'checkbox') return { type: 'toggle', on: !checked, target };
  if (option) return { type: 'select', values: [option], target };
  const takesText = !info?.readOnly && (role === 'textbox' || (role === 'combobox' && info?.kind === 'text'));
  return takesText ? { type: 'fill', value: sampleValue(offer), target } : { type: 'click', target };
}

function sampleValue({ info, identity, bound, maxLength }: Offer): string {
  // A password is hidden once it has been typed, so each list needs a new one.
  if (info?.type === 'password') return `Tw7!${randomBytes(4).toString('hex')}`.slice(0, maxLength);
  const isNumeric = info?.isNumeric || /slider|spinbutton/.test(identity.role);
  return bound ?? (SAMPLES[info?.type ?? ''] ?? (isNumeric ? '1' : 'text')).slice(0, maxLength);
}

/** A picture or a README of the folder, which are unlikely to be private. */
function sampleFile(folder = '.'): string {
  return fs.readdirSync(folder).find((name) => /^readme\.|\.(png|jpe?g|gif|svg)$/i.test(name)) ?? 'file.txt';
}
