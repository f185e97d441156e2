// What a model is shown of a page in order to judge a statement about it.

import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { noticesOf } from '../checks/texts.ts';
import { type Choosable, listChoices, rowOf } from './listing.ts';
import type { MaskedModel } from './masked-model.ts';

const LONGEST_PAGE = 20_000;
const MOST_STATES = 60;

export interface Evidence {
  prompt: string;
  /** All that the model may quote. */
  text: string;
  /** It holds only the start of the page. */
  isCut: boolean;
}

/** The page's text, and what that leaves out: fields' values, controls' states, pictures, and toasts that have gone. */
export async function evidenceOf(maskedModel: MaskedModel, driver: Driver): Promise<Evidence> {
  const page = driver.tabs.current;
  const { text, isCut } = await maskedModel.read(driver, LONGEST_PAGE);
  const scan = await scanPage(page, []);
  const notices = (scan && (await unlessGone(page, noticesOf(driver, scan)))) ?? [];
  const elements = await listChoices(driver, { purpose: 'thing', scopes: [undefined], generalise: (data) => data });
  const stateful = elements.filter(hasState);
  const states = stateful.slice(0, MOST_STATES).map((element) => {
    const row = rowOf(element);
    return maskedModel.stateOf(element) + (row ? `, in the row ${maskedModel.short(row, 80)}` : '');
  });
  const title = (await unlessGone(page, page.title())) ?? '';
  const parts: [string, string[]][] = [
    [`Fields, controls and pictures${stateful.length > MOST_STATES ? ' (only the first)' : ''}`, states],
    ['Messages since the last action', notices.map((notice) => maskedModel.short(notice, 300))],
    ['Title and path', [maskedModel.short(title, 200), maskedModel.short(new URL(page.url()).pathname, 200)]],
  ];
  const more = parts.filter(([, lines]) => lines.length > 0).map(([name, lines]) => `${name}:\n${lines.join('\n')}`);
  return {
    prompt: [`The page's text${isCut ? ' (only its start)' : ''}:\n${JSON.stringify(text)}`, ...more].join('\n\n'),
    text: [text, ...parts.flatMap(([, lines]) => lines.flatMap(withQuotedParts))].join('\n'),
    isCut,
  };
}

function hasState({ info, checked, disabled, description: { name, tag, path = '' }, details }: Choosable): boolean {
  const isPicture = Boolean(name) && (tag === 'img' || /\bsvg\b/.test(path) || details?.drawing !== undefined);
  return info !== undefined || checked !== undefined || disabled || isPicture;
}

/** A short value such as "3" counts as a quote only if it is a line of its own. */
function withQuotedParts(line: string): string[] {
  return [line, ...(line.match(/"(?:[^"\\]|\\.)*"/g) ?? []).map((part) => String(JSON.parse(part)))];
}
