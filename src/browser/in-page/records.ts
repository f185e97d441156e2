// Which of the texts that mention a name is the name of a row or card.

import type { Reading, Scope } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import { headersNamed, isUnder } from './cells.ts';
import { closest, codeWords, parentOf } from './dom.ts';
import { headingAbove } from './places.ts';
import { AREAS, ITEMS, ROWS } from './roles.ts';
import type { Search, TextMatch } from './search.ts';
import { visibleText } from './text.ts';

/** The texts that name the record itself, and not another one or some detail of another one. */
export function recordsNamed(search: Search, texts: TextMatch[], reading: Reading & Partial<Scope>): TextMatch[] {
  const { name = '', kind, column, nameOf, relation } = reading;
  const headers = column || nameOf ? headersNamed(search, column ?? nameOf ?? '') : [];
  const inColumn = texts.filter(({ element }) => {
    const own = headers.filter((header) => closest(header, AREAS.table as string)?.contains(element));
    return own.length > 0 ? own.some((header) => isUnder(header, element)) : !column;
  });
  if (!column && !kind && nameOf && relation !== 'near')
    return inColumn.filter(({ element, fit }) => fit < Fit.within || !isLongerTitle(element, reading));
  if (column || !(kind === 'row' || kind === 'item' || (!kind && relation === 'near'))) return inColumn;
  const whole = inColumn.filter(
    ({ element, fit }) =>
      fit < Fit.within || !(namesAnotherThing(name, visibleText(element)) || isLongerTitle(element, reading)),
  );
  if (whole.length > 50) return whole;
  // Alice's row starts with her name. Bob's only has it under "Invited by".
  const inTables = whole.filter(({ element }) => closest(element, ROWS));
  const inRows = kind === 'row' && inTables.length === 0 ? whole : inTables;
  const elsewhere = inRows.filter(({ element }) => !startsItsRow(element));
  return elsewhere.length < inRows.length ? whole.filter((text) => !elsewhere.includes(text)) : whole;
}

/** "Buy milk powder" is not "Buy milk", but "Alice commented" is about Alice. */
function namesAnotherThing(name: string, text: string): boolean {
  const [, before = '', rest = ''] = /^(.*?) (\p{Ll}+(?: \p{Ll}+)?)$/u.exec(text.slice(name.length - 1)) ?? [];
  const isAfterName = before.length === 1 && text.toLowerCase().startsWith(name.toLowerCase());
  return isAfterName && !/\d/.test(name) && !/^(\w+ed|is|was|has|by|at|in|on|from|for|to)\b/.test(rest);
}

const OF_PEOPLE =
  /\b(user|member|customer|client|person|people|contact|employee|author|owner|assignee|team|staff|profile|e-?mail|role)s?\b/i;
const OF_THINGS = /\b(product|item|title|project|article|plan|book|course|task|card|tile)s?\b/i;

/** "Alice" may be Alice Smith, but "Kettle" is not the Kettle Descaler. Only the record shows which of the two it is. */
function isLongerTitle(element: Element, { name = '', noun = '', nameOf = '' }: Reading): boolean {
  const line = visibleText(element)
    .split('\n')
    .find((text) => text.toLowerCase().startsWith(`${name.toLowerCase()} `));
  if (!line || /\d/.test(name) || !/^ \p{Lu}\p{Ll}/u.test(line.slice(name.length))) return false;
  const cell = element.closest('td');
  const header = cell?.closest('table')?.rows[0]?.querySelectorAll('th')[cell.cellIndex]?.textContent ?? '';
  const record =
    closest(element, `${ROWS}, ${ITEMS}`) ?? closest(parentOf(element), (outer) => outer.childElementCount > 1);
  const text = record && !record.matches('body, main') ? visibleText(record) : '';
  const title = record ? (headingAbove(record)?.textContent ?? '') : '';
  if (OF_PEOPLE.test(`${header} ${nameOf}`)) return false;
  if (OF_THINGS.test(header)) return true;
  const code = record ? codeWords(record).join(' ') : '';
  if (OF_PEOPLE.test(`${title} ${code} ${text}`) || /\w@\w/.test(text) || record?.querySelector('[class*=avatar i]'))
    return false;
  const isPriced = !cell && /\p{Sc} ?\d|\d ?\p{Sc}|\b(cart|basket|buy|in stock)\b/iu.test(text);
  return isPriced || OF_THINGS.test(`${noun.replace(/^(list )?item$/, '')} ${nameOf} ${title}`);
}

function startsItsRow(element: Element): boolean {
  const row = closest(element, `${ROWS}, ${ITEMS}`) ?? closest(element, (outer) => outer.childElementCount > 1);
  return row !== undefined && visibleText(row).startsWith(visibleText(element));
}
