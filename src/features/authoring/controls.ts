// The page's controls, each with a sentence that has just been resolved to it.
import type { Driver } from '../../browser/driver.ts';
import { purposeOf } from '../../engine/actions/perform.ts';
import { describe } from '../../engine/describe/describe.ts';
import { templateFor } from '../../engine/describe/template.ts';
import { type Choosable, GLYPHS, listChoices } from '../../engine/model/listing.ts';
import { named } from '../../language/target.ts';
import type { ElementAction } from '../../language/types.ts';

export interface Control {
  /** Its ARIA role. */
  role: string;
  name: string;
  sentence: string;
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
};

/** Those that can be used now, without describing them, which is the slow part. */
export async function usableControls(driver: Driver): Promise<Choosable[]> {
  const all = await listChoices(driver, { purpose: 'click', scopes: [undefined], generalise: (data) => data });
  return all.filter(
    ({ role, disabled, behindOverlay }) => !disabled && !behindOverlay && !/^(text|heading|image|area)$/.test(role),
  );
}

export function nameOf({ identity, details }: Choosable): string {
  return identity.name.replace(GLYPHS, '').trim() || (details?.icon ?? '');
}

/** `filter` keeps those that have all its words in their role, name or row. */
export async function controlsOf(driver: Driver, filter: string): Promise<Control[]> {
  const words = filter.toLowerCase().split(/\s+/);
  const wanted = (await usableControls(driver)).filter((control) => {
    const { identity, seen } = control;
    const text = [identity.role, nameOf(control), seen.placeholder, seen.row].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const subjects = wanted.map((element) => ({ element, template: templateFor(sampleAction(element), purposeOf) }));
  const described = await describe(driver.tabs.current, subjects, driver.settings.timeoutMs);
  return wanted.flatMap((control, at) => {
    const sentence = described[at]?.sentence;
    return sentence ? { role: control.identity.role, name: nameOf(control), sentence } : [];
  });
}

function sampleAction({ role, info, details, checked, identity }: Choosable): ElementAction {
  const target = named('');
  const option = details?.options?.at(-1);
  if (role === 'file') return { type: 'upload', files: ['file.txt'], target };
  if (role === 'checkbox') return { type: 'toggle', on: !checked, target };
  if (role === 'select' && option) return { type: 'select', values: [option], target };
  const takesText = role === 'textbox' || (role === 'combobox' && info?.kind === 'text' && !info.readOnly);
  const isNumeric = info?.isNumeric || identity.role === 'slider';
  const value = SAMPLES[info?.type ?? ''] ?? (isNumeric ? '1' : 'text');
  return takesText ? { type: 'fill', value, target } : { type: 'click', target };
}
