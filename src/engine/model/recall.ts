// Finds again what a model chose, but only while the reasons for that choice still hold.

import { ask } from '../../browser/toolkit.ts';
import { dependsOnDate, ranks, takesAny } from '../../language/prose.ts';
import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { contentWords, isSameThing } from '../../matching/meaning.ts';
import { recognise } from '../../matching/vetoes.ts';
import { shortDigest } from '../../shared/digest.ts';
import type { Marks } from '../healing/memory.ts';
import { type Choosable, peersOf, rowOf, todayIn } from './listing.ts';

/** An `among` without one of these prefixes is a digest of the rows alone, as earlier releases stored it. */
const ALL_DATA = 'all:';
const OWN_DATA = 'own:';
const TELLING = ['role', 'name', 'testId', 'id', 'field', 'href', 'path', 'row', 'near'] as const;

export interface Choice {
  /** The words that the choice was made for. */
  words: string;
  /** All that was listed. Their ids must still be those of the page's last search. */
  elements: Choosable[];
  generalise: (text: string) => string;
}

/** What to remember of a choice besides the element's description. Call it before the action changes the page. */
export async function marksOf(element: Choosable, choice: Choice): Promise<Marks> {
  const alike = choice.elements.filter((other) => isSame(element.description, other.description));
  const { name = '', id, testId, href } = element.description;
  const isAnonymous = !/[\p{L}\p{N}]/u.test(name) && !(id ?? testId ?? href);
  const mark = alike.length > 1 || isAnonymous ? markOf(element) : undefined;
  const twins = alike.filter((other) => markOf(other) === mark);
  const data = dataToKeep(element, choice) ?? (dependsOnDate(choice.words) ? OWN_DATA : undefined);
  return {
    among: data && (await digestOf(data, element, choice)),
    mark,
    twin: twins.length > 1 ? [twins.indexOf(element) + 1, twins.length] : undefined,
  };
}

/** The remembered element, unless it is gone, cannot be told from another, or was chosen by data that has changed. */
export async function findAgain(
  known: ElementSnapshot & Marks,
  choice: Choice,
): Promise<{ element: Choosable; evidence: string[] } | undefined> {
  const { element: was, among, mark, twin, shared } = known;
  const marked = choice.elements.filter((element) => mark === undefined || markOf(element) === mark);
  const same = marked.filter(({ description }) => isSame(was, description));
  // If it shared its name and is now alone, it may be the other one that is left.
  const mayBeOther =
    !mark && shared.includes('name') && marked.filter(({ description }) => description.name === was.name).length < 2;
  const [position, count] = twin ?? [1, 1];
  const exact = same.length === count && !mayBeOther ? same[position - 1] : undefined;
  const match = exact
    ? { element: exact, evidence: [] }
    : twin
      ? undefined
      : recognise({ name: undefined, remembered: known }, marked);
  // "Any free slot" is another one once this one is taken.
  if (match?.element.disabled && (takesAny(choice.words) || ranks(choice.words))) return undefined;
  if (!match || among === undefined) return match;
  const data = ([ALL_DATA, OWN_DATA] as const).find((prefix) => among.startsWith(prefix));
  const now = data ? await digestOf(data, match.element, choice) : digestOfRows(match.element, choice.elements);
  return now === among ? match : undefined;
}

/** Whether the choice was made among all the records of a list, so that other data may call for another. */
export function restsOnAll({ among }: Marks): boolean {
  return among !== undefined && !among.startsWith(OWN_DATA);
}

export function hasDigestOfRows({ among }: Marks): boolean {
  return among !== undefined && !among.includes(':');
}

function isSame(a: Description, b: Description): boolean {
  return TELLING.every((key) => a[key] === b[key]);
}

function markOf({ details }: Choosable): string {
  return shortDigest([details?.block, details?.column, details?.drawing].join('\n'));
}

/**
 * "The cheapest" rests on every product, and so does any choice among records that the words do not name. "The mug"
 * and "any product" rest only on the chosen one.
 */
function dataToKeep(element: Choosable, { words, elements }: Choice): typeof ALL_DATA | typeof OWN_DATA | undefined {
  const peers = peersOf(element, elements);
  const row = rowOf(element);
  const isShape = /\bsvg\//.test(element.description.path ?? '');
  if ((element.at && !isShape) || (element.details?.options && ranks(words))) return OWN_DATA;
  if (/textbox|select|combobox/.test(element.role) && !(row && ranks(words))) return undefined;
  if (ranks(words) && (row || peers.length > 0)) return ALL_DATA;
  if (!row && !isShape) return undefined;
  if (peers.length > 0 && !takesAny(words) && !isNamed(element, peers, words)) return ALL_DATA;
  return element.details?.block ? OWN_DATA : undefined;
}

/** Whether the words have one that only this record has. */
export function isNamed(element: Choosable, peers: Choosable[], words: string): boolean {
  const wordsOf = (one: Choosable): string[] => contentWords(`${one.description.name ?? ''} ${rowOf(one) ?? ''}`);
  const others = new Set(peers.filter((peer) => rowOf(peer) !== rowOf(element)).flatMap(wordsOf));
  const asked = contentWords(words);
  return contentWords(rowOf(element) ?? element.name).some(
    (word) => word.length > 2 && !others.has(word) && asked.some((one) => isSameThing(one, word)),
  );
}

async function digestOf(data: string, element: Choosable, { words, elements, generalise }: Choice): Promise<string> {
  const { frame, details } = element;
  const today = dependsOnDate(words) ? await todayIn(frame) : '';
  if (data === OWN_DATA)
    return data + shortDigest(JSON.stringify([today, details?.block, details?.options, details?.drawing]));
  const ids = [element, ...peersOf(element, elements)].map(({ id }) => id);
  return data + shortDigest(today + generalise(await ask(frame, 'dataAround', ids)));
}

function digestOfRows({ description: chosen }: Choosable, elements: Choosable[]): string {
  const rows = elements.filter(({ description }) => description.path === chosen.path);
  return shortDigest(rows.map(({ description }) => description.row).join('\n'));
}
