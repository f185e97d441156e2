// The rules that every replacement for a missing target must pass, whether memory or a model proposes it. Pure.
import { variablesIn } from '../language/variables.ts';
import type { Description, ElementSnapshot } from './description.ts';
import { squash, wordsOf } from './match.ts';
import { areRelated, contradiction, swappedWord } from './meaning.ts';
import { relocate } from './relocate.ts';
import { isRisky, riskyChange, swapsObject } from './risky-actions.ts';

export interface Wanted {
  /** What the sentence calls the target, with variables by name. */
  name: string | undefined;
  remembered: ElementSnapshot | undefined;
}

const FIELD = /textbox|select|combobox/;

/** Why the element cannot be the wanted one, if it cannot. */
export function veto({ name, remembered }: Wanted, element: Description): string | undefined {
  const was = remembered?.element;
  const now = element.name ?? '';
  const lacking = variablesIn(name ?? '').find((variable) => !variablesIn(`${now} ${element.row}`).includes(variable));
  if (lacking) return `it does not bear the value of \${${lacking}}`;
  if (was?.row !== undefined && was.row !== element.row) return 'it belongs to another row';
  if (was?.near && element.near && !was.href && asksSomethingElse(was.near, element.near))
    return 'it stands under another heading';
  if (was && squash(now) === squash(was.name ?? '')) return undefined;
  if (remembered?.others.some((other) => squash(other) === squash(now)))
    return 'it was already on the page as another control';
  // The sentence's name is compared too, so that a series of heals cannot drift away from it.
  const objection = contradiction(was?.name ?? '', now) ?? contradiction(name ?? '', now);
  // Only a short name is compared word for word, since a long description has words that no label would.
  const reference = was ?? (name && name.split(' ').length <= 3 ? { tag: '', name } : undefined);
  if (objection) return objection;
  if (reference && isReplacement(reference, element)) return 'it is about something else';
  // A field's label may have a risky word too, as in "Send me the news", but filling it in does nothing yet.
  if (/textbox|select|combobox|checkbox|radio/.test(element.role ?? ''))
    return swapsRiskyObject(was?.name ?? name ?? '', now) ? 'it acts on something else' : undefined;
  if (swapsObject(name ?? '', now)) return 'it acts on something else';
  return reference && riskyChange({ row: element.row, ...reference }, element);
}

function swapsRiskyObject(before: string, after: string): boolean {
  return isRisky(before) && isRisky(after) && swapsObject(before, after);
}

/** "Send the invoice?" has become "Delete the invoice?" or "Send the reminder?". */
function asksSomethingElse(before: string, after: string): boolean {
  return contradiction(before, after) !== undefined || swapsRiskyObject(before, after);
}

/** The element that is the remembered one, on evidence of identity. */
export function recognise<E extends { description: Description }>(
  wanted: Wanted & { remembered: ElementSnapshot },
  elements: E[],
): { element: E; evidence: string[]; confidence: number } | undefined {
  const { element: was, shared } = wanted.remembered;
  const allowed = elements.filter(({ description }) => !veto(wanted, description));
  const descriptions = allowed.map(({ description }) => description);
  const { index = -1, evidence = [], confidence = 0 } = relocate(was, descriptions, { shared }) ?? {};
  const element = allowed[index];
  return element && !onlyFillsSlot(was, element.description) ? { element, evidence, confidence } : undefined;
}

export const SLOT =
  /^(primary|secondary|main|default|cta|actions?|act|first|second|last|left|right|top|bottom|hero|slot|modal|dialog|item|option)$/;
export const MARKUP = /^(btn|button|link|input|field|js|el|the)$/;

/** An id such as "primary-action" names a place, which any control can take over. Then the names must agree too. */
function onlyFillsSlot(was: Description, element: Description): boolean {
  const [before = '', after = ''] = [was.name, element.name];
  if (
    (['href', 'field'] as const).some((key) => was[key] && was[key] === element[key]) ||
    before === after ||
    areRelated(before, after)
  )
    return false;
  const ids = (['testId', 'id'] as const).flatMap((key) => (was[key] === element[key] ? (was[key] ?? []) : []));
  return (
    ids.length > 0 &&
    ids.every((id) => {
      const words = wordsOf(id.replace(/([a-z])([A-Z])/g, '$1 $2')).filter((word) => !MARKUP.test(word));
      return !areRelated(id, before) && (words.length === 0 || words.some((word) => SLOT.test(word)));
    })
  );
}

/** It leads elsewhere, sends something else, or has the same wording about another subject. */
function isReplacement(was: Description, element: Description): boolean {
  // A link is identified by its address, and a field by the name under which it is sent.
  const proofs = (['href', 'field'] as const).filter((key) => was[key] && element[key]);
  if (proofs.length > 0 && (FIELD.test(was.role ?? '') || was.href)) {
    return proofs.some((key) => was[key] !== element[key]) && squash(was.name ?? '') !== squash(element.name ?? '');
  }
  const swapped = swappedWord(was.name ?? '', element.name ?? '');
  return swapped !== undefined && !squash(`${was.testId} ${was.id} ${was.field}`).includes(swapped);
}
