// Controls that delete, cancel, pay or send. A wrong heal of one does harm, so what it acts on must not change. Pure.
import type { Description } from './description.ts';
import { contentWords, isSameThing, isVerb } from './meaning.ts';

interface RiskyAction {
  verbs: RegExp;
  /** Verbs that are harmless alone: "Close" shuts a panel, but "Close account" ends something. */
  verbsWithObject: RegExp;
  /** What the verb alone is taken to act on. "Send" may become "Send message", but not "Send invoice". */
  implied: RegExp;
}

export const DELETE: RiskyAction = {
  verbs:
    /^(delete|remove|erase|destroy|trash|wipe|purge|void|loschen|entfernen|supprimer|eliminar|borrar|excluir|elimina|verwijderen|удалить|削除|删除)$/,
  verbsWithObject: /^(clear|empty|reset|archive)$/,
  implied: /^(item|entry|row)$/,
};
export const CANCEL: RiskyAction = {
  verbs:
    /^(cancel|abort|discard|terminate|revoke|deactivate|unsubscribe|abbrechen|verwerfen|annuler|cancelar|annulla|отмена|キャンセル|取消)$/,
  verbsWithObject: /^(close|dismiss|end|stop|withdraw|leave|disable|suspend)$/,
  implied: /^(changes|edits?|editing|dialog|modal|window|popup)$/,
};
const PAY: RiskyAction = {
  verbs: /^(pay|buy|purchase|checkout|bezahlen|kaufen|bestellen|payer|acheter|pagar|comprar)$/,
  verbsWithObject: /^(place|order|charge|donate|refund)$/,
  implied: /^(order|purchase|payment|checkout|\p{Sc}?\d[\d.,]*|usd|eur|gbp)$/u,
};
const SEND: RiskyAction = {
  verbs: /^(send|resend|transfer|wire|remit|senden|absenden|envoyer|enviar)$/,
  verbsWithObject: /^(submit|post|publish)$/,
  implied: /^(message|form)$/,
};

/** Words that say neither what a control does nor what it acts on. */
export const PADDING =
  /^(yes|ok|confirm|complete|finish|make|proceed|continue|go|it|from|with|by|in|on|secure|securely|today|button|btn|link|icon)$/;

interface Meaning {
  action: RiskyAction | undefined;
  /** The words for what it acts on. */
  objects: string[];
}

function meaningOf(name: string): Meaning {
  const words = contentWords(name).filter((word) => !PADDING.test(word));
  const [first = '', ...rest] = words;
  // In "View transfer" the second word is no verb. Other languages put theirs last.
  for (const word of isVerb(first) && !/ (and|&) /i.test(name) ? [first] : words) {
    const action = [DELETE, CANCEL, PAY, SEND].find(
      ({ verbs, verbsWithObject }) =>
        verbs.test(word) || (word === first && rest.length > 0 && verbsWithObject.test(word)),
    );
    if (action) return { action, objects: words.toSpliced(words.indexOf(word), 1) };
  }
  // As in "Confirm order" and "Make payment".
  if (/^(order|payment)$/.test(words.join(' ')) && contentWords(name).length > 1)
    return { action: PAY, objects: words };
  return { action: undefined, objects: isVerb(first) || first === 'submit' ? rest : words };
}

export function isRisky(name: string): boolean {
  return meaningOf(name).action !== undefined;
}

const unmatched = (words: string[], others: string[]): string[] =>
  words.filter((word) => !others.some((other) => isSameThing(word, other)));

/** The objects that only one of the names has. None if neither name is risky, or if all of them go without saying. */
function difference(old: Meaning, now: Meaning): { lost: string[]; gained: string[] } {
  const [lost, gained] = [unmatched(old.objects, now.objects), unmatched(now.objects, old.objects)];
  const actions = [old.action, now.action].filter((action) => action !== undefined);
  const isImplied = (word: string): boolean => actions.some(({ implied }) => implied.test(word));
  return actions.length === 0 || [...lost, ...gained].every(isImplied) ? { lost: [], gained: [] } : { lost, gained };
}

/** For texts that may say more or less than a label does, such as a sentence's words or a dialog's heading. */
export function swapsObject(before: string, after: string): boolean {
  const { lost, gained } = difference(meaningOf(before), meaningOf(after));
  return lost.length > 0 && gained.length > 0;
}

/** Why the element cannot be the risky control that was there, or cannot have become one, if it cannot. */
export function riskyChange(was: Description, element: Description): string | undefined {
  // An icon without a name says nothing to compare.
  if ([was, element].some(({ name = '' }) => contentWords(name).length === 0)) return undefined;
  const [old, now] = [meaningOf(was.name ?? ''), meaningOf(element.name ?? '')];
  const { lost, gained } = difference(old, now);
  // "Delete" may become "Delete comment" if it was plain all along that it deletes a comment, and the other way round.
  const isSpelledOut = old.objects.length === 0 && unmatched(gained, contextOf(was)).length === 0;
  const isShortened = now.objects.length === 0 && unmatched(lost, contextOf(element)).length === 0;
  if (lost.length + gained.length > 0 && !isSpelledOut && !isShortened) return 'it acts on something else';
  // "Cancel order" is not "Confirm order", but "Cancel" may be "Close".
  const ends = ({ action }: Meaning): boolean => action === DELETE || action === CANCEL;
  const hasKnownVerb = contentWords(element.name ?? '').some(isVerb);
  return ends(old) && !ends(now) && (!hasKnownVerb || now.objects.length > 0) ? 'it does something else' : undefined;
}

/** The words that say what a control acts on, when its name does not. A heading counts if it asks for the action. */
function contextOf({ testId, id, field, href, title, row, near = '' }: Description): string[] {
  const texts = [testId, id, field, href, title, row, isRisky(near) ? near : ''];
  return texts.flatMap((text) => contentWords(text ?? ''));
}
