import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import { variablesIn } from '../../language/variables.ts';
import { secretKindOfLogField } from '../../shared/secret-names.ts';
import { foldCase, spansOf, standsAlone } from '../../shared/spans.ts';
import { pageText } from '../checks/texts.ts';
import type { ListedControl } from '../locate/controls.ts';

/** A field that shows its password has the type `text`, so its name counts too. */
export function takesPassword({ name, description }: ListedControl): boolean {
  const words =
    name
      .replace(/\(.*\)|\bagain\b/gi, '')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return description.type === 'password' || secretKindOfLogField(words.join('_')) === 'password';
}

/** Whether the value is a password that neither the sentence nor the page gave the model. */
export async function isMadeUpPassword(
  driver: Driver,
  field: ListedControl,
  value: string,
  goal: string,
  generalise: (text: string) => string,
): Promise<boolean> {
  // A placeholder such as [redacted] is refused later, and must still be recognisable then.
  if (!takesPassword(field) || !value.trim() || variablesIn(value).length > 0 || /^\[.*\]$/.test(value)) return false;
  const scan = await scanPage(driver.tabs.current, []);
  const given = foldCase(`${goal}\n${generalise(scan ? await pageText(scan) : '')}`);
  return spansOf(given, foldCase(value), (span) => standsAlone(given, span, /[\p{L}\p{N}]/u)).length === 0;
}
