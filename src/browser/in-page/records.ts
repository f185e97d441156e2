// Which of the texts that mention a name is the name of a row or card.

import type { Reading, Scope } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import { headersNamed, isUnder } from './cells.ts';
import { closest } from './dom.ts';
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
  if (column || !(kind === 'row' || kind === 'item' || (!kind && relation === 'near'))) return inColumn;
  const whole = inColumn.filter(
    ({ element, fit }) => fit < Fit.within || !namesAnotherThing(name, visibleText(element)),
  );
  if (whole.length > 50) return whole;
  // Alice's row starts with her name. Bob's only has it under "Invited by".
  const inRows = whole.filter(({ element }) => kind === 'row' || closest(element, ROWS));
  const elsewhere = inRows.filter(({ element }) => !startsItsRow(element));
  return elsewhere.length < inRows.length ? whole.filter((text) => !elsewhere.includes(text)) : whole;
}

/** "Buy milk powder" is not "Buy milk", but "Alice commented" is about Alice. */
function namesAnotherThing(name: string, text: string): boolean {
  const [, before = '', rest = ''] = /^(.*?) (\p{Ll}+(?: \p{Ll}+)?)$/u.exec(text.slice(name.length - 1)) ?? [];
  const isAfterName = before.length === 1 && text.toLowerCase().startsWith(name.toLowerCase());
  return isAfterName && !/\d/.test(name) && !/^(\w+ed|is|was|has|by|at|in|on|from|for|to)\b/.test(rest);
}

function startsItsRow(element: Element): boolean {
  const row = closest(element, `${ROWS}, ${ITEMS}`) ?? closest(element, (outer) => outer.childElementCount > 1);
  return row !== undefined && visibleText(row).startsWith(visibleText(element));
}
