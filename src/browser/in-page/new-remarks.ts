// Plain text that the last action brought up beside a field. Nothing marks it as an error, but it may well be one.
import { readsAsSuccess, saysEmpty } from '../../language/tones.ts';
import { coloursOf } from './colours.ts';
import { valuesIn } from './control-state.ts';
import { ancestry, childrenOf, closest, holds } from './dom.ts';
import { type Message, MOST_FIELDS, NOT_A_MESSAGE, surroundingsOf } from './messages.ts';
import { PROGRESS, recording } from './recording.ts';
import { FIELDS, HEADINGS, ITEMS } from './roles.ts';
import type { Search } from './search.ts';
import { shownText } from './text.ts';
import { boxOf, isVisible } from './visibility.ts';

const NOT_A_REMARK = `${NOT_A_MESSAGE}, ${FIELDS}, ${HEADINGS}, label:not(:has(input, select, textarea)), [role=option], [role=menu]`;
const COUNTER = /^\d+( ?\/ ?| of )\d+|^\d+ \w+( left| remaining| found)?$/;
/** In pixels, between the field and the text. */
const FARTHEST = 48;

export function newRemarks(search: Search, roots: Element[] | undefined, since: number): Message[] {
  const { appearedAt, sent } = recording() ?? {};
  const isNew = (node: Node): boolean => (appearedAt?.get(node) ?? 0) >= since;
  const fields = search.index
    .all(FIELDS)
    .filter(
      (field) =>
        !field.matches('[type=search], [role=searchbox], [type=file]') &&
        (!roots || roots.some((root) => holds(root, field))),
    );
  return fields.slice(0, MOST_FIELDS).flatMap((field) => {
    // A new field comes with its hints, unless it is the form that was just sent, drawn afresh.
    const isFieldNew = [...ancestry(field)].some(isNew);
    const wasSent = sent && sent.at >= since && sent.fields.includes(field.getAttribute('name') ?? '\n');
    if (isFieldNew && !wasSent) return [];
    const hasAppeared = (holder: Element): boolean =>
      isFieldNew
        ? !sent?.text.includes(holder.textContent ?? '')
        : [...wordsIn(holder), ...ancestry(holder)].some(isNew);
    return surroundingsOf(field)
      .flatMap((part) => [part, ...part.querySelectorAll('*')].slice(0, 50))
      .filter((holder) => wordsIn(holder).length > 0 && hasAppeared(holder) && isBeside(holder, field))
      .map((holder) => ({ holder, text: shownText(holder) }))
      .filter(
        ({ holder, text }) =>
          !isHarmless(text) && !coloursOf(holder).includes('green') && !valuesIn(field).includes(text),
      )
      .map(({ text }): Message => ({ text, tone: 'error', isSure: false }));
  });
}

function wordsIn(holder: Element): Node[] {
  return childrenOf(holder).filter((node) => node instanceof Text && /\p{L}{2}/u.test(node.data));
}

/** A list or table after a field holds its results. */
function isBeside(holder: Element, field: Element): boolean {
  const record = closest(holder, `${ITEMS}, table`);
  if (closest(holder, NOT_A_REMARK) || (record && !holds(record, field)) || !isVisible(holder)) return false;
  const [own, other] = [boxOf(holder), boxOf(field)];
  return Math.max(own.top - other.bottom, other.top - own.bottom) <= FARTHEST;
}

function isHarmless(text: string): boolean {
  return (
    text.length > 200 ||
    readsAsSuccess(text) ||
    PROGRESS.test(text) ||
    COUNTER.test(text) ||
    (saysEmpty(text) && /^no/i.test(text))
  );
}
