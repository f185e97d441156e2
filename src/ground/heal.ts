// The rules that every stand-in for a missing target must pass, whether memory or a model proposes it. Pure.
import { variablesIn } from '../steps/variables.ts';
import type { Description, Portrait } from './description.ts';
import { squash } from './match.ts';
import { contradiction, swappedWord } from './meaning.ts';
import { relocate } from './relocate.ts';

export interface Wanted {
  /** What the sentence calls the target, with variables by name. */
  name: string | undefined;
  remembered: Portrait | undefined;
}

const FIELD = /textbox|select|combobox/;

/** Why the element cannot be the wanted one, if it cannot. */
export function veto({ name, remembered }: Wanted, element: Description): string | undefined {
  const was = remembered?.element;
  const now = element.name ?? '';
  const lacking = variablesIn(name ?? '').find((variable) => !variablesIn(`${now} ${element.row}`).includes(variable));
  if (lacking) return `it does not bear the value of \${${lacking}}`;
  if (was?.row !== undefined && was.row !== element.row) return 'it belongs to another row';
  if (was && squash(now) === squash(was.name ?? '')) return undefined;
  if (remembered?.others.some((other) => squash(other) === squash(now)))
    return 'it was already on the page as another control';
  // The sentence binds too, so that a control cannot drift away from it one heal at a time.
  return contradiction(was?.name ?? '', now) ?? contradiction(name ?? '', now);
}

export interface Recognition {
  index: number;
  evidence: string[];
}

/** The element that is the remembered one, on evidence of identity. */
export function recognise(wanted: Wanted & { remembered: Portrait }, elements: Description[]): Recognition | undefined {
  const { element: was, shared } = wanted.remembered;
  const allowed = elements.filter((element) => !veto(wanted, element) && !isReplacement(was, element));
  const found = relocate(was, allowed, { shared });
  return found && { index: elements.indexOf(allowed[found.index] as Description), evidence: found.evidence };
}

/** An id often names only a place, such as "primary-action", which another control can take over. */
function isReplacement(was: Description, element: Description): boolean {
  // A link is where it leads, and a field is what it sends.
  const proofs = (['href', 'field'] as const).filter((key) => was[key] && element[key]);
  if (proofs.length > 0 && (FIELD.test(was.role ?? '') || was.href)) {
    return proofs.some((key) => was[key] !== element[key]) && squash(was.name ?? '') !== squash(element.name ?? '');
  }
  const swapped = swappedWord(was.name ?? '', element.name ?? '');
  return swapped !== undefined && !squash(`${was.testId} ${was.id} ${was.field}`).includes(swapped);
}
